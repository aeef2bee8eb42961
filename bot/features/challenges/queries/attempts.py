"""Each person's one attempt at a challenge."""

from sqlalchemy import ColumnElement, Connection, func, select

from bot.features.challenges.model import MOST_LISTED, Entry, Standings
from bot.features.challenges.schema import challenge_attempts as attempts
from bot.features.records.queries import players, rivalries
from bot.features.records.queries.rivalries import Tally
from bot.store import marks
from bot.store.rows import Conflict
from bot.tables.table import Person

_own = attempts.c


def _one(challenge_id: int, user_id: int) -> ColumnElement[bool]:
    return (_own.user_id == user_id) & (_own.challenge_id == challenge_id)


def begin(
    connection: Connection, challenge_id: int, records_id: int, table_id: int, person: Person
) -> None:
    """Record an attempt. The primary key refuses a second, wherever it is asked for."""
    if is_marked(connection, challenge_id, person.id):
        raise Conflict
    row = {"user_id": person.id, "challenge_id": challenge_id, "guild_id": records_id}
    connection.execute(
        attempts.insert(), row | {"table_id": table_id, "name": person.name, "counts": True}
    )
    players.enter(connection, records_id, person)


def finish(connection: Connection, challenge_id: int, user_id: int, score: int) -> None:
    connection.execute(attempts.update().where(_one(challenge_id, user_id)).values(score=score))


def cancel(connection: Connection, challenge_id: int, user_id: int) -> None:
    connection.execute(attempts.delete().where(_one(challenge_id, user_id)))


def discount(connection: Connection, challenge_id: int) -> None:
    connection.execute(attempts.update().filter_by(challenge_id=challenge_id).values(counts=False))


def table_of(connection: Connection, challenge_id: int, user_id: int) -> int | None:
    table_id: int | None = connection.scalar(
        select(_own.table_id).where(_one(challenge_id, user_id))
    )
    return table_id


def is_used_up(connection: Connection, challenge_id: int, user_id: int) -> bool:
    score = connection.scalar(select(_own.score).where(_one(challenge_id, user_id)))
    return score is not None or is_marked(connection, challenge_id, user_id)


def begun_by(connection: Connection, challenge_id: int) -> set[int]:
    return set(connection.scalars(select(_own.user_id).filter_by(challenge_id=challenge_id)))


def running(connection: Connection, challenge_id: int) -> list[tuple[int, int]]:
    """Return the player and the table of each attempt that is not over."""
    query = select(_own.user_id, _own.table_id).filter_by(challenge_id=challenge_id, score=None)
    return [(user_id, table_id) for user_id, table_id in connection.execute(query)]


def counts(connection: Connection, challenge_id: int) -> tuple[int, int]:
    """Count the attempts that are finished, and those that are running."""
    query = select(func.count(_own.score), func.count()).where(_own.challenge_id == challenge_id)
    finished, begun = connection.execute(query).one()
    return finished, begun - finished


def standings(connection: Connection, challenge_id: int) -> Standings:
    finished = select(attempts).where(_own.challenge_id == challenge_id, _own.score.is_not(None))
    best = finished.order_by(_own.score.desc(), _own.table_id).limit(MOST_LISTED)
    rows = connection.execute(best).all()
    names = players.told_apart(connection, {row.user_id: row.name for row in rows})
    leaders = (Entry(row.user_id, names[row.user_id], row.table_id, row.score) for row in rows)
    return Standings(tuple(leaders), *counts(connection, challenge_id))


def place(connection: Connection, challenge_id: int, score: int) -> int:
    ahead = select(func.count()).where(_own.challenge_id == challenge_id, _own.score > score)
    return 1 + connection.execute(ahead).scalar_one()


def between(connection: Connection, records_id: int, user_id: int, other_id: int) -> Tally:
    both = connection.execute(
        rivalries.shared(attempts, "challenge_id", records_id, user_id, other_id)
    )
    return rivalries.by_score(row for row in both if row.counts)


def leave_mark(connection: Connection, challenge_id: int, user_id: int, until: float) -> None:
    marks.add(connection, _mark(challenge_id, user_id), until)


def is_marked(connection: Connection, challenge_id: int, user_id: int) -> bool:
    """Say whether the person had their try, and then deleted their data."""
    return marks.has(connection, _mark(challenge_id, user_id))


def _mark(challenge_id: int, user_id: int) -> str:
    return f"{user_id} tried challenge {challenge_id}"
