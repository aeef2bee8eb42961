"""The stretches of time in which each shard was up."""

from collections.abc import Iterable
from math import gcd
from typing import NamedTuple

from sqlalchemy import Connection, select

from bot.store.schema import uptime

_span = uptime.c


class Span(NamedTuple):
    shard_count: int
    shard_id: int
    began_at: float
    seen_at: float

    def shares_servers_with(self, shard_count: int, shard_id: int) -> bool:
        """Say whether any server falls to both shards, even if the shard count has changed."""
        return (self.shard_id - shard_id) % gcd(self.shard_count, shard_count) == 0


def load(connection: Connection, since: float) -> list[Span]:
    """Delete the spans that ended before `since`, and return the rest, oldest first."""
    connection.execute(uptime.delete().where(_span.seen_at < since))
    return [Span(*row) for row in connection.execute(select(uptime).order_by(_span.began_at))]


def save(connection: Connection, spans: Iterable[Span]) -> None:
    for span in spans:
        known = uptime.update().where(
            _span.shard_count == span.shard_count,
            _span.shard_id == span.shard_id,
            _span.began_at == span.began_at,
        )
        if not connection.execute(known.values(seen_at=span.seen_at)).rowcount:
            connection.execute(uptime.insert(), span._asdict())
