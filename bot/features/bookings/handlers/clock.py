"""Attends to each booking when it is due: opens its sign-up, and queues its requests to Discord.

A night's id is derived from its booking and its day, so repeating a step opens no second night.
"""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.discord_app.app import App
from bot.discord_app.messages.requests import Undelivered
from bot.features.bookings.handlers.outbox import IN_HAND, Outbox
from bot.features.bookings.handlers.servers import BookedServers
from bot.features.bookings.model import Booking, Miss, Stop, Venue
from bot.features.bookings.queries import bookings as stored
from bot.features.bookings.service import BookingService
from bot.features.bookings.steps import nights as steps
from bot.features.bookings.steps import owed, sign_ups
from bot.features.nights.model import Invitation, Night
from bot.features.nights.queries import nights
from bot.features.nights.steps import people
from bot.store.rows import DUE_NOW, Conflict
from bot.tables.scheduler import TimerSource

LOOK_AGAIN = 15.0
"""Seconds between checks on whatever keeps a sign-up from being posted."""
LOOK_AT_NIGHT = 5 * 60
"""Seconds between checks on an overdue night, in case a crash lost the news that it changed."""
LOOK_AT_PERMISSIONS = 60 * 60
AWAIT_INTERESTED = 2 * 60
"""Seconds for which a sign-up waits for Discord to say who is Interested."""


class BookingClock:
    def __init__(self, app: App, bookings: BookingService, servers: BookedServers) -> None:
        self._bookings, self._store, self._now = bookings, bookings.store, bookings.now
        self._scheduler = scheduler = app.scheduler
        self._servers = servers
        self._outbox = Outbox(app, bookings, servers)
        self._redraw = app.messages.refresh
        self._source = TimerSource(
            stored.DOCUMENTS.soonest, self._wake, stored.DOCUMENTS.postpone, at_once=IN_HAND
        )
        scheduler.add(self._source)
        bookings.subscribe(lambda _, booking: scheduler.saved(self._source, booking.id, DUE_NOW))
        bookings.nights.subscribe(self._hear_night)

    def _hear_night(self, before: Night | None, night: Night) -> None:
        if night.invitation and before and not before.rounds and _stage(before) != _stage(night):
            self._scheduler.saved(self._source, night.invitation.booking_id, DUE_NOW)

    async def _wake(self, booking_id: int) -> float | None:
        while True:
            booking = await self._bookings.load(booking_id)
            if (due := await self._attend(booking)) is None:
                delete = partial(stored.delete, booking_id=booking_id)
                await self._bookings.remove(booking_id, delete)
                return None
            is_changed = (await self._bookings.get(booking_id)).version != booking.version
            if not is_changed and await self._store.write(
                stored.DOCUMENTS.postpone_if_unchanged, booking_id, booking.version, due
            ):
                return due

    async def _attend(self, booking: Booking) -> float | None:
        """Take one step. Return when to check again, or None if the booking can be deleted."""
        if (venue := await self._servers.venue(booking)) is None:
            return self._now() + LOOK_AGAIN
        if booking.parent_id and booking.is_thread_private is None and venue.can_post:
            try:
                is_private = await self._servers.is_thread_private(booking)
            except Undelivered:
                return self._now() + LOOK_AGAIN
            if is_private is not None:
                await self._bookings.change_seen(
                    booking, lambda latest: replace(latest, is_thread_private=is_private)
                )
                return self._now()
        due = steps.expires_at(booking) if booking.stopped else await self._hold(booking, venue)
        if (await self._bookings.get(booking.id)).version != booking.version:
            return due
        now = self._now()
        if owed.owes_a_request(booking, venue, now):
            await self._outbox.send_soon(booking)  # its commit makes the booking due again
            return now + LOOK_AT_NIGHT if booking.stopped else due
        if owed.is_unlisted(booking, now) or (owed.is_post_stale(booking) and not booking.stopped):
            return min(due, now + LOOK_AT_PERMISSIONS)
        return None if booking.stopped and due <= now else due

    async def _hold(self, booking: Booking, venue: Venue) -> float:
        """Open, follow or give up the booking's next night. Return when to check again."""
        now = self._now()
        if venue.is_gone:
            await self._bookings.change_seen(
                booking, partial(steps.stopped, why=Stop.CHANNEL_GONE, now=now)
            )
        elif now < booking.opens_at:
            return booking.opens_at
        elif night := await self._bookings.night(booking.next_night_id):
            return await self._follow(booking, night)
        elif steps.is_too_late(booking, now):
            await self._bookings.change_seen(booking, partial(steps.too_late, now=now))
        elif not venue.can_post:
            await self._bookings.change_seen(
                booking, partial(steps.waiting, why=Miss.NO_ACCESS, now=now)
            )
        elif await self._store.read(nights.claiming, booking.channel_id):
            await self._bookings.change_seen(
                booking, partial(steps.waiting, why=Miss.BUSY, now=now)
            )
        else:
            with suppress(Undelivered, Conflict):
                await self._open(booking, venue)
        return self._now() + LOOK_AGAIN

    async def _follow(self, booking: Booking, night: Night) -> float:
        now = self._now()
        await self._bookings.change_seen(booking, partial(steps.followed, night=night, now=now))
        if not night.is_unposted:
            return max(booking.starts_at, now) + LOOK_AT_NIGHT
        if (await self._bookings.get(booking.id)).next_night_id != night.id:
            await self._bookings.close_sign_up(night.id)
        else:  # a restart may have lost the sign-up before it was posted
            self._redraw(night)
        return now + LOOK_AGAIN

    async def _open(self, booking: Booking, venue: Venue) -> None:
        invited = await self._store.read(stored.reminded, booking.id)
        try:
            invited += await self._servers.interested(booking)
        except Undelivered:
            if self._now() < booking.opens_at + AWAIT_INTERESTED:
                raise
        invited = await self._servers.may_mention(booking, list(dict.fromkeys(invited)))
        place, now = await self._bookings.place_of(booking), self._now()
        invitation = Invitation(
            booking.id,
            now,
            user_ids=tuple(invited),
            is_private=booking.is_private,
            role_id=booking.role.id if booking.role and venue.can_ping else None,
            has_lost_role=booking.role is not None and not venue.can_ping,
        )
        planned = sign_ups.planned_rounds(booking, place)
        starts_at = sign_ups.start_of(booking, now)
        night = people.open_booked(place, planned, starts_at, invitation)
        await self._bookings.nights.add(
            replace(night, may_attach=venue.can_attach, reads_chat=venue.reads_chat)
        )
        # A manager may have changed the booking meanwhile.
        await self._bookings.update_sign_up(booking, await self._bookings.get(booking.id))


def _stage(night: Night) -> object:
    return night.phase, night.reach, night.is_unposted
