"""Work that the bot does in a server unasked, such as a post. One process at a time may try it.

A try is noted before it is made, so the next try knows to look for what may have arrived.
"""

from typing import Any, Generic, NamedTuple, TypeVar

import msgspec
from sqlalchemy import ColumnElement, Connection, Row, select

from bot.store.rows import Shards
from bot.store.schema import jobs
from bot.store.shards import on_shards

DetailsT = TypeVar("DetailsT")

_job = jobs.c


class Job(NamedTuple, Generic[DetailsT]):
    id: int
    """This is the id of whatever the job is about, which is often its server."""
    guild_id: int
    due_at: float
    details: DetailsT
    tried_at: float | None = None
    """This is the time of the first try, until a try is known to have worked."""


class Jobs(Generic[DetailsT]):
    """The jobs of one kind. Their details are stored as JSON."""

    def __init__(self, kind: str, details: type[DetailsT]) -> None:
        self._kind = kind
        self._decode = msgspec.json.Decoder(details).decode

    def load(self, connection: Connection, key: int) -> Job[DetailsT] | None:
        row = connection.execute(select(jobs).where(self._is(key))).first()
        return self._read(row) if row else None

    def all(self, connection: Connection) -> list[Job[DetailsT]]:
        rows = connection.execute(select(jobs).where(_job.kind == self._kind))
        return [self._read(row) for row in rows]

    def save(self, connection: Connection, job: Job[DetailsT]) -> None:
        """Add a job, or replace the one with its id."""
        values = job._asdict() | {"details": _encode(job.details)}
        if not self._change(connection, job.id, values):
            connection.execute(jobs.insert().values(kind=self._kind, **values))

    def ask_for(self, connection: Connection, job: Job[DetailsT]) -> None:
        """Schedule a job for its `due_at`. If a try is under way, it is done again after that."""
        known = self.load(connection, job.id)
        if known and known.tried_at is not None:
            again = {"is_asked_again": True, "details": _encode(job.details)}
            self._change(connection, job.id, again)
        else:
            self.save(connection, job)

    def claim(
        self, connection: Connection, key: int, now: float, until: float
    ) -> Job[DetailsT] | None:
        """Claim a due job until `until`. If several processes try, all but one get None.

        The job is returned as it was, so its `tried_at` tells of an earlier try.
        """
        if (job := self.load(connection, key)) is None:
            return None
        taken = {"due_at": until, "tried_at": job.tried_at or now, "is_asked_again": False}
        return job if self._change(connection, key, taken, _job.due_at <= now) else None

    def put_back(self, connection: Connection, job: Job[DetailsT], due_at: float) -> None:
        """Undo the claim of a job that was not tried after all."""
        self._change(connection, job.id, {"due_at": due_at, "tried_at": job.tried_at})

    def settle(
        self, connection: Connection, key: int, now: float, following: Job[DetailsT] | None
    ) -> float | None:
        """End a try that worked, leaving the following job if any. Return when one is next due."""
        again = {"due_at": now, "tried_at": None, "is_asked_again": False}
        if self._change(connection, key, again, _job.is_asked_again):
            return now
        if following is None:
            connection.execute(jobs.delete().where(self._is(key)))
            return None
        self.save(connection, following._replace(tried_at=None))
        return following.due_at

    def postpone(self, connection: Connection, key: int, due_at: float) -> None:
        self._change(connection, key, {"due_at": due_at})

    def soonest(
        self, connection: Connection, shards: Shards | None, limit: int
    ) -> list[tuple[int, float]]:
        ours = (_job.kind == self._kind, on_shards(_job.guild_id, shards))
        query = select(_job.id, _job.due_at).where(*ours).order_by(_job.due_at).limit(limit)
        return [(key, due_at) for key, due_at in connection.execute(query)]

    def _is(self, key: int) -> ColumnElement[bool]:
        return (_job.kind == self._kind) & (_job.id == key)

    def _read(self, row: Row[Any]) -> Job[DetailsT]:
        return Job(row.id, row.guild_id, row.due_at, self._decode(row.details), row.tried_at)

    def _change(
        self, connection: Connection, key: int, values: dict[str, Any], *only: ColumnElement[bool]
    ) -> bool:
        change = jobs.update().where(self._is(key), *only).values(values)
        return connection.execute(change).rowcount > 0


def _encode(details: object) -> str:
    return msgspec.json.encode(details).decode()
