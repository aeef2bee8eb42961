"""The job that sends what a booking owes Discord: its notices, its post and its entry in Events."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.discord_app.app import App
from bot.discord_app.job_runner import JobRunner
from bot.features.bookings.handlers.servers import BookedServers
from bot.features.bookings.model import Booking, Listing, News, Post
from bot.features.bookings.queries import bookings as stored
from bot.features.bookings.service import BookingService
from bot.features.bookings.steps import owed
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
            venue = await self._servers.venue(booking)
            if booking.notices:
                await self._tell(booking, is_retry=job.tried_at is not None)
            elif owed.is_listing_stale(booking):
                await self._relist(booking)
            elif owed.is_post_stale(booking) and venue and venue.can_post:
                await self._show(booking)
            elif owed.is_unlisted(booking, self._now()) and venue and venue.can_list:
                await self._list(booking)

    async def _tell(self, booking: Booking, *, is_retry: bool) -> None:
        notice, has_more = booking.notices[0], False
        if notice.night_id:
            everyone = await self._concerned(booking, notice.night_id)
            has_more = bool(owed.on_page(everyone, notice.page + 1))
            on_page = list(owed.on_page(everyone, notice.page))
            user_ids = tuple(await self._servers.may_mention(booking, on_page))
        else:
            night = await self._bookings.night(booking.night_id(notice.day))
            user_ids = owed.called_on(night, notice.page) if night else ()
        if user_ids or not (notice.night_id or notice.news is News.CALL):
            await self._servers.post(booking, notice, user_ids, is_retry=is_retry)
        await self._bookings.change(
            booking.id, lambda latest, _: owed.posted(latest, notice, has_more=has_more)
        )

    async def _concerned(self, booking: Booking, night_id: int) -> list[int]:
        """Return who hears of a change: those who asked for a ping, or had joined that night."""
        if booking.stopped or night_id != booking.next_night_id:
            await self._bookings.close_sign_up(night_id)  # in case a crash left it open
        night = await self._bookings.night(night_id)
        joined = [night.players[each].user_id for each in night.awaited] if night else []
        reminded = await self._store.read(stored.reminded, booking.id)
        return sorted({*reminded, *joined, *await self._servers.interested(booking)})

    async def _show(self, booking: Booking) -> None:
        """Bring the post up to date. If it cannot be edited, a manager's change posts it anew."""
        message_id = await self._servers.edit_post(booking)
        if message_id is None and booking.post.is_wanted and not booking.stopped:
            tried_at = booking.post.tried_at or self._now()
            await self._note(booking, replace(booking.post, message_id=None, tried_at=tried_at))
            message_id = await self._servers.replace_post(booking, tried_at)
        await self._note(booking, owed.post_of(booking, message_id))

    async def _note(self, booking: Booking, post: Post) -> None:
        await self._bookings.change(booking.id, lambda latest, _: replace(latest, post=post))

    async def _relist(self, booking: Booking) -> None:
        """Rewrite the event, which keeps who is Interested, or else remove it."""
        listing, now = None, self._now()
        # An event that has begun ends by itself.
        if booking.listing and now < booking.listing.starts_at:
            if owed.wants_listing(booking, now) and await self._servers.edit_event(booking):
                listing = _listing(booking, booking.listing.event_id)
            else:
                await self._servers.remove_event(booking)
        await self._bookings.change(booking.id, lambda latest, _: owed.listed(latest, listing))

    async def _list(self, booking: Booking) -> None:
        """Add the night to Events. The entry is recorded first, so a skip can still remove it."""
        is_retry, listing = booking.listing is not None, Listing(booking.starts_at)
        if is_retry or await self._bookings.change_seen(
            booking, partial(owed.listed, listing=listing)
        ):
            settled = _listing(booking, await self._servers.add_event(booking, is_retry=is_retry))
            await self._bookings.change(booking.id, lambda latest, _: owed.listed(latest, settled))


def _listing(booking: Booking, event_id: int | None) -> Listing:
    return Listing(booking.starts_at, event_id, is_settled=True, options=booking.options)
