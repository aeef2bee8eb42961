"""The daily boards and each person's attempts. Days are counted from 1970, in UTC."""

from collections.abc import Iterable, Sequence

from sqlalchemy import ColumnElement, Connection, func, select

from bot.features.daily.model import CONTEST, MONTH, DailyNews, DailyRecord, Habit
from bot.features.daily.schema import daily_attempts as attempts
from bot.features.daily.schema import daily_boards as boards
from bot.features.records.model import Leaderboard
from bot.features.records.queries import leaderboard, players, rivalries, totals
from bot.features.records.queries.rivalries import Tally
from bot.store import marks
from bot.store.rows import Conflict
from bot.tables.steps.deadlines import DAY, KEPT_SECONDS
from bot.tables.table import Person, Table
from games.boggle import ranks


def board(connection: Connection, day: int, language: str = "en") -> str | None:
    query = select(boards.c.board).where(boards.c.day == day, boards.c.language == language)
    found: str | None = connection.scalar(query)
    return found


def set_board(connection: Connection, day: int, rolled: str, language: str = "en") -> None:
    connection.execute(boards.insert().values(day=day, language=language, board=rolled))


def begin(
    connection: Connection,
    user_id: int,
    day: int,
    guild_id: int,
    table_id: int,
    name: str = "",
    language: str = "en",
) -> None:
    """Record an attempt. The primary key refuses a second that day, in any server or language."""
    if is_marked(connection, user_id, day):
        raise Conflict
    row = {"user_id": user_id, "day": day, "guild_id": guild_id, "table_id": table_id}
    connection.execute(attempts.insert(), row | {"name": name, "language": language})
    if name:
        players.enter(connection, guild_id, Person(user_id, name))


def finish(
    connection: Connection,
    user_id: int,
    day: int,
    score: int,
    best_word: str = "",
    *,
    ranked: bool = True,
) -> None:
    running = (attempts.c.user_id == user_id, attempts.c.day == day, attempts.c.score.is_(None))
    if (guild_id := connection.scalar(select(attempts.c.guild_id).where(*running))) is None:
        return
    attempt = attempts.update().where(*running)
    connection.execute(attempt.values(score=score, best_word=best_word, ranked=ranked))
    if ranked:
        totals.add(connection, CONTEST, guild_id, user_id, day, score)


def cancel(connection: Connection, user_id: int, day: int) -> None:
    connection.execute(
        attempts.delete().where(attempts.c.user_id == user_id, attempts.c.day == day)
    )


def attempt_table(connection: Connection, user_id: int, day: int) -> int | None:
    query = select(attempts.c.table_id).where(attempts.c.user_id == user_id, attempts.c.day == day)
    table_id: int | None = connection.scalar(query)
    return table_id


def earlier_table(connection: Connection, user_id: int, days: range) -> int | None:
    """Return the table id of a person's latest finished attempt on one of these days."""
    query = select(attempts.c.table_id).where(
        attempts.c.user_id == user_id,
        attempts.c.day.between(days[0], days[-1]),
        attempts.c.score.is_not(None),
    )
    table_id: int | None = connection.scalar(query.order_by(attempts.c.day.desc()).limit(1))
    return table_id


def leave_mark(connection: Connection, user_id: int, day: int) -> bool:
    """Before someone's data is deleted, note if today's attempt is used. Return whether it is."""
    if is_marked(connection, user_id, day):
        return True
    if attempt_table(connection, user_id, day) is None:
        return False
    marks.add(connection, _mark(user_id, day), until=(day + 1) * DAY)
    return True


def is_marked(connection: Connection, user_id: int, day: int) -> bool:
    return marks.has(connection, _mark(user_id, day))


def _mark(user_id: int, day: int) -> str:
    return f"{day} {user_id}"


def standings(
    connection: Connection, guild_id: int, viewer: int, day: int, language: str | None
) -> Leaderboard:
    """Return the first page of a day's attempts begun in this place, in one language or all."""
    here = ranked_on(guild_id, day, viewer)
    if language:
        here &= attempts.c.language == language
    ranking = leaderboard.Ranking(here, attempts.c.user_id, attempts.c.name, attempts.c.score)
    return ranking.page(connection, 0, viewer)


def ranked_on(guild_id: int, day: int, viewer: int) -> ColumnElement[bool]:
    here = (attempts.c.guild_id == guild_id) & (attempts.c.day == day)
    return here & attempts.c.ranked & players.shown(guild_id, attempts.c.user_id, viewer)


def between(connection: Connection, guild_id: int, user_id: int, other_id: int) -> Tally:
    """Compare two people on the boards that both played here, and were ranked on."""
    both = connection.execute(rivalries.shared(attempts, "day", guild_id, user_id, other_id))
    return rivalries.by_score(
        row
        for row in both
        if (row.their_guild_id, row.their_language) == (guild_id, row.language)
        and row.ranked
        and row.their_ranked
    )


def _days(connection: Connection, user_id: int, today: int) -> Sequence[int]:
    days = select(attempts.c.day).where(attempts.c.user_id == user_id, attempts.c.day <= today)
    return connection.scalars(days.order_by(attempts.c.day.desc())).all()


def own_streak(connection: Connection, user_id: int, today: int) -> int:
    """Return a person's streak across all servers, which is why others cannot look it up."""
    return streak(_days(connection, user_id, today), today)


def of_player(
    connection: Connection, guild_id: int | None, user_id: int, today: int
) -> DailyRecord:
    """Sum up a person's attempts in one server, or with None, those that they made anywhere."""
    theirs = (attempts.c.user_id == user_id) & attempts.c.score.is_not(None)
    if guild_id is not None:
        theirs &= attempts.c.guild_id + 0 == guild_id  # or SQLite would read the server's attempts
    query = select(attempts.c.day, attempts.c.score, attempts.c.ranked).where(theirs)
    rows = connection.execute(query.order_by(attempts.c.day.desc())).all()
    days, best = [row.day for row in rows], max((r.score for r in rows if r.ranked), default=0)
    shares = _shares(connection, theirs & attempts.c.ranked)
    return DailyRecord(len(rows), best, streak(days, today), best_streak(days), shares)


def _shares(connection: Connection, which: ColumnElement[bool]) -> tuple[tuple[int, float], ...]:
    its_board = (boards.c.day == attempts.c.day) & (boards.c.language == attempts.c.language)
    latest = select(attempts.c.day, attempts.c.score, boards.c.board, boards.c.language)
    latest = latest.join(boards, its_board).where(which).order_by(attempts.c.day.desc())
    return tuple(
        (day, ranks.share(score, tuple(rolled.split("/")), language))
        for day, score, rolled, language in connection.execute(latest.limit(2 * MONTH)).all()[::-1]
    )


def best_streak(days: Sequence[int]) -> int:
    """Return the longest streak among these days, which have the latest first."""
    best = 0
    while days:
        length = streak(days, days[0])
        best, days = max(best, length), days[length:]
    return best


def streak(days: Iterable[int], today: int) -> int:
    """Count the days played since two in a row were last missed. `days` has the latest first.

    One day may be missed because days are in UTC, where two evenings in a row can be two days
    apart.
    """
    length, later = 0, today
    for day in days:
        if later - day > 2:
            break
        length, later = length + 1, day
    return length


def habit(connection: Connection, user_id: int, today: int) -> Habit:
    kept = range(today - KEPT_SECONDS // DAY + 1, today)
    days = _days(connection, user_id, today)
    return Habit(streak(days, today), earlier_table(connection, user_id, kept), best_streak(days))


def news(
    connection: Connection, table: Table, day: int, records_id: int, today: int
) -> DailyNews | None:
    """Gather what a result shows in one place, which need not be where the attempt began.

    Return None if the attempt has been deleted, even while this was reading.
    """
    language, here = table.words_language, None
    if records_id:
        here = standings(connection, records_id, table.host, day, language)
    if attempt_table(connection, table.host, day) is None:
        return None
    earlier = (attempts.c.user_id == table.host, attempts.c.day < day, attempts.c.ranked)
    return DailyNews(
        earlier_best=connection.scalar(select(func.max(attempts.c.score)).where(*earlier)),
        habit=habit(connection, table.host, today),
        standings=here,
        is_from_here=table.records_id == records_id,
        yesterdays_board=board(connection, day - 1, language),
    )
