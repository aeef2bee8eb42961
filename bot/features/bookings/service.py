"""What people do to bookings, and finding them."""

from collections.abc import Callable
from contextlib import suppress
from random import Random

from msgspec.structs import replace

from bot.features.bookings.model import Booking
from bot.features.bookings.queries import bookings as stored
from bot.features.bookings.queries.saving import STORAGE
from bot.features.bookings.steps import sign_ups
from bot.features.nights.model import Night
from bot.store import guilds
from bot.store.store import Store
from bot.tables.refusals import Refused
from bot.tables.service import Change, Service
from bot.tables.steps.lobby import Place
from bot.tables.table import Moment
from bot.tasks import BackgroundTasks


class BookingService(Service[Booking]):
    def __init__(
        self, nights: Service[Night], store: Store, background: BackgroundTasks, rng: Random
    ) -> None:
        super().__init__(STORAGE, store, background, nights.now, rng)
        self.nights = nights

    async def in_guild(self, guild_id: int) -> list[Booking]:
        """Return a server's bookings, the oldest first."""
        return await self.found(stored.in_guild, guild_id)

    async def in_channel(self, channel_id: int) -> list[Booking]:
        return await self.found(stored.in_channel, channel_id)

    async def change_seen(self, seen: Booking, step: Callable[[Booking], Booking]) -> bool:
        """Take a step unless the booking has changed since `seen`. Return whether one was taken."""
        before, after = await self.change(
            seen.id, lambda latest, _: step(latest) if latest.version == seen.version else latest
        )
        return after is not before

    async def revise(
        self, booking_id: int, step: Callable[[Booking, float], Booking]
    ) -> Change[Booking]:
        """Take a step, which is given the time, and carry it over to any open sign-up."""
        change = await self.change(booking_id, lambda latest, at: step(latest, at.now))
        await self.update_sign_up(*change)
        return change

    async def update_sign_up(self, before: Booking, after: Booking) -> None:
        if after.stopped or after.next_night_id != before.next_night_id:
            await self.close_sign_up(before.next_night_id)
        elif after.options != before.options:
            place = await self.place_of(after)
            with suppress(Refused):
                await self.nights.change(
                    after.next_night_id,
                    lambda night, at: sign_ups.updated(night, before, after, place, at.now),
                )

    async def close_sign_up(self, night_id: int) -> None:
        with suppress(Refused):
            await self.nights.change(night_id, sign_ups.closed)

    async def note_missed_role(self, channel_id: int) -> None:
        """Record Discord's report that a sign-up in this channel pinged only part of its role."""

        def with_reason(night: Night, _: Moment) -> Night:
            if not night.invitation or night.invitation.has_lost_role:
                return night
            return replace(night, invitation=replace(night.invitation, has_lost_role=True))

        for booking in await self.in_channel(channel_id):
            if booking.role and (night := await self.night(booking.next_night_id)):
                await self.nights.change(night.id, with_reason)
                if booking.role_missed_on != booking.day:
                    await self.change(booking.id, lambda it, _: replace(it, role_missed_on=it.day))

    async def place_of(self, booking: Booking) -> Place:
        """Return where the booking's next night is held."""
        settings = await self.store.read(guilds.settings, booking.guild_id)
        ids = booking.next_night_id, booking.guild_id, booking.channel_id
        return Place(*ids, settings, language=settings.language or booking.language)

    async def language(self, booking: Booking) -> str:
        return (await self.place_of(booking)).language

    async def night(self, night_id: int) -> Night | None:
        with suppress(Refused):
            return await self.nights.load(night_id)
        return None
