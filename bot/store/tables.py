"""Queries on tables and on who sits at them."""

from collections.abc import Mapping
from math import inf

from sqlalchemy import Connection, bindparam, func, select

from bot.store.rows import EVERYONE, Conflict, Shards, TableRow
from bot.store.schema import seats, tables
from bot.store.shards import on_shards

# Built once: on the path of a click, building a statement costs more than running it.
_LOAD = select(tables.c.data).where(tables.c.id == bindparam("id"))
_INSERT = tables.insert()
_UPDATE = tables.update().where(
    tables.c.id == bindparam("table_id"), tables.c.version == bindparam("previous")
)
_UNSEAT = seats.delete().where(seats.c.table_id == bindparam("table_id"))
_SEAT = seats.insert()
_FREE = seats.update().where(seats.c.table_id == bindparam("of_table")).values(claimed_channel=None)
_CLAIMED = select(seats.c.table_id).where(
    seats.c.claimed_channel == bindparam("channel_id"),
    seats.c.game == bindparam("game"),
    seats.c.user_id == bindparam("user_id"),
)
_SOONEST = select(tables.c.id, tables.c.due_at).order_by(tables.c.due_at)
_IN_USE = select(seats.c.table_id).where(seats.c.claimed_channel.is_not(None)).distinct()
_theirs = seats.alias()
_OPEN_WITH = (
    _IN_USE.join(_theirs, _theirs.c.table_id == seats.c.table_id)
    .join(tables, tables.c.id == seats.c.table_id)
    .where(_theirs.c.user_id == bindparam("user_id"), tables.c.guild_id == bindparam("guild_id"))
)


def load(connection: Connection, table_id: int) -> str | None:
    data: str | None = connection.scalar(_LOAD, {"id": table_id})
    return data


def insert(connection: Connection, row: TableRow) -> None:
    connection.execute(_INSERT, row._asdict())


def update(connection: Connection, row: TableRow) -> None:
    """Replace the version before this one, and no other."""
    values = row._asdict()
    key = {"table_id": values.pop("id"), "previous": row.version - 1}
    del values["guild_id"]  # which never changes, and has an index
    changed = connection.execute(_UPDATE, key | values)
    if changed.rowcount != 1:
        raise Conflict


def seat(
    connection: Connection, table_id: int, game: str, claims: Mapping[int, int | None]
) -> None:
    """Record everyone a table names, each with the channel they claim through it, if any."""
    unseat(connection, table_id)
    seat_first(connection, table_id, game, claims)


def seat_first(
    connection: Connection, table_id: int, game: str, claims: Mapping[int, int | None]
) -> None:
    rows = [
        {"table_id": table_id, "user_id": user_id, "game": game, "claimed_channel": channel_id}
        for user_id, channel_id in claims.items()
    ]
    if rows:
        connection.execute(_SEAT, rows)


def unseat(connection: Connection, table_id: int) -> None:
    connection.execute(_UNSEAT, {"table_id": table_id})


def free_claims(connection: Connection, table_id: int) -> None:
    connection.execute(_FREE, {"of_table": table_id})


def delete(connection: Connection, table_id: int) -> None:
    unseat(connection, table_id)
    connection.execute(tables.delete().where(tables.c.id == table_id))


def postpone(connection: Connection, table_id: int, due_at: float) -> None:
    connection.execute(tables.update().where(tables.c.id == table_id).values(due_at=due_at))


def make_live_ones_due(connection: Connection, shards: Shards, now: float) -> None:
    live = (~tables.c.can_wait, tables.c.due_at > now, tables.c.due_at < inf)
    ours = tables.update().where(*live, on_shards(tables.c.guild_id, shards))
    connection.execute(ours.values(due_at=now))


def set_aside(connection: Connection, table_id: int) -> None:
    """Free an unreadable table's seats and stop its clock, but keep its data for repair."""
    unseat(connection, table_id)
    postpone(connection, table_id, inf)


def claimed(connection: Connection, channel_id: int, game: str, user_id: int) -> int | None:
    key = {"channel_id": channel_id, "game": game, "user_id": user_id}
    table_id: int | None = connection.scalar(_CLAIMED, key)
    return table_id


def soonest(
    connection: Connection, shards: Shards | None, limit: int, *, can_wait: bool = False
) -> list[tuple[int, float]]:
    """The tables that are due first, and when."""
    query = _SOONEST.where(tables.c.can_wait == can_wait).limit(limit)
    query = query.where(on_shards(tables.c.guild_id, shards))
    return [(table_id, due_at) for table_id, due_at in connection.execute(query)]


def shared(connection: Connection) -> dict[int, int]:
    """Each channel's shared table."""
    query = select(seats.c.claimed_channel, seats.c.table_id).where(seats.c.user_id == EVERYONE)
    return {row.claimed_channel: row.table_id for row in connection.execute(query)}


def count_open(connection: Connection, shards: Shards | None) -> int:
    """Those that hold a place in a channel."""
    query = select(func.count()).where(tables.c.id.in_(_IN_USE))
    query = query.where(on_shards(tables.c.guild_id, shards))
    return connection.execute(query).scalar_one()


def open_in_channel(connection: Connection, channel_id: int) -> list[int]:
    return list(connection.scalars(_IN_USE.where(seats.c.claimed_channel == channel_id)))


def open_in_guild(connection: Connection, guild_id: int) -> list[int]:
    in_guild = select(tables.c.id).where(tables.c.guild_id == guild_id)
    return list(connection.scalars(_IN_USE.where(seats.c.table_id.in_(in_guild))))


def open_with(connection: Connection, user_id: int) -> list[int]:
    """The unfinished tables that name this person."""
    theirs = select(seats.c.table_id).where(seats.c.user_id == user_id).correlate(None)
    return list(connection.scalars(_IN_USE.where(seats.c.table_id.in_(theirs))))


def open_with_in_guild(connection: Connection, user_id: int, guild_id: int) -> list[int]:
    return list(connection.scalars(_OPEN_WITH, {"user_id": user_id, "guild_id": guild_id}))


def naming(connection: Connection, user_id: int, limit: int) -> list[int]:
    query = select(seats.c.table_id).where(seats.c.user_id == user_id).limit(limit)
    return list(connection.scalars(query))


def strike_off(connection: Connection, table_id: int, user_id: int) -> None:
    theirs = (seats.c.table_id == table_id, seats.c.user_id == user_id)
    connection.execute(seats.delete().where(*theirs))
