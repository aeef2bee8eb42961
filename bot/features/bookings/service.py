"""What people do to bookings, and finding them."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from bot.features.bookings import steps
from bot.features.bookings.model import Booking
from bot.features.bookings.queries import bookings as stored
from bot.features.bookings.queries.saving import STORAGE
from bot.features.nights.model import Night
from bot.features.nights.steps import rounds
from bot.store import guilds
from bot.store.store import Store
from bot.tables.refusals import Refused
from bot.tables.service import Service
from bot.tables.table import Moment
from bot.tasks import BackgroundTasks, Locks


class BookingService(Service[Booking]):
    def __init__(
        self, nights: Service[Night], store: Store, background: BackgroundTasks, rng: Random
    ) -> None:
        super().__init__(STORAGE, store, background, nights.now, rng)
        self.nights = nights
        self._by_channel = Locks()

    async def in_guild(self, guild_id: int) -> list[Booking]:
        """Return a server's bookings, the oldest first."""
        return await self.found(stored.in_guild, guild_id)

    async def in_channel(self, channel_id: int) -> list[Booking]:
        return await self.found(stored.in_channel, channel_id)

    async def book(self, new: Booking) -> Booking:
        """Add a booking, or update the one at that slot. Raise Refused if the server is full."""
        async with self._by_channel[new.channel_id]:
            for old in await self.in_channel(new.channel_id):
                if old.options.slot == new.options.slot and not old.stopped:
                    return (await self.change(old.id, lambda b, _: steps.rebooked(b, new))).after
            return await self.add(new)

    async def change_seen(self, seen: Booking, step: Callable[[Booking], Booking]) -> bool:
        """Take a step unless the booking has changed since `seen`. Return whether one was taken."""
        before, after = await self.change(
            seen.id, lambda latest, _: step(latest) if latest.version == seen.version else latest
        )
        return after is not before

    async def drop_night(
        self, booking_id: int, step: Callable[[Booking, Moment], Booking]
    ) -> Booking:
        """Take a step that gives up the next night, and close its sign-up if that is open."""
        before, after = await self.change(booking_id, step)
        if after is not before:
            await self.close_sign_up(before)
        return after

    async def close_sign_up(self, booking: Booking) -> None:
        def close(night: Night, at: Moment) -> Night:
            return night if night.rounds or night.matches else rounds.call_off(night, at)

        with suppress(Refused):
            await self.nights.change(booking.night_id(booking.day), close)

    async def note_missed_role(self, channel_id: int) -> None:
        """Record Discord's report that a sign-up in this channel pinged only part of its role."""

        def with_reason(night: Night, _: Moment) -> Night:
            if not night.invitation or night.invitation.has_lost_role:
                return night
            return replace(night, invitation=replace(night.invitation, has_lost_role=True))

        for booking in await self.in_channel(channel_id):
            if booking.role and (night := await self.night_of(booking, booking.day)):
                await self.nights.change(night.id, with_reason)
                if booking.role_missed_on != booking.day:
                    await self.change(booking.id, lambda it, _: replace(it, role_missed_on=it.day))

    async def language(self, booking: Booking) -> str:
        settings = await self.store.read(guilds.settings, booking.guild_id)
        return settings.language or booking.language

    async def night_of(self, booking: Booking, day: int) -> Night | None:
        with suppress(Refused):
            return await self.nights.load(booking.night_id(day))
        return None
