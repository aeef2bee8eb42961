"""Attends to each booking when it is due: opens its sign-up, and sends what it owes Discord.

A night's id follows from its booking and its day, and whatever is owed is saved before it is
sent. So each thing done here can be done again, by any process, and happens once.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from typing import Protocol

from msgspec.structs import replace

from bot.nights import programme
from bot.nights.bookings import steps
from bot.nights.bookings.booking import Booking, Listing, Miss, News, Notice, Stop, Venue
from bot.nights.bookings.saving import AT_ONCE
from bot.nights.bookings.service import BookingService
from bot.nights.night import Invitation, Night
from bot.nights.programme import Plan
from bot.nights.steps import people
from bot.store import bookings as stored
from bot.store import guilds, nights
from bot.store.rows import Conflict
from bot.tables.scheduler import Duty, Scheduler
from bot.tables.steps.lobby import Place

IN_HAND = 20
"""Bookings at a time, so that each is taken only shortly before Discord has room for it."""
LOOK_AGAIN = 15.0
"""Seconds between looks at whatever keeps a sign-up from being posted."""
LOOK_AT_NIGHT = 5 * 60
"""Between looks at a night that is overdue, in case word of it died in a crash."""
LOOK_AT_PERMISSIONS = 60 * 60
TAKEN_FOR = 60.0
"""How long a request belongs to the process that took it, and so the pause before another try."""
AWAIT_INTERESTED = 2 * 60
"""How long a sign-up waits for Discord to say who is Interested."""
SHORTEST_SIGN_UP = 60
LATE_SIGN_UP = 5 * 60
"""Seconds from a sign-up that opens too late for the booked time, to its start."""


class TryLater(Exception):
    """Discord has failed in a way that may pass, and may have done what was asked."""


class Servers(Protocol):
    """What bookings need of Discord. Any request may raise TryLater."""

    async def venue(self, booking: Booking) -> Venue | None:
        """None during an outage of that server."""

    async def interested(self, booking: Booking) -> list[int]: ...

    async def post(
        self, booking: Booking, notice: Notice, user_ids: tuple[int, ...], *, is_retry: bool
    ) -> None: ...

    async def add_event(self, booking: Booking, *, is_retry: bool) -> int | None:
        """Its id, or None if Discord refuses."""

    async def remove_event(self, booking: Booking) -> None: ...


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
        self._redraw = redraw
        self._places = asyncio.Semaphore(IN_HAND)
        self._duty = Duty(stored.soonest, self._wake, stored.postpone, may_queue=True)
        scheduler.add(self._duty)
        bookings.subscribe(lambda _, booking: scheduler.saved(self._duty, booking.id, AT_ONCE))
        bookings.nights.subscribe(self._hear_night)

    def _hear_night(self, before: Night | None, night: Night) -> None:
        if night.invitation and before and not before.rounds and _stage(before) != _stage(night):
            self._scheduler.saved(self._duty, night.invitation.booking_id, AT_ONCE)

    async def _wake(self, booking_id: int) -> float | None:
        async with self._places:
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
        due = steps.expires_at(booking) if booking.stopped else await self._hold(booking, venue)
        if (await self._bookings.get(booking.id)).version != booking.version:
            return due
        owed_at = await self._send(booking, venue)
        if booking.stopped and due <= self._now():
            return None if owed_at == inf else owed_at
        return min(due, owed_at)

    async def _step(self, seen: Booking, step: Callable[[Booking], Booking]) -> bool:
        """Take a step, unless the booking has changed since it was seen. False if none is taken."""
        before, after = await self._bookings.change(
            seen.id, lambda latest, _: step(latest) if latest.version == seen.version else latest
        )
        return after is not before

    async def _hold(self, booking: Booking, venue: Venue) -> float:
        """See to the next night."""
        now = self._now()
        if venue.is_gone:
            await self._step(booking, partial(steps.stopped, why=Stop.CHANNEL_GONE, now=now))
        elif now < booking.opens_at:
            return booking.opens_at
        elif night := await self._bookings.night_of(booking, booking.day):
            return await self._follow(booking, night)
        elif steps.is_too_late(booking, now):
            await self._step(booking, partial(steps.too_late, now=now))
        elif not venue.can_post:
            await self._step(booking, partial(steps.waiting, why=Miss.NO_ACCESS, now=now))
        elif await self._store.read(nights.claiming, booking.channel_id):
            await self._step(booking, partial(steps.waiting, why=Miss.BUSY, now=now))
        else:
            with suppress(TryLater, Conflict):
                await self._open(booking, venue)
        return self._now() + LOOK_AGAIN

    async def _follow(self, booking: Booking, night: Night) -> float:
        now = self._now()
        await self._step(booking, partial(steps.followed, night=night, now=now))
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
            user_ids=tuple(dict.fromkeys(invited)),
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

    async def _send(self, booking: Booking, venue: Venue) -> float:
        """Send one thing that is owed. Gives when to look again."""
        now, listing = self._now(), booking.listing
        is_stale = steps.is_listing_stale(booking)
        is_unlisted = not (booking.stopped or (listing and listing.is_settled))
        is_unlisted &= now < booking.starts_at - TAKEN_FOR
        if not (booking.notices or is_stale or (is_unlisted and venue.can_list)):
            return now + LOOK_AT_PERMISSIONS if is_unlisted else inf
        if booking.taken_until and now < booking.taken_until:
            return booking.taken_until
        taken = replace(booking, taken_until=now + TAKEN_FOR)
        if not (booking.notices or is_stale):
            taken = replace(taken, listing=Listing(booking.starts_at))
        if await self._step(booking, lambda _: taken):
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


def _stage(night: Night) -> object:
    return night.phase, night.reach, night.is_unposted
