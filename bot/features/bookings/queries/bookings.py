"""Queries on bookings, on who wants to be reminded of them, and on each server's time zone."""

from sqlalchemy import Connection, func, select

from bot.features.bookings.schema import booking_reminders as reminders
from bot.features.bookings.schema import bookings, guild_zones
from bot.store.documents import Documents

DOCUMENTS = Documents(bookings)

_booking, _reminder = bookings.c, reminders.c


def delete(connection: Connection, booking_id: int) -> None:
    connection.execute(reminders.delete().where(_reminder.booking_id == booking_id))
    DOCUMENTS.delete(connection, booking_id)


def set_aside(connection: Connection, booking_id: int) -> None:
    """Free an unreadable booking's place and stop its clock, but keep its data for repair."""
    DOCUMENTS.set_aside(connection, booking_id, is_running=False)


def all_ids(connection: Connection) -> list[int]:
    return list(connection.scalars(select(_booking.id)))


def in_guild(connection: Connection, guild_id: int) -> list[int]:
    query = select(_booking.id).where(_booking.guild_id == guild_id).order_by(_booking.id)
    return list(connection.scalars(query))


def in_channel(connection: Connection, channel_id: int) -> list[int]:
    return list(connection.scalars(select(_booking.id).where(_booking.channel_id == channel_id)))


def places(connection: Connection) -> list[tuple[int, int]]:
    """Return the server and the channel of every booking."""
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
    """Add a person to those who are reminded. Return False if `most` others already are."""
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
