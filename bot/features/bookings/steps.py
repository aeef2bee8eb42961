"""What managers, time and its nights do to a booking."""

from functools import partial
from itertools import count, takewhile

from msgspec.structs import replace

from bot.features.bookings.model import (
    MOST_EMPTY_NIGHTS,
    Booking,
    Listing,
    Miss,
    News,
    OwedPost,
    Stop,
    Venue,
    Wait,
)
from bot.features.bookings.times.slot import WEEK
from bot.features.nights.model import CALLED_IN_SIGN_UP, Night, Phase
from bot.features.nights.steps.deadlines import LATEST_START, latest_start
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Reach

NOTE_WAIT_EVERY = 60
TOO_LATE_TO_LIST = 60
"""Seconds before a night after which it is not listed: Discord refuses an event that has begun."""
CALLED_IN_NOTICE = 75
"""This many mentions fit in one message."""
EXPLAINED_SECONDS = 14 * DAY
"""Seconds for which /schedule goes on saying why a booking stopped by itself."""


def rebooked(old: Booking, new: Booking) -> Booking:
    """Booking the same hour in the same channel changes its choices, and keeps its reminders."""
    return replace(
        old, options=new.options, role=new.role, language=new.language, role_missed_on=None
    )


def skipped(booking: Booking, day: int, now: float) -> Booking:
    """Skip the next night only if it is on `day`, so that a second press skips no second night."""
    return _moved_on(booking, now) if booking.day == day and not booking.stopped else booking


def stopped(booking: Booking, why: Stop, now: float) -> Booking:
    if booking.stopped:
        return booking
    return replace(booking, stopped=why, stopped_at=now, wait=None, is_called=False)


def expires_at(booking: Booking) -> float:
    """Return when a stopped booking is to be deleted."""
    is_expected = booking.stopped in (Stop.CANCELLED, Stop.DONE) and not booking.missed
    return booking.stopped_at + (0 if is_expected else EXPLAINED_SECONDS)


def cancelled(booking: Booking, now: float) -> Booking:
    return replace(stopped(booking, Stop.CANCELLED, now), missed=None, notices=())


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
        return _moved_on(replace(booking, empty_nights=0, missed=None), now)
    if night.is_unposted:
        if night.reach is not Reach.BOT:
            return _missed(booking, Miss.NO_ACCESS, now)
        return _missed(booking, Miss.OFFLINE, now) if night.is_over else booking
    if not night.is_over:
        return booking if booking.is_called else _called(booking, night, now)
    if night.phase is Phase.MISSED:  # its sign-up says so, and no notice is needed
        return _moved_on(replace(booking, missed=Miss.OFFLINE), now)
    if night.phase is Phase.LAPSED and not night.present:
        return _empty(replace(booking, missed=None), Stop.NOBODY_CAME, now)
    return _moved_on(replace(booking, empty_nights=0) if night.present else booking, now)


def restored(booking: Booking, at: float, *, has_open_night: bool) -> Booking:
    """Bring a booking from a backup up to the time `at`.

    Its unsent notices are dropped. The nights in between are passed over, since there is no knowing
    how they went.
    """
    booking = replace(booking, notices=(), is_called=has_open_night)
    while not (has_open_night or booking.stopped) and booking.opens_at <= at:
        booking = _moved_on(booking, at)
    if booking.listing and booking.listing.starts_at <= at and not booking.stopped:
        # The next night's event may be up already, so it is looked for first.
        return replace(booking, listing=Listing(booking.starts_at))
    return booking


def called_on(night: Night, page: int) -> tuple[int, ...]:
    """Return whom this page of the calls after a sign-up pings: nobody, once that has closed."""
    if night.invitation is None or night.phase is not Phase.SIGN_UP:
        return ()
    return night.invitation.user_ids[CALLED_IN_SIGN_UP + page * CALLED_IN_NOTICE :][
        :CALLED_IN_NOTICE
    ]


def has_missed_its_role(booking: Booking) -> bool:
    """Tell whether the booking's latest sign-up pinged only part of its role."""
    return booking.role_missed_on in (booking.day, booking.day - WEEK * booking.options.weeks)


def event_deleted(booking: Booking, event_id: int, now: float) -> Booking:
    """Queue a notice that the night is on, as whoever deleted its event may think it is off."""
    listing = booking.listing
    if not listing or listing.event_id != event_id or is_listing_stale(booking):
        return booking
    return _owing(booking, News.EVENT_DELETED, now) if now < booking.opens_at else booking


def is_listing_stale(booking: Booking) -> bool:
    listing = booking.listing
    is_unwanted = booking.stopped or booking.is_private
    return bool(listing and (is_unwanted or listing.starts_at != booking.starts_at))


def is_unlisted(booking: Booking, now: float) -> bool:
    """Tell whether the next night should have an entry in Events, and has none."""
    is_settled = booking.listing is not None and booking.listing.is_settled
    is_wanted = not (booking.stopped or booking.is_private)
    return is_wanted and not is_settled and now < booking.starts_at - TOO_LATE_TO_LIST


def owes_a_request(booking: Booking, venue: Venue, now: float) -> bool:
    can_be_listed = is_unlisted(booking, now) and venue.can_list
    return bool(booking.notices) or is_listing_stale(booking) or can_be_listed


def listed(booking: Booking, listing: Listing | None) -> Booking:
    return replace(booking, listing=listing)


def posted(booking: Booking, notice: OwedPost) -> Booking:
    notices = tuple(each for each in booking.notices if each != notice)
    return replace(booking, notices=notices)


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
    """Advance to the next night that can still be held, past any that fell in a downtime."""
    if not (days := WEEK * booking.options.weeks):
        return stopped(booking, Stop.DONE, now)
    booking = replace(booking, day=booking.day + days, wait=None, is_called=False)
    while is_too_late(booking, now):
        booking = replace(booking, day=booking.day + days)
    return booking


def _owing(booking: Booking, news: News, now: float, page: int = 0) -> Booking:
    notice = OwedPost(booking.notices_made, news, now, booking.day, page)
    return replace(booking, notices=(*booking.notices, notice), notices_made=notice.number + 1)
