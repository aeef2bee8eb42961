"""Queries on bookings, on who wants to be reminded of them, and on each server's time zone."""

from math import inf
from typing import NamedTuple

from sqlalchemy import Connection, func, select

from bot.store.rows import Conflict, Shards
from bot.store.schema import booking_reminders as reminders
from bot.store.schema import bookings, guild_zones
from bot.store.shards import on_shards

_booking, _reminder = bookings.c, reminders.c


class BookingRow(NamedTuple):
    id: int
    guild_id: int
    channel_id: int
    version: int
    due_at: float
    is_running: bool
    data: str


def load(connection: Connection, booking_id: int) -> str | None:
    data: str | None = connection.scalar(select(_booking.data).where(_booking.id == booking_id))
    return data


def insert(connection: Connection, row: BookingRow) -> None:
    connection.execute(bookings.insert(), row._asdict())


def update(connection: Connection, row: BookingRow) -> None:
    """Replace the version before this one, and no other."""
    previous = bookings.update().where(_booking.id == row.id, _booking.version == row.version - 1)
    if connection.execute(previous, row._asdict()).rowcount != 1:
        raise Conflict


def delete(connection: Connection, booking_id: int) -> None:
    connection.execute(reminders.delete().where(_reminder.booking_id == booking_id))
    connection.execute(bookings.delete().where(_booking.id == booking_id))


def postpone(connection: Connection, booking_id: int, due_at: float) -> None:
    connection.execute(bookings.update().where(_booking.id == booking_id).values(due_at=due_at))


def rest(connection: Connection, booking_id: int, version: int, due_at: float) -> bool:
    """Postpone it, unless it has changed since that version."""
    unchanged = bookings.update().where(_booking.id == booking_id, _booking.version == version)
    return connection.execute(unchanged.values(due_at=due_at)).rowcount == 1


def make_all_due(connection: Connection, shards: Shards | None, now: float) -> None:
    later = (_booking.due_at > now, _booking.due_at < inf, on_shards(_booking.guild_id, shards))
    connection.execute(bookings.update().where(*later).values(due_at=now))


def set_aside(connection: Connection, booking_id: int) -> None:
    """Free an unreadable booking's place and stop its clock, but keep its data for repair."""
    unreadable = bookings.update().where(_booking.id == booking_id)
    connection.execute(unreadable.values(due_at=inf, is_running=False))


def soonest(connection: Connection, shards: Shards | None, limit: int) -> list[tuple[int, float]]:
    query = select(_booking.id, _booking.due_at).order_by(_booking.due_at).limit(limit)
    query = query.where(on_shards(_booking.guild_id, shards))
    return [(booking_id, due_at) for booking_id, due_at in connection.execute(query)]


def all_ids(connection: Connection) -> list[int]:
    return list(connection.scalars(select(_booking.id)))


def in_guild(connection: Connection, guild_id: int) -> list[int]:
    query = select(_booking.id).where(_booking.guild_id == guild_id).order_by(_booking.id)
    return list(connection.scalars(query))


def in_channel(connection: Connection, channel_id: int) -> list[int]:
    return list(connection.scalars(select(_booking.id).where(_booking.channel_id == channel_id)))


def places(connection: Connection) -> list[tuple[int, int]]:
    """The server and the channel of every booking."""
    query = select(_booking.guild_id, _booking.channel_id)
    return [(guild_id, channel_id) for guild_id, channel_id in connection.execute(query)]


def count_running(connection: Connection, guild_id: int) -> int:
    query = select(func.count()).where(_booking.guild_id == guild_id, _booking.is_running)
    return connection.scalar(query) or 0


def reminded(connection: Connection, booking_id: int) -> list[int]:
    query = select(_reminder.user_id).where(_reminder.booking_id == booking_id)
    return list(connection.scalars(query.order_by(_reminder.user_id)))


def reminders_of(connection: Connection, user_id: int) -> set[int]:
    return set(connection.scalars(select(_reminder.booking_id).where(_reminder.user_id == user_id)))


def remind(connection: Connection, booking_id: int, user_id: int, most: int) -> bool:
    """False if `most` others have asked already."""
    asked = reminded(connection, booking_id)
    if user_id in asked or len(asked) >= most:
        return user_id in asked
    connection.execute(reminders.insert().values(booking_id=booking_id, user_id=user_id))
    return True


def stop_reminding(connection: Connection, booking_id: int, user_id: int) -> None:
    theirs = (_reminder.booking_id == booking_id, _reminder.user_id == user_id)
    connection.execute(reminders.delete().where(*theirs))


def zone(connection: Connection, guild_id: int) -> str | None:
    query = select(guild_zones.c.zone).where(guild_zones.c.guild_id == guild_id)
    found: str | None = connection.scalar(query)
    return found


def remember_zone(connection: Connection, guild_id: int, name: str) -> None:
    connection.execute(guild_zones.delete().where(guild_zones.c.guild_id == guild_id))
    connection.execute(guild_zones.insert().values(guild_id=guild_id, zone=name))
