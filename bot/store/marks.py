"""Facts about a person that are kept for a short while as a hash, which names nobody."""

from hashlib import sha256

from sqlalchemy import Connection, exists, func, select

from bot.store.rows import Shards
from bot.store.schema import marks


def add(connection: Connection, fact: str, until: float) -> None:
    drop(connection, fact)
    connection.execute(marks.insert().values(mark=_hashed(fact), until=until))


def has(connection: Connection, fact: str) -> bool:
    return bool(connection.scalar(select(exists().where(marks.c.mark == _hashed(fact)))))


def drop(connection: Connection, fact: str) -> None:
    connection.execute(marks.delete().where(marks.c.mark == _hashed(fact)))


def _hashed(fact: str) -> str:
    return sha256(fact.encode()).hexdigest()


def soonest(connection: Connection, shards: Shards | None, limit: int) -> list[tuple[int, float]]:
    """Return when the first mark lapses. Marks lapse together, so they have one id between them."""
    until = connection.scalar(select(func.min(marks.c.until)))
    return [] if until is None else [(0, until)]


def drop_lapsed(connection: Connection, now: float) -> float | None:
    """Return when the next one lapses."""
    connection.execute(marks.delete().where(marks.c.until <= now))
    return next((until for _, until in soonest(connection, None, 1)), None)
