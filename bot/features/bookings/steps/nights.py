"""What time and its nights do to a booking."""

from functools import partial
from itertools import count, takewhile

from msgspec.structs import replace

from bot.features.bookings.model import (
    MOST_EMPTY_NIGHTS,
    Booking,
    Listing,
    Miss,
    News,
    Stop,
    Wait,
)
from bot.features.bookings.steps import owed
from bot.features.bookings.times.slot import WEEK
from bot.features.nights.model import Night, Phase
from bot.features.nights.steps.deadlines import LATEST_START, latest_start
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Reach

NOTE_WAIT_EVERY = 60
EXPLAINED_SECONDS = 14 * DAY
"""Seconds for which /schedule goes on saying why a booking stopped by itself."""


def stopped(booking: Booking, why: Stop, now: float) -> Booking:
    if booking.stopped:
        return booking
    return replace(booking, stopped=why, stopped_at=now, wait=None, is_called=False)


def expires_at(booking: Booking) -> float:
    """Return when a stopped booking is to be deleted."""
    is_expected = booking.stopped in (Stop.CANCELLED, Stop.DONE) and not booking.missed
    return booking.stopped_at + (0 if is_expected else EXPLAINED_SECONDS)


def waiting(booking: Booking, why: Miss, now: float) -> Booking:
    wait = booking.wait
    is_noted = wait and wait.why is why and now < wait.seen_at + NOTE_WAIT_EVERY
    return booking if is_noted else replace(booking, wait=Wait(why, now))


def is_too_late(booking: Booking, now: float) -> bool:
    """Tell whether it is too late to open the next night's sign-up."""
    wait = booking.wait
    return now > latest_start(
        booking.starts_at, wait.seen_at if wait and wait.why is Miss.BUSY else 0
    )


def too_late(booking: Booking, now: float) -> Booking:
    wait = booking.wait
    was_watching = wait and now - wait.seen_at < LATEST_START
    return _missed(booking, wait.why if wait and was_watching else Miss.OFFLINE, now)


def followed(booking: Booking, night: Night, now: float) -> Booking:
    """Update the booking from the state of its next night."""
    if night.rounds or night.matches:
        return moved_on(replace(booking, empty_nights=0, missed=None), now)
    if night.is_unposted:
        if night.reach is not Reach.BOT:
            return _missed(booking, Miss.NO_ACCESS, now)
        return _missed(booking, Miss.OFFLINE, now) if night.is_over else booking
    if not night.is_over:
        return booking if booking.is_called else _called(booking, night, now)
    if night.phase is Phase.MISSED:  # its sign-up says so, and no notice is needed
        return moved_on(replace(booking, missed=Miss.OFFLINE), now)
    if night.phase is Phase.LAPSED and not night.present:
        return _empty(replace(booking, missed=None), Stop.NOBODY_CAME, now)
    return moved_on(replace(booking, empty_nights=0) if night.present else booking, now)


def restored(booking: Booking, at: float, *, has_open_night: bool) -> Booking:
    """Bring a booking from a backup up to the time `at`.

    Its unsent notices are dropped, and its post is written again. The nights in between are passed
    over, since there is no knowing how they went.
    """
    post = replace(booking.post, shows="")
    booking = replace(booking, notices=(), post=post, is_called=has_open_night)
    while not (has_open_night or booking.stopped) and booking.opens_at <= at:
        booking = moved_on(booking, at)
    if booking.listing and booking.listing.starts_at <= at and not booking.stopped:
        # The next night's event may be up already, so it is looked for first.
        return replace(booking, listing=Listing(booking.starts_at))
    return booking


def has_missed_its_role(booking: Booking) -> bool:
    """Tell whether the booking's latest sign-up pinged only part of its role."""
    return booking.role_missed_on in (booking.day, booking.day - WEEK * booking.options.weeks)


def _called(booking: Booking, night: Night, now: float) -> Booking:
    for page in takewhile(partial(owed.called_on, night), count()):
        booking = owed.owing(booking, News.CALL, now, page)
    return replace(booking, is_called=True)


def _missed(booking: Booking, why: Miss, now: float) -> Booking:
    booking = replace(booking, missed=why)
    if why is Miss.NO_ACCESS:
        return _empty(booking, Stop.NO_ACCESS, now)
    return moved_on(owed.owing(booking, News.MISSED, now), now)


def _empty(booking: Booking, why: Stop, now: float) -> Booking:
    booking = replace(booking, empty_nights=booking.empty_nights + 1)
    if booking.empty_nights < MOST_EMPTY_NIGHTS:
        return moved_on(booking, now)
    if why is Stop.NOBODY_CAME:
        booking = owed.owing(booking, News.NOBODY_CAME, now)
    return stopped(booking, why, now)


def moved_on(booking: Booking, now: float) -> Booking:
    """Advance to the next night that can still be held, past any that fell in a downtime."""
    if not (days := WEEK * booking.options.weeks):
        return stopped(booking, Stop.DONE, now)
    booking = replace(booking, day=booking.day + days, skipped=(), wait=None, is_called=False)
    while is_too_late(booking, now):
        booking = replace(booking, day=booking.day + days)
    return booking
