"""A booking as rows."""

import msgspec
from sqlalchemy import Connection

from bot.nights.bookings.booking import MOST_IN_A_SERVER, Booking
from bot.store import bookings
from bot.store.bookings import BookingRow
from bot.tables.refusals import Refused, Why
from bot.tables.service import Storage

AT_ONCE = 0.0
"""Whatever changes a booking makes it due, and whoever attends to it then says when it is next."""


def save(connection: Connection, before: Booking | None, booking: Booking) -> Booking:
    row = BookingRow(
        id=booking.id,
        guild_id=booking.guild_id,
        channel_id=booking.channel_id,
        version=booking.version,
        due_at=AT_ONCE,
        is_running=booking.stopped is None,
        data=msgspec.json.encode(booking).decode(),
    )
    (bookings.update if before else bookings.insert)(connection, row)
    if before is None and bookings.count_running(connection, booking.guild_id) > MOST_IN_A_SERVER:
        raise Refused(Why.TOO_MANY_BOOKINGS)
    return booking


STORAGE = Storage(bookings.load, msgspec.json.Decoder(Booking).decode, save, bookings.set_aside)
