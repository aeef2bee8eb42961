"""What is read and written about people's tries."""

from collections import Counter

import msgspec
from msgspec.structs import replace
from sqlalchemy import ColumnElement, Connection, func, select

from bot.features.puzzles import steps
from bot.features.puzzles.model import CONTEST, PuzzleRecord, Solvers, Tally, Try, Verdict
from bot.features.puzzles.schema import puzzle_tries as tries
from bot.features.records.queries import players, records
from bot.store import marks
from bot.store.ids import NOBODY
from bot.store.rows import Conflict
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Person
from games.chinese_poker.themes import Theme

MOST_NAMED = 3
_decode = msgspec.json.Decoder(Try).decode


def _one(user_id: int, puzzle_id: int) -> ColumnElement[bool]:
    return (tries.c.user_id == user_id) & (tries.c.id == puzzle_id)


def load(connection: Connection, user_id: int, puzzle_id: int) -> Try | None:
    return _first(connection, _one(user_id, puzzle_id))


def waiting(connection: Connection, user_id: int) -> Try | None:
    """Return a puzzle that someone has opened and walked away from."""
    return _first(connection, (tries.c.user_id == user_id) & tries.c.is_waiting)


def _first(connection: Connection, which: ColumnElement[bool]) -> Try | None:
    data = connection.scalar(select(tries.c.data).where(which).order_by(tries.c.id).limit(1))
    return None if data is None else _decode(data)


def seen(connection: Connection, user_id: int) -> set[int]:
    return set(connection.scalars(select(tries.c.id).where(tries.c.user_id == user_id)))


def add(connection: Connection, new: Try, person: Person) -> Try:
    """Store a try. The primary key refuses a second at the same puzzle, in any place."""
    has_tried = connection.scalar(select(tries.c.id).where(tries.c.user_id == person.id).limit(1))
    new = replace(new, is_first_puzzle=not has_tried)
    row = {"user_id": person.id, "id": new.id, "guild_id": new.records_id, "name": person.name}
    connection.execute(tries.insert(), row | {"day": new.day} | _changing(new))
    players.enter(connection, new.records_id, person)
    return new


def save(connection: Connection, before: Try, after: Try, now: float) -> Try:
    """Replace one version by the next, and rate a first try that has ended. May raise Conflict."""
    which = _one(before.user_id, before.id) & (tries.c.version == before.version)
    if (name := connection.scalar(select(tries.c.name).where(which))) is None:
        raise Conflict
    after = replace(after, version=before.version + 1)
    if after.verdict and not before.verdict and after.is_rated:
        gains = records.add(connection, steps.result_of(after, name, now))
        after = replace(after, gain=gains[after.user_id])
    if connection.execute(tries.update().where(which).values(_changing(after))).rowcount != 1:
        raise Conflict
    return after


def _changing(stored: Try) -> dict[str, object]:
    return {
        "version": stored.version,
        "is_waiting": stored.rating is not None and stored.verdict is None,
        "verdict": stored.verdict and stored.verdict.value,
        "theme": stored.theme.value if stored.gain else None,
        "data": msgspec.json.encode(stored).decode(),
    }


def verdict_on(connection: Connection, user_id: int, day: int) -> Verdict | None:
    query = select(tries.c.verdict).where(tries.c.user_id == user_id, tries.c.day == day)
    found = connection.scalar(query)
    return Verdict(found) if found else None


def of_player(connection: Connection, guild_id: int, user_id: int) -> PuzzleRecord:
    theirs = select(tries.c.theme, tries.c.verdict).where(
        tries.c.user_id == user_id,
        tries.c.guild_id + 0 == guild_id,  # or SQLite would read the whole server's tries
        tries.c.theme.is_not(None),
    )
    rows = connection.execute(theirs).all()
    tried = Counter(row.theme for row in rows)
    solved = Counter(row.theme for row in rows if row.verdict == Verdict.SOLVED)
    standing = records.of_player(connection, guild_id, user_id).get(CONTEST.name)
    by_theme = {theme: Tally(solved[theme], tried[theme]) for theme in Theme if tried[theme]}
    return PuzzleRecord(standing.rating if standing else None, by_theme)


def solvers(connection: Connection, guild_id: int, day: int) -> Solvers:
    found = select(tries.c.user_id, tries.c.name).where(
        tries.c.guild_id == guild_id,
        tries.c.day == day,
        tries.c.verdict == Verdict.SOLVED.value,
        players.shown(guild_id, tries.c.user_id, NOBODY),
    )
    total = connection.scalar(select(func.count()).select_from(found.subquery())) or 0
    # Each day has its own order, so that it is not always the same few who are named.
    rows = connection.execute(found.order_by(tries.c.user_id % (day + 1)).limit(MOST_NAMED)).all()
    names = players.told_apart(connection, {row.user_id: row.name for row in rows})
    return Solvers(tuple(names.values()), max(total - len(names), 0))


def last_day_played(connection: Connection, guild_id: int) -> int:
    return connection.scalar(select(func.max(tries.c.day)).where(tries.c.guild_id == guild_id)) or 0


def leave_mark(connection: Connection, user_id: int, day: int) -> bool:
    """Before someone's data is deleted, note if they have seen today's puzzle, and say whether."""
    seen_it = select(tries.c.id).where(tries.c.user_id == user_id, tries.c.day == day)
    if connection.scalar(seen_it) is not None:
        marks.add(connection, _mark(user_id, day), until=(day + 1) * DAY)
    return is_marked(connection, user_id, day)


def is_marked(connection: Connection, user_id: int, day: int) -> bool:
    return marks.has(connection, _mark(user_id, day))


def _mark(user_id: int, day: int) -> str:
    return f"{user_id} saw the puzzle of {day}"
