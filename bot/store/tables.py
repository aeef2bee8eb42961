"""Queries on tables and on who sits at them."""

from collections.abc import Mapping

from sqlalchemy import Connection, bindparam, select

from bot.store.documents import Documents
from bot.store.ids import WHOLE_CHANNEL
from bot.store.rows import Shards
from bot.store.schema import seats, tables

DOCUMENTS = Documents(tables)

# These are built once: on the path of a click, building one costs more than running it.
_UNSEAT = seats.delete().where(seats.c.table_id == bindparam("table_id"))
_SEAT = seats.insert()
_FREE = seats.update().where(seats.c.table_id == bindparam("of_table")).values(claimed_channel=None)
_CLAIMED = select(seats.c.table_id).where(
    seats.c.claimed_channel == bindparam("channel_id"),
    seats.c.game == bindparam("game"),
    seats.c.user_id == bindparam("user_id"),
)
_IN_USE = select(seats.c.table_id).where(seats.c.claimed_channel.is_not(None)).distinct()
_theirs = seats.alias()
_OPEN_WITH = (
    _IN_USE.join(_theirs, _theirs.c.table_id == seats.c.table_id)
    .join(tables, tables.c.id == seats.c.table_id)
    .where(_theirs.c.user_id == bindparam("user_id"), tables.c.guild_id == bindparam("guild_id"))
)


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
    DOCUMENTS.delete(connection, table_id)


def make_live_ones_due(connection: Connection, shards: Shards, now: float) -> None:
    DOCUMENTS.make_due(connection, shards, now, ~tables.c.can_wait)


def set_aside(connection: Connection, table_id: int) -> None:
    """Free an unreadable table's seats and stop its clock, but keep its data for repair."""
    unseat(connection, table_id)
    DOCUMENTS.set_aside(connection, table_id)


def claimed(connection: Connection, channel_id: int, game: str, user_id: int) -> int | None:
    key = {"channel_id": channel_id, "game": game, "user_id": user_id}
    table_id: int | None = connection.scalar(_CLAIMED, key)
    return table_id


def shared(connection: Connection) -> dict[int, int]:
    """Return the id of each channel's shared table, by channel."""
    query = select(seats.c.claimed_channel, seats.c.table_id).where(
        seats.c.user_id == WHOLE_CHANNEL
    )
    return {row.claimed_channel: row.table_id for row in connection.execute(query)}


def count_open(connection: Connection, shards: Shards | None) -> int:
    """Count the tables that hold a place in a channel."""
    return DOCUMENTS.count(connection, shards, tables.c.id.in_(_IN_USE))


def open_in_channel(connection: Connection, channel_id: int) -> list[int]:
    return list(connection.scalars(_IN_USE.where(seats.c.claimed_channel == channel_id)))


def open_in_guild(connection: Connection, guild_id: int) -> list[int]:
    in_guild = select(tables.c.id).where(tables.c.guild_id == guild_id)
    return list(connection.scalars(_IN_USE.where(seats.c.table_id.in_(in_guild))))


def open_with(connection: Connection, user_id: int) -> list[int]:
    """Return the ids of the unfinished tables that name this person."""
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


def before(connection: Connection, user_id: int, game: str, table_id: int, limit: int) -> list[int]:
    """Return the ids of a person's latest tables of a game that are older than this one."""
    query = select(seats.c.table_id).where(
        seats.c.user_id == user_id, seats.c.game == game, seats.c.table_id < table_id
    )
    return list(connection.scalars(query.order_by(seats.c.table_id.desc()).limit(limit)))
