"""How bookings join the bot."""

from collections.abc import Callable, Mapping
from functools import partial
from typing import ClassVar

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.discord_app.feature import ButtonHandler, Feature, SlashCommand, Take
from bot.features.bookings import commands
from bot.features.bookings.handlers import booking, changing, events, pages, skipping
from bot.features.bookings.handlers.clock import BookingClock
from bot.features.bookings.handlers.servers import BookedServers
from bot.features.bookings.queries import bookings, saving
from bot.features.bookings.screens.help import HELP
from bot.features.bookings.service import BookingService
from bot.features.bookings.verbs import BookingVerb
from bot.features.nights.service import NightService


class Bookings(Feature):
    buttons: ClassVar[Mapping[str, ButtonHandler]] = {
        BookingVerb.BOOK: booking.take_answer,
        BookingVerb.ADD: booking.take_answer,
        BookingVerb.MOVE: booking.take_answer,
        BookingVerb.LIST: pages.list_pressed,
        BookingVerb.PAGE: pages.page_pressed,
        BookingVerb.REMIND: pages.remind,
        BookingVerb.STOP_REMINDING: pages.stop_reminding,
        BookingVerb.CHANGE: changing.ask,
        BookingVerb.CHANGE_NOW: changing.take_choice,
        BookingVerb.CHANGE_TYPED: changing.take_typed,
        BookingVerb.CHANGE_ROLE: changing.take_role,
        BookingVerb.SKIP: skipping.skip,
        BookingVerb.SKIP_TOO: skipping.skip,
        BookingVerb.UNDO_SKIP: skipping.undo,
        BookingVerb.CANCEL: skipping.ask_to_cancel,
        BookingVerb.CANCEL_NOW: skipping.cancel,
    }
    events: ClassVar[Mapping[str, Callable[..., None]]] = {
        "on_message": events.check_role_ping,
        "on_raw_message_edit": events.message_edited,
        "on_scheduled_event_delete": events.event_deleted,
        "on_scheduled_event_update": events.event_updated,
    }
    help = HELP

    def commands(self, app: App, take: Take) -> list[SlashCommand]:
        return [commands.schedule_command(take)]

    def build(self, app: App) -> None:
        service = BookingService(app.part(NightService), app.store, app.background, app.rng)
        servers = BookedServers(app.client, app.channels, service.language)
        BookingClock(app, app.add_part(service), app.add_part(servers))

    async def start(self, app: App) -> None:
        """Make every booking due, since an update of tzdata may have moved any of them."""
        await app.store.write(bookings.DOCUMENTS.make_due, app.shards, app.clock.now())

    async def place_lost(self, app: App, place_id: int, *, is_server: bool) -> None:
        if not is_server:  # the bot may yet be invited back to a server
            await events.channel_lost(app, place_id)

    def tidy_up(self, app: App) -> None:
        servers = app.part(BookedServers)
        app.soon(partial(servers.remove_stray_events, app.store), key=servers)

    def backup_restored(self, connection: Connection, now: float) -> None:
        saving.catch_up_after_restore(connection, now)
