"""Queries on game nights and on who is at them."""

from collections.abc import Collection

from sqlalchemy import Connection, bindparam, select

from bot.features.nights.schema import night_players, nights
from bot.store.documents import Documents
from bot.store.rows import Shards

DOCUMENTS = Documents(nights)

_night, _player = nights.c, night_players.c
_OPEN_WITH = select(_night.id).where(
    _night.id == _player.night_id,
    _night.claimed_channel.is_not(None),
    _night.guild_id == bindparam("guild_id"),
    _player.user_id == bindparam("user_id"),
)


def name_people(connection: Connection, night_id: int, user_ids: Collection[int]) -> None:
    """Record everyone whom a night names, so that it can be found if they delete their data."""
    connection.execute(night_players.delete().where(_player.night_id == night_id))
    if rows := [{"night_id": night_id, "user_id": user_id} for user_id in user_ids]:
        connection.execute(night_players.insert(), rows)


def delete(connection: Connection, night_id: int) -> None:
    name_people(connection, night_id, ())
    DOCUMENTS.delete(connection, night_id)


def set_aside(connection: Connection, night_id: int) -> None:
    """Free an unreadable night's channel and stop its clock, but keep its data for repair."""
    DOCUMENTS.set_aside(connection, night_id, claimed_channel=None)


def open_in_channel(connection: Connection, channel_id: int) -> list[int]:
    return list(connection.scalars(select(_night.id).where(_night.claimed_channel == channel_id)))


def claiming(connection: Connection, channel_id: int, *, is_ahead: bool = False) -> int | None:
    """Find the night that holds a channel, or the one that is still to come there."""
    query = select(_night.id).filter_by(claimed_channel=channel_id, is_ahead=is_ahead)
    found: int | None = connection.scalar(query)
    return found


def count_open(connection: Connection, shards: Shards | None) -> int:
    return DOCUMENTS.count(connection, shards, _night.claimed_channel.is_not(None))


def all_open(connection: Connection) -> list[int]:
    return list(connection.scalars(select(_night.id).where(_night.claimed_channel.is_not(None))))


def open_in_guild(connection: Connection, guild_id: int) -> list[int]:
    here = (_night.claimed_channel.is_not(None), _night.guild_id == guild_id)
    return list(connection.scalars(select(_night.id).where(*here)))


def open_with_in_guild(connection: Connection, user_id: int, guild_id: int) -> list[int]:
    return list(connection.scalars(_OPEN_WITH, {"user_id": user_id, "guild_id": guild_id}))


def open_with(connection: Connection, user_id: int) -> list[int]:
    theirs = (_night.id == _player.night_id, _player.user_id == user_id)
    query = select(_night.id).where(*theirs, _night.claimed_channel.is_not(None))
    return list(connection.scalars(query))


def naming(connection: Connection, user_id: int, limit: int) -> list[int]:
    query = select(_player.night_id).where(_player.user_id == user_id).limit(limit)
    return list(connection.scalars(query))


def strike_off(connection: Connection, night_id: int, user_id: int) -> None:
    theirs = (_player.night_id == night_id, _player.user_id == user_id)
    connection.execute(night_players.delete().where(*theirs))
