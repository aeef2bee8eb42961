"""Queries on game nights and on who is at them."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from bot.store.rows import Conflict, Shards
from bot.store.schema import night_players, nights
from bot.store.shards import on_shards

_night, _player = nights.c, night_players.c
_OPEN_WITH = select(_night.id).where(
    _night.id == _player.night_id,
    _night.claimed_channel.is_not(None),
    _night.guild_id == bindparam("guild_id"),
    _player.user_id == bindparam("user_id"),
)


class NightRow(NamedTuple):
    id: int
    guild_id: int
    version: int
    due_at: float
    data: str
    claimed_channel: int | None
    can_wait: bool


def load(connection: Connection, night_id: int) -> str | None:
    data: str | None = connection.scalar(select(_night.data).where(_night.id == night_id))
    return data


def insert(connection: Connection, row: NightRow) -> None:
    connection.execute(nights.insert(), row._asdict())


def update(connection: Connection, row: NightRow) -> None:
    """Replace the version before this one, and no other."""
    previous = nights.update().where(_night.id == row.id, _night.version == row.version - 1)
    if connection.execute(previous, row._asdict()).rowcount != 1:
        raise Conflict


def name_people(connection: Connection, night_id: int, user_ids: Collection[int]) -> None:
    """Record everyone whom a night names, so that they can be found to be forgotten."""
    connection.execute(night_players.delete().where(_player.night_id == night_id))
    if rows := [{"night_id": night_id, "user_id": user_id} for user_id in user_ids]:
        connection.execute(night_players.insert(), rows)


def delete(connection: Connection, night_id: int) -> None:
    name_people(connection, night_id, ())
    connection.execute(nights.delete().where(_night.id == night_id))


def postpone(connection: Connection, night_id: int, due_at: float) -> None:
    connection.execute(nights.update().where(_night.id == night_id).values(due_at=due_at))


def set_aside(connection: Connection, night_id: int) -> None:
    """Free an unreadable night's channel and stop its clock, but keep its data for repair."""
    unreadable = nights.update().where(_night.id == night_id)
    connection.execute(unreadable.values(due_at=float("inf"), claimed_channel=None))


def soonest(
    connection: Connection, shards: Shards | None, limit: int, *, can_wait: bool = False
) -> list[tuple[int, float]]:
    """The nights that are due first, and when."""
    query = select(_night.id, _night.due_at).order_by(_night.due_at).limit(limit)
    query = query.where(_night.can_wait == can_wait, on_shards(_night.guild_id, shards))
    return [(night_id, due_at) for night_id, due_at in connection.execute(query)]


def open_in_channel(connection: Connection, channel_id: int) -> list[int]:
    claims = _night.claimed_channel.in_((channel_id, -channel_id))
    return list(connection.scalars(select(_night.id).where(claims)))


def claiming(connection: Connection, claim: int) -> int | None:
    found: int | None = connection.scalar(select(_night.id).where(_night.claimed_channel == claim))
    return found


def count_open(connection: Connection, shards: Shards | None) -> int:
    query = select(func.count()).where(_night.claimed_channel.is_not(None))
    query = query.where(on_shards(_night.guild_id, shards))
    return connection.execute(query).scalar_one()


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
