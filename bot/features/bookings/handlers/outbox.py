"""The job that sends what a booking owes Discord: its notices, and its entry in Events."""

from contextlib import suppress
from functools import partial

from bot.discord_app.app import App
from bot.discord_app.job_runner import JobRunner
from bot.features.bookings import steps
from bot.features.bookings.handlers.servers import BookedServers
from bot.features.bookings.model import Booking, Listing, News
from bot.features.bookings.service import BookingService
from bot.store.jobs import Job, Jobs
from bot.store.rows import DUE_NOW
from bot.tables.refusals import Refused

JOBS = Jobs("booking", type(None))
IN_HAND = 8
"""Bookings handled at once: enough to fill their share of requests, too few to delay a move."""


class Outbox(JobRunner[None]):
    def __init__(self, app: App, bookings: BookingService, servers: BookedServers) -> None:
        super().__init__(app, JOBS, IN_HAND)
        self._bookings = bookings
        self._servers = servers

    async def send_soon(self, booking: Booking) -> None:
        await self._store.write(JOBS.ask_for, Job(booking.id, booking.guild_id, DUE_NOW, None))
        self._app.scheduler.saved(self._source, booking.id, DUE_NOW)

    async def _do(self, job: Job[None]) -> None:
        """Send one request. Recording it makes the booking due, which then queues the next."""
        with suppress(Refused):  # the booking is no longer stored
            booking = await self._bookings.load(job.id)
            if booking.notices:
                await self._tell(booking, is_retry=job.tried_at is not None)
            elif steps.is_listing_stale(booking):
                await self._unlist(booking)
            elif steps.is_unlisted(booking, self._now()):
                await self._list(booking)

    async def _tell(self, booking: Booking, *, is_retry: bool) -> None:
        notice = booking.notices[0]
        night = await self._bookings.night_of(booking, notice.day)
        user_ids = steps.called_on(night, notice.page) if night else ()
        if user_ids or notice.news is not News.CALL:
            await self._servers.post(booking, notice, user_ids, is_retry=is_retry)
        await self._bookings.change(booking.id, lambda latest, _: steps.posted(latest, notice))

    async def _unlist(self, booking: Booking) -> None:
        # An event that has begun ends by itself.
        if booking.listing and self._now() < booking.listing.starts_at:
            await self._servers.remove_event(booking)
        await self._bookings.change(booking.id, lambda latest, _: steps.listed(latest, None))

    async def _list(self, booking: Booking) -> None:
        """Add the night to Events. The entry is recorded first, so a skip can still remove it."""
        is_retry, listing = booking.listing is not None, Listing(booking.starts_at)
        if is_retry or await self._bookings.change_seen(
            booking, partial(steps.listed, listing=listing)
        ):
            event_id = await self._servers.add_event(booking, is_retry=is_retry)
            settled = Listing(booking.starts_at, event_id, is_settled=True)
            await self._bookings.change(booking.id, lambda latest, _: steps.listed(latest, settled))
