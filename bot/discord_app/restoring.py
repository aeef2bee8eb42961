"""The first start after a restore. What fell due before it may have been posted already."""

from collections.abc import Callable, Iterator
from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.nights import saving as night_saving
from bot.nights.bookings import saving as booking_saving
from bot.nights.bookings import steps as booking_steps
from bot.nights.night import Night, Phase
from bot.nights.steps import rounds
from bot.store import bookings, champion_roles, daily_posts, month_posts, nights, restores
from bot.tables.service import Storage, T


def pass_over_old_posts(connection: Connection, now: float) -> None:
    """The start stands in for the restore, whose own time only the host's clock could tell."""
    if not restores.take_mark(connection):
        return
    daily_posts.pass_over(connection, now)
    month_posts.pass_over(connection, now)
    champion_roles.keep_quiet(connection)
    # Past the services, whose commits would redraw the messages.
    for night in _readable(connection, night_saving.STORAGE, nights.all_open):
        if _was_to_begin_by(night, now):
            closed = rounds.ended(night, Phase.LAPSED, now)
            closed = replace(closed, redraw_at=None, version=night.version + 1)
            night_saving.save(connection, night, closed)
    for booking in _readable(connection, booking_saving.STORAGE, bookings.all_ids):
        open_here = nights.open_in_channel(connection, booking.channel_id)
        is_open = booking.night_id(booking.day) in open_here
        caught_up = booking_steps.restored(booking, now, has_open_night=is_open)
        booking_saving.save(connection, booking, replace(caught_up, version=booking.version + 1))


def _was_to_begin_by(night: Night, moment: float) -> bool:
    has_begun = night.rounds or night.matches
    return not has_begun and (night.starts_at or night.until) <= moment


def _readable(
    connection: Connection, storage: Storage[T], ids: Callable[[Connection], list[int]]
) -> Iterator[T]:
    for each in ids(connection):
        with suppress(ValueError, LookupError):  # which its service will set aside
            yield storage.decode(storage.load(connection, each) or "")
