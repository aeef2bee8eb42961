"""The people whose data is partly deleted, so that the work is finished after a crash."""

from sqlalchemy import Connection, exists, select

from bot.store.rows import Shards
from bot.store.schema import deletions

_deletion = deletions.c


def note(connection: Connection, user_id: int, due_at: float) -> bool:
    """Record a deletion, to be resumed at `due_at` if unfinished. Return whether it is new."""
    known = deletions.update().where(_deletion.user_id == user_id).values(due_at=due_at)
    if is_new := not connection.execute(known).rowcount:
        connection.execute(deletions.insert().values(user_id=user_id, due_at=due_at))
    return is_new


def is_under_way(connection: Connection, user_id: int) -> bool:
    return bool(connection.scalar(select(exists().where(_deletion.user_id == user_id))))


def soonest(connection: Connection, _: Shards | None, limit: int) -> list[tuple[int, float]]:
    """Return the deletions due first. A person has no shard, so any process may resume one."""
    query = select(deletions).order_by(_deletion.due_at).limit(limit)
    return [(user_id, due_at) for user_id, due_at in connection.execute(query)]


def postpone(connection: Connection, user_id: int, due_at: float) -> None:
    connection.execute(deletions.update().where(_deletion.user_id == user_id).values(due_at=due_at))
