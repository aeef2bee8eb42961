"""What a booking owes Discord: its notices, its one post, and its entry in Events."""

from collections.abc import Sequence
from hashlib import sha256

import msgspec
from msgspec.structs import replace

from bot.features.bookings.model import Booking, Listing, News, OwedPost, Post, Stop, Venue
from bot.features.nights.model import CALLED_IN_SIGN_UP, Night, Phase

TOO_LATE_TO_LIST = 60
"""Seconds before a night after which it is not listed: Discord refuses an event that has begun."""
CALLED_IN_NOTICE = 75
"""This many mentions fit in one message."""


def owes_a_request(booking: Booking, venue: Venue, now: float) -> bool:
    can_be_shown = is_post_stale(booking) and venue.can_post
    can_be_listed = is_unlisted(booking, now) and venue.can_list
    return bool(booking.notices) or is_listing_stale(booking) or can_be_shown or can_be_listed


def owing(
    booking: Booking, news: News, now: float, page: int = 0, *, about: Booking | None = None
) -> Booking:
    """Queue a notice. News of a change is `about` the booking as it was before."""
    day, night_id = (about.day, about.next_night_id) if about else (booking.day, None)
    notice = OwedPost(booking.notices_made, news, now, day, page, night_id)
    return replace(booking, notices=(*booking.notices, notice), notices_made=notice.number + 1)


def posted(booking: Booking, notice: OwedPost, *, has_more: bool) -> Booking:
    """Take a notice off the queue. If it has more people to ping, its next page takes its place."""
    others = tuple(each for each in booking.notices if each != notice)
    if not has_more or notice not in booking.notices:
        return replace(booking, notices=others)
    following = replace(notice, number=booking.notices_made, page=notice.page + 1)
    return replace(booking, notices=(following, *others), notices_made=following.number + 1)


def on_page(user_ids: Sequence[int], page: int) -> tuple[int, ...]:
    return tuple(user_ids[page * CALLED_IN_NOTICE :][:CALLED_IN_NOTICE])


def called_on(night: Night, page: int) -> tuple[int, ...]:
    """Return whom this page of the calls after a sign-up pings: nobody, once that has closed."""
    if night.invitation is None or night.phase is not Phase.SIGN_UP:
        return ()
    return on_page(night.invitation.user_ids[CALLED_IN_SIGN_UP:], page)


def post_of(booking: Booking, message_id: int | None) -> Post:
    """Return the record of a post that shows the booking as it is now."""
    facts = booking.stopped or (booking.options, booking.role, booking.day, booking.skipped)
    return Post(message_id, sha256(msgspec.json.encode(facts)).hexdigest()[:16])


def is_post_stale(booking: Booking) -> bool:
    is_current = booking.post.shows == post_of(booking, None).shows
    return not is_current and booking.stopped is not Stop.CHANNEL_GONE


def event_deleted(booking: Booking, event_id: int, now: float) -> Booking:
    """Queue a notice that the night is on, as whoever deleted its event may think it is off."""
    listing = booking.listing
    if not listing or listing.event_id != event_id or is_listing_stale(booking):
        return booking
    return owing(booking, News.EVENT_DELETED, now) if now < booking.opens_at else booking


def is_listing_stale(booking: Booking) -> bool:
    if (listing := booking.listing) is None:
        return False
    is_true = listing.starts_at == booking.starts_at and listing.options in (None, booking.options)
    return bool(booking.stopped) or booking.is_private or not is_true


def wants_listing(booking: Booking, now: float) -> bool:
    is_public = not (booking.stopped or booking.is_private)
    return is_public and now < booking.starts_at - TOO_LATE_TO_LIST


def is_unlisted(booking: Booking, now: float) -> bool:
    """Tell whether the next night should have an entry in Events, and has none."""
    is_settled = booking.listing is not None and booking.listing.is_settled
    return wants_listing(booking, now) and not is_settled


def listed(booking: Booking, listing: Listing | None) -> Booking:
    return replace(booking, listing=listing)
