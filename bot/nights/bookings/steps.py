"""What managers, time and its nights do to a booking."""

from functools import partial
from itertools import count, takewhile

from msgspec.structs import replace

from bot.nights.bookings.booking import (
    MOST_EMPTY_NIGHTS,
    Booking,
    Listing,
    Miss,
    News,
    Notice,
    Stop,
    Wait,
)
from bot.nights.bookings.slot import WEEK
from bot.nights.night import CALLED_IN_SIGN_UP, Night, Phase
from bot.nights.steps.deadlines import LATEST_START, latest_start
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Reach

NOTE_WAIT_EVERY = 60
CALLED_IN_NOTICE = 75
"""As many mentions as fit in a message."""
EXPLAINED_SECONDS = 14 * DAY
"""For how long the list says why a booking stopped by itself."""


def rebooked(old: Booking, new: Booking) -> Booking:
    """Booking the same hour in the same channel changes its choices, and keeps its reminders."""
    return replace(old, wish=new.wish, role=new.role, language=new.language, role_missed_on=None)


def skipped(booking: Booking, day: int, now: float) -> Booking:
    """Only the night of that day, so that a second press skips no second night."""
    return _moved_on(booking, now) if booking.day == day and not booking.stopped else booking


def stopped(booking: Booking, why: Stop, now: float) -> Booking:
    if booking.stopped:
        return booking
    return replace(booking, stopped=why, stopped_at=now, wait=None, is_called=False)


def expires_at(booking: Booking) -> float:
    """When a stopped booking is deleted."""
    is_expected = booking.stopped in (Stop.CANCELLED, Stop.DONE) and not booking.missed
    return booking.stopped_at + EXPLAINED_SECONDS * (not is_expected)


def cancelled(booking: Booking, now: float) -> Booking:
    return replace(stopped(booking, Stop.CANCELLED, now), missed=None, notices=())


def waiting(booking: Booking, why: Miss, now: float) -> Booking:
    wait = booking.wait
    is_noted = wait and wait.why is why and now < wait.seen_at + NOTE_WAIT_EVERY
    return booking if is_noted else replace(booking, wait=Wait(why, now))


def is_too_late(booking: Booking, now: float) -> bool:
    """For a sign-up that has not opened."""
    wait = booking.wait
    return now > latest_start(
        booking.starts_at, wait.seen_at if wait and wait.why is Miss.BUSY else 0
    )


def too_late(booking: Booking, now: float) -> Booking:
    wait = booking.wait
    was_watching = wait and now - wait.seen_at < LATEST_START
    return _missed(booking, wait.why if wait and was_watching else Miss.OFFLINE, now)


def followed(booking: Booking, night: Night, now: float) -> Booking:
    """Take in how the next night stands."""
    if night.rounds or night.matches:
        return _moved_on(replace(booking, empty_nights=0, missed=None), now)
    if night.is_unposted:
        if night.reach is not Reach.BOT:
            return _missed(booking, Miss.NO_ACCESS, now)
        return _missed(booking, Miss.OFFLINE, now) if night.is_over else booking
    if not night.is_over:
        return booking if booking.is_called else _called(booking, night, now)
    if night.phase is Phase.MISSED:  # which its sign-up says
        return _moved_on(replace(booking, missed=Miss.OFFLINE), now)
    if night.phase is Phase.LAPSED and not night.present:
        return _empty(replace(booking, missed=None), Stop.NOBODY_CAME, now)
    return _moved_on(replace(booking, empty_nights=0) if night.present else booking, now)


def restored(booking: Booking, at: float, *, has_open_night: bool) -> Booking:
    """It owes nothing from before then, and cannot know how those nights went."""
    booking = replace(booking, notices=(), is_called=has_open_night)
    while not (has_open_night or booking.stopped) and booking.opens_at <= at:
        booking = _moved_on(booking, at)
    if booking.listing and booking.listing.starts_at <= at and not booking.stopped:
        # The next night's event may be up already, so it is looked for first.
        return replace(booking, listing=Listing(booking.starts_at))
    return booking


def called_on(night: Night, page: int) -> tuple[int, ...]:
    """Whom one of the calls that follow a sign-up pings. Once that has closed, nobody."""
    if night.invitation is None or night.phase is not Phase.SIGN_UP:
        return ()
    return night.invitation.user_ids[CALLED_IN_SIGN_UP + page * CALLED_IN_NOTICE :][
        :CALLED_IN_NOTICE
    ]


def has_missed_its_role(booking: Booking) -> bool:
    """Whether its latest sign-up reached only part of the role."""
    return booking.role_missed_on in (booking.day, booking.day - WEEK * booking.wish.weeks)


def event_deleted(booking: Booking, event_id: int, now: float) -> Booking:
    """Whoever deleted it may think that the night is off."""
    listing = booking.listing
    if not listing or listing.event_id != event_id or is_listing_stale(booking):
        return booking
    return _owing(booking, News.EVENT_DELETED, now) if now < booking.opens_at else booking


def is_listing_stale(booking: Booking) -> bool:
    listing = booking.listing
    is_unwanted = booking.stopped or booking.is_private
    return bool(listing and (is_unwanted or listing.starts_at != booking.starts_at))


def listed(booking: Booking, listing: Listing | None) -> Booking:
    return replace(booking, listing=listing, taken_until=None)


def posted(booking: Booking, notice: Notice) -> Booking:
    notices = tuple(each for each in booking.notices if each != notice)
    return replace(booking, notices=notices, taken_until=None)


def _called(booking: Booking, night: Night, now: float) -> Booking:
    for page in takewhile(partial(called_on, night), count()):
        booking = _owing(booking, News.CALL, now, page)
    return replace(booking, is_called=True)


def _missed(booking: Booking, why: Miss, now: float) -> Booking:
    booking = replace(booking, missed=why)
    if why is Miss.NO_ACCESS:
        return _empty(booking, Stop.NO_ACCESS, now)
    return _moved_on(_owing(booking, News.MISSED, now), now)


def _empty(booking: Booking, why: Stop, now: float) -> Booking:
    booking = replace(booking, empty_nights=booking.empty_nights + 1)
    if booking.empty_nights < MOST_EMPTY_NIGHTS:
        return _moved_on(booking, now)
    if why is Stop.NOBODY_CAME:
        booking = _owing(booking, News.NOBODY_CAME, now)
    return stopped(booking, why, now)


def _moved_on(booking: Booking, now: float) -> Booking:
    """To the next night that can still be held, however many a downtime has swallowed."""
    if not (days := WEEK * booking.wish.weeks):
        return stopped(booking, Stop.DONE, now)
    booking = replace(booking, day=booking.day + days, wait=None, is_called=False)
    while is_too_late(booking, now):
        booking = replace(booking, day=booking.day + days)
    return booking


def _owing(booking: Booking, news: News, now: float, page: int = 0) -> Booking:
    notice = Notice(booking.notices_made, news, now, booking.day, page)
    return replace(booking, notices=(*booking.notices, notice), notices_made=notice.number + 1)
