"""What Discord tells of a booking's channel, its entry in Events and its role."""

from contextlib import suppress
from functools import partial

import discord

from bot.discord_app.app import App
from bot.features.bookings.model import Stop
from bot.features.bookings.service import BookingService
from bot.features.bookings.steps import nights, owed
from bot.tables.refusals import Refused


async def channel_lost(app: App, channel_id: int) -> None:
    bookings = app.part(BookingService)
    for booking in await bookings.in_channel(channel_id):
        await bookings.revise(
            booking.id, lambda latest, now: nights.stopped(latest, Stop.CHANNEL_GONE, now)
        )


def event_updated(app: App, before: discord.ScheduledEvent, event: discord.ScheduledEvent) -> None:
    if event.status is discord.EventStatus.cancelled:
        event_deleted(app, event)


def event_deleted(app: App, event: discord.ScheduledEvent) -> None:
    async def tell() -> None:
        bookings = app.part(BookingService)
        for booking in await bookings.in_guild(event.guild_id):
            with suppress(Refused):
                await bookings.change(
                    booking.id, lambda latest, at: owed.event_deleted(latest, event.id, at.now)
                )

    if app.client.user and event.creator_id == app.client.user.id:
        app.soon(tell)


def message_edited(app: App, event: discord.RawMessageUpdateEvent) -> None:
    check_role_ping(app, event.message)


def check_role_ping(app: App, message: discord.Message) -> None:
    if message.flags.failed_to_mention_some_roles_in_thread and message.author == app.client.user:
        app.soon(partial(app.part(BookingService).note_missed_role, message.channel.id))
