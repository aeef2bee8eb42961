"""Saving a booking to the database."""

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from bot.features.bookings.model import MOST_IN_A_SERVER, Booking
from bot.features.bookings.queries import bookings
from bot.features.bookings.steps.nights import restored
from bot.features.nights.queries import nights
from bot.store.rows import DUE_NOW
from bot.tables.refusals import Refused
from bot.tables.service import Storage, document_of
from games.wording import _


def save(connection: Connection, before: Booking | None, booking: Booking) -> Booking:
    # Any change makes a booking due, and whoever attends to it then says when it is due next.
    bookings.DOCUMENTS.save(
        connection,
        document_of(booking, DUE_NOW),
        channel_id=booking.channel_id,
        is_running=booking.stopped is None,
    )
    if before is None and bookings.count_running(connection, booking.guild_id) > MOST_IN_A_SERVER:
        raise Refused(
            _(
                "A server can have {count} bookings. Type /schedule by itself to cancel one.",
                count=MOST_IN_A_SERVER,
            )
        )
    return booking


STORAGE = Storage(
    bookings.DOCUMENTS.load, msgspec.json.Decoder(Booking).decode, save, bookings.set_aside
)


def catch_up_after_restore(connection: Connection, now: float) -> None:
    for booking in STORAGE.readable(connection, bookings.all_ids(connection)):
        open_here = nights.open_in_channel(connection, booking.channel_id)
        is_open = booking.next_night_id in open_here
        caught_up = restored(booking, now, has_open_night=is_open)
        save(connection, booking, replace(caught_up, version=booking.version + 1))
