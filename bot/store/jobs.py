"""Work that falls due in a server, such as a post, and that one process at a time may try."""

from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Table, select

from bot.store.rows import Shards
from bot.store.shards import on_shards


class Jobs(NamedTuple):
    """One kind of it: a table with a row for each server, and its `due_at` and `tried_at`."""

    table: Table

    def soonest(
        self, connection: Connection, shards: Shards | None, limit: int
    ) -> list[tuple[int, float]]:
        job = self.table.c
        query = select(job.guild_id, job.due_at).order_by(job.due_at).limit(limit)
        query = query.where(on_shards(job.guild_id, shards))
        return [(guild_id, due_at) for guild_id, due_at in connection.execute(query)]

    def change(self, connection: Connection, guild_id: int, /, **values: object) -> bool:
        """Says whether the server has such a job."""
        job = self.table.update().where(self.table.c.guild_id == guild_id)
        return bool(connection.execute(job.values(values)).rowcount)

    def postpone(self, connection: Connection, guild_id: int, due_at: float) -> None:
        self.change(connection, guild_id, due_at=due_at)

    def begin_again(self, connection: Connection, guild_id: int, due_at: float) -> None:
        self.change(connection, guild_id, due_at=due_at, tried_at=None)

    def claim(
        self, connection: Connection, guild_id: int, now: float, until: float
    ) -> Row[Any] | None:
        """Take a job that is due, for a while. Of several processes, all but one get None.

        The row is as it was, so its `tried_at` tells of an earlier try, which may have worked.
        """
        due = (self.table.c.guild_id == guild_id, self.table.c.due_at <= now)
        if (job := connection.execute(select(self.table).where(*due)).first()) is None:
            return None
        taken = self.table.update().where(*due).values(due_at=until, tried_at=job.tried_at or now)
        return job if connection.execute(taken).rowcount else None

    def drop(self, connection: Connection, guild_id: int) -> None:
        connection.execute(self.table.delete().where(self.table.c.guild_id == guild_id))
