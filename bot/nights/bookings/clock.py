"""Attends to each booking when it is due: opens its sign-up, and sends what it owes Discord.

A night's id follows from its booking and its day, so a step that is repeated opens no second one.
"""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from msgspec.structs import replace

from bot.nights import programme
from bot.nights.bookings import steps
from bot.nights.bookings.booking import Booking, Miss, Stop, Venue
from bot.nights.bookings.outbox import Outbox
from bot.nights.bookings.saving import AT_ONCE
from bot.nights.bookings.servers import Servers, TryLater
from bot.nights.bookings.service import BookingService
from bot.nights.night import Invitation, Night
from bot.nights.programme import Plan
from bot.nights.steps import people
from bot.store import bookings as stored
from bot.store import guilds, nights
from bot.store.rows import Conflict
from bot.tables.scheduler import Duty, Scheduler
from bot.tables.steps.lobby import Place

IN_HAND = 8
"""Bookings at a time: enough to fill their share of requests, but few for a move to wait on."""
LOOK_AGAIN = 15.0
"""Seconds between looks at whatever keeps a sign-up from being posted."""
LOOK_AT_NIGHT = 5 * 60
"""Between looks at a night that is overdue, in case word of it died in a crash."""
AWAIT_INTERESTED = 2 * 60
"""How long a sign-up waits for Discord to say who is Interested."""
SHORTEST_SIGN_UP = 60
LATE_SIGN_UP = 5 * 60
"""Seconds from a sign-up that opens too late for the booked time, to its start."""


class BookingClock:
    def __init__(
        self,
        bookings: BookingService,
        scheduler: Scheduler,
        servers: Servers,
        redraw: Callable[[Night], None],
    ) -> None:
        self._bookings, self._store, self._now = bookings, bookings.store, bookings.now
        self._scheduler = scheduler
        self._servers = servers
        self._outbox = Outbox(bookings, servers)
        self._redraw = redraw
        self._duty = Duty(stored.soonest, self._wake, stored.postpone, at_once=IN_HAND)
        scheduler.add(self._duty)
        bookings.subscribe(lambda _, booking: scheduler.saved(self._duty, booking.id, AT_ONCE))
        bookings.nights.subscribe(self._hear_night)

    def _hear_night(self, before: Night | None, night: Night) -> None:
        if night.invitation and before and not before.rounds and _stage(before) != _stage(night):
            self._scheduler.saved(self._duty, night.invitation.booking_id, AT_ONCE)

    async def _wake(self, booking_id: int) -> float | None:
        while True:
            booking = await self._bookings.load(booking_id)
            if (due := await self._attend(booking)) is None:
                delete = partial(stored.delete, booking_id=booking_id)
                await self._bookings.remove(booking_id, delete)
                return None
            is_changed = (await self._bookings.get(booking_id)).version != booking.version
            if not is_changed and await self._store.write(
                stored.rest, booking_id, booking.version, due
            ):
                return due

    async def _attend(self, booking: Booking) -> float | None:
        """Do one thing. Gives when to look again if nothing has changed, or None for never."""
        if (venue := await self._servers.venue(booking)) is None:
            return self._now() + LOOK_AGAIN
        if booking.parent_id and booking.is_thread_private is None and venue.can_post:
            try:
                is_private = await self._servers.is_thread_private(booking)
            except TryLater:
                return self._now() + LOOK_AGAIN
            if is_private is not None:
                await self._bookings.change_seen(
                    booking, lambda latest: replace(latest, is_thread_private=is_private)
                )
                return self._now()
        due = steps.expires_at(booking) if booking.stopped else await self._hold(booking, venue)
        if (await self._bookings.get(booking.id)).version != booking.version:
            return due
        owed_at = await self._outbox.send(booking, venue)
        if booking.stopped and due <= self._now():
            return None if owed_at == inf else owed_at
        return min(due, owed_at)

    async def _hold(self, booking: Booking, venue: Venue) -> float:
        """See to the next night."""
        now = self._now()
        if venue.is_gone:
            await self._bookings.change_seen(
                booking, partial(steps.stopped, why=Stop.CHANNEL_GONE, now=now)
            )
        elif now < booking.opens_at:
            return booking.opens_at
        elif night := await self._bookings.night_of(booking, booking.day):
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
            with suppress(TryLater, Conflict):
                await self._open(booking, venue)
        return self._now() + LOOK_AGAIN

    async def _follow(self, booking: Booking, night: Night) -> float:
        now = self._now()
        await self._bookings.change_seen(booking, partial(steps.followed, night=night, now=now))
        if not night.is_unposted:
            return max(booking.starts_at, now) + LOOK_AT_NIGHT
        if (await self._bookings.get(booking.id)).day != booking.day:
            await self._bookings.close_sign_up(booking)
        else:  # a restart may have lost it on its way
            self._redraw(night)
        return now + LOOK_AGAIN

    async def _open(self, booking: Booking, venue: Venue) -> None:
        invited = await self._store.read(stored.reminded, booking.id)
        try:
            invited += await self._servers.interested(booking)
        except TryLater:
            if self._now() < booking.opens_at + AWAIT_INTERESTED:
                raise
        invited = await self._servers.may_mention(booking, list(dict.fromkeys(invited)))
        settings = await self._store.read(guilds.settings, booking.guild_id)
        night_id, language = booking.night_id(booking.day), settings.language or booking.language
        place = Place(night_id, booking.guild_id, booking.channel_id, settings, language=language)
        items = programme.programme(Plan(booking.wish.rounds, booking.wish.game_name), place)
        now, starts_at = self._now(), booking.starts_at
        if starts_at < now + SHORTEST_SIGN_UP:
            starts_at = now + LATE_SIGN_UP
        invitation = Invitation(
            booking.id,
            now,
            user_ids=tuple(invited),
            is_private=booking.is_private,
            role_id=booking.role.id if booking.role and venue.can_ping else None,
            has_lost_role=booking.role is not None and not venue.can_ping,
        )
        night = people.open_booked(place, items, starts_at, invitation)
        await self._bookings.nights.add(
            replace(night, may_attach=venue.can_attach, reads_chat=venue.reads_chat)
        )
        latest = await self._bookings.get(booking.id)
        if latest.stopped or latest.day != booking.day:  # a manager came between
            await self._bookings.close_sign_up(booking)


def _stage(night: Night) -> object:
    return night.phase, night.reach, night.is_unposted
