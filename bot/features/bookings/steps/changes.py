"""What managers do to a booking. Each step that affects a night's date owes news of it."""

from collections.abc import Iterable

from msgspec.structs import replace

from bot.features.bookings.model import Booking, BookingOptions, Changes, News, Role, Stop
from bot.features.bookings.steps import nights, owed
from bot.features.bookings.times.slot import WEEK, Slot

NEAR_SECONDS = 3 * 60 * 60
"""Whoever books this close to a booking in the same channel may mean to move it."""


def near(bookings: Iterable[Booking], slot: Slot) -> Booking | None:
    """Return the booking that may be meant by a slot: one close to it, or in another zone."""

    def gap(booking: Booking) -> float:
        own = booking.options.slot
        if (own.weekday, own.time) == (slot.weekday, slot.time):
            return 0
        return abs(slot.moment(slot.nearest_day(booking.starts_at)) - booking.starts_at)

    return min((each for each in bookings if gap(each) <= NEAR_SECONDS), key=gap, default=None)


def changed(booking: Booking, changes: Changes, now: float) -> Booking:
    old, new = booking.options, changes.applied_to(booking.options)
    if new == old or booking.stopped:
        return booking
    listing = booking.listing and replace(booking.listing, options=booking.listing.options or old)
    after = _shown_again(replace(booking, options=new, listing=listing))
    if not new.slot.agrees_with(old.slot):
        return owed.owing(_moved(after, old, now), News.MOVED, now, about=booking)
    if new.weeks != old.weeks:
        return owed.owing(after, News.NEW_REPEAT, now, about=booking)
    return after


def with_role(booking: Booking, role: Role | None) -> Booking:
    if role == booking.role or booking.stopped:
        return booking
    return _shown_again(replace(booking, role=role, role_missed_on=None))


def skipped(booking: Booking, day: int, now: float) -> Booking:
    """Skip the next night only if it is on `day`, so that a second press skips no second night."""
    if booking.day != day or booking.stopped or not booking.options.weeks:
        return booking
    days = (*skips_to_come(booking, now), day)
    after = _shown_again(replace(nights.moved_on(booking, now), skipped=days))
    return owed.owing(after, News.SKIPPED, now, about=booking)


def unskipped(booking: Booking, day: int, now: float) -> Booking:
    """Take back the latest skip, if it is of `day` and that night is still to come."""
    if skips_to_come(booking, now)[-1:] != (day,) or booking.stopped:
        return booking
    after = _reopened(replace(booking, day=day, skipped=booking.skipped[:-1]))
    return owed.owing(_shown_again(after), News.BACK_ON, now, about=after)


def skips_to_come(booking: Booking, now: float) -> tuple[int, ...]:
    return tuple(day for day in booking.skipped if booking.options.slot.moment(day) > now)


def cancelled(booking: Booking, now: float) -> Booking:
    if booking.stopped:
        return booking
    after = replace(nights.stopped(booking, Stop.CANCELLED, now), missed=None, notices=())
    return owed.owing(after, News.CANCELLED, now, about=booking)


def _moved(booking: Booking, old: BookingOptions, now: float) -> Booking:
    """Take the next night, and any skipped ones, to the nearest day that has the new slot."""
    slot = booking.options.slot
    was_at = old.slot.moment(booking.day)
    shift = slot.nearest_day(was_at) - booking.day
    day, days_skipped = booking.day + shift, tuple(each + shift for each in booking.skipped)
    while slot.moment(day) <= now:
        day, days_skipped = day + WEEK * (booking.options.weeks or 1), ()
    after = replace(booking, day=day, skipped=days_skipped)
    keeps_sign_up = day == booking.day and after.opens_at <= now
    return after if keeps_sign_up else _reopened(after)


def _reopened(booking: Booking) -> Booking:
    return replace(booking, reopenings=booking.reopenings + 1, wait=None, is_called=False)


def _shown_again(booking: Booking) -> Booking:
    return replace(booking, post=replace(booking.post, is_wanted=True))
