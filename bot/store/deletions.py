"""Whose data is partly deleted, so that a crash cannot leave it so."""

from sqlalchemy import Connection, exists, select

from bot.store.rows import Shards
from bot.store.schema import deletions

_deletion = deletions.c


def note(connection: Connection, user_id: int, due_at: float) -> bool:
    """Have it taken up again at that time, unless it is done by then. Says whether it is new."""
    known = deletions.update().where(_deletion.user_id == user_id).values(due_at=due_at)
    if is_new := not connection.execute(known).rowcount:
        connection.execute(deletions.insert().values(user_id=user_id, due_at=due_at))
    return is_new


def is_under_way(connection: Connection, user_id: int) -> bool:
    return bool(connection.scalar(select(exists().where(_deletion.user_id == user_id))))


def soonest(connection: Connection, _: Shards | None, limit: int) -> list[tuple[int, float]]:
    """A person belongs to no shard, so any process may take one up."""
    query = select(deletions).order_by(_deletion.due_at).limit(limit)
    return [(user_id, due_at) for user_id, due_at in connection.execute(query)]


def postpone(connection: Connection, user_id: int, due_at: float) -> None:
    connection.execute(deletions.update().where(_deletion.user_id == user_id).values(due_at=due_at))
