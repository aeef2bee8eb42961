"""Sends what a booking owes Discord: its notices, and its next night's entry in Events.

Each request is saved as taken before it is made, so a later try knows to look for what arrived.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from msgspec.structs import replace

from bot.nights.bookings import steps
from bot.nights.bookings.booking import Booking, Listing, News, Venue
from bot.nights.bookings.servers import Servers, TryLater
from bot.nights.bookings.service import BookingService

LOOK_AT_PERMISSIONS = 60 * 60
TAKEN_FOR = 60.0
"""How long a request belongs to the process that took it, and so the pause before another try."""


class Outbox:
    def __init__(self, bookings: BookingService, servers: Servers) -> None:
        self._bookings, self._now = bookings, bookings.now
        self._servers = servers

    async def send(self, booking: Booking, venue: Venue) -> float:
        """Send one thing that is owed. Gives when to look again."""
        now, listing = self._now(), booking.listing
        is_stale = steps.is_listing_stale(booking)
        is_unlisted = not (
            booking.stopped or booking.is_private or (listing and listing.is_settled)
        )
        is_unlisted &= now < booking.starts_at - TAKEN_FOR
        if not (booking.notices or is_stale or (is_unlisted and venue.can_list)):
            return now + LOOK_AT_PERMISSIONS if is_unlisted else inf
        if booking.taken_until and now < booking.taken_until:
            return booking.taken_until
        taken = replace(booking, taken_until=now + TAKEN_FOR)
        if not (booking.notices or is_stale):
            taken = replace(taken, listing=Listing(booking.starts_at))
        if await self._bookings.change_seen(booking, lambda _: taken):
            with suppress(TryLater):
                done = await (self._post(booking) if booking.notices else self._list(booking))
                await self._bookings.change(booking.id, lambda latest, _: done(latest))
        return now

    async def _post(self, booking: Booking) -> Callable[[Booking], Booking]:
        notice = booking.notices[0]
        night = await self._bookings.night_of(booking, notice.day)
        user_ids = steps.called_on(night, notice.page) if night else ()
        if user_ids or notice.news is not News.CALL:
            is_retry = booking.taken_until is not None
            await self._servers.post(booking, notice, user_ids, is_retry=is_retry)
        return partial(steps.posted, notice=notice)

    async def _list(self, booking: Booking) -> Callable[[Booking], Booking]:
        if booking.listing and steps.is_listing_stale(booking):
            if self._now() < booking.listing.starts_at:  # one that has begun ends by itself
                await self._servers.remove_event(booking)
            return partial(steps.listed, listing=None)
        event_id = await self._servers.add_event(booking, is_retry=booking.listing is not None)
        return partial(steps.listed, listing=Listing(booking.starts_at, event_id, is_settled=True))
