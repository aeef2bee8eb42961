"""Messages, events, channels and servers that go away."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from math import inf

from bot.discord_app.app import App
from bot.discord_app.messages.sync.looks import Subject
from bot.nights.bookings import steps as booking_steps
from bot.nights.bookings.booking import Stop
from bot.nights.night import Night
from bot.nights.steps import rounds
from bot.store import nights, servers, tables
from bot.tables.refusals import Refused
from bot.tables.service import despite_outage
from bot.tables.steps import play
from bot.tables.table import Cause


def messages_deleted(app: App, channel_id: int, message_ids: set[int]) -> None:
    async def check(subject: Subject) -> None:
        app.messages.deleted(subject, message_ids)

    app.activity.deleted(message_ids)
    _for_each_open(app, channel_id, check)


def place_lost(app: App, place_id: int, *, is_server: bool = False) -> None:
    async def close(subject: Subject) -> None:
        if isinstance(subject, Night):
            await app.nights.change(subject.id, rounds.call_off)
        else:
            await app.tables.change(subject.id, partial(play.call_off, cause=Cause.UNREACHABLE))

    async def stop_bookings() -> None:
        step = partial(booking_steps.stopped, why=Stop.CHANNEL_GONE)
        for booking in await app.bookings.in_channel(place_id):
            await app.bookings.drop_night(booking.id, lambda each, at: step(each, now=at.now))

    _for_each_open(app, place_id, close, is_server=is_server)
    _soon(app, stop_bookings)


def event_deleted(app: App, guild_id: int, event_id: int) -> None:
    async def tell() -> None:
        step = partial(booking_steps.event_deleted, event_id=event_id)
        for booking in await app.bookings.in_guild(guild_id):
            with suppress(Refused):
                await app.bookings.change(booking.id, lambda each, at: step(each, now=at.now))

    _soon(app, tell)


def role_not_pinged(app: App, channel_id: int) -> None:
    _soon(app, partial(app.bookings.note_missed_role, channel_id))


def note_servers(app: App) -> None:
    """Record which servers have come and gone, even while the bot was down."""

    async def attempt() -> None:
        known = await app.store.read(servers.joined, app.shards)
        present = {guild.id for guild in app.client.guilds}
        if present != known and app.client.is_ready():
            await app.store.write(servers.note, present - known, None)
            await app.store.write(servers.note, known - present, app.clock.now())

    app.chores.start(note_servers, partial(despite_outage, attempt, longest=inf))


def _for_each_open(
    app: App, place_id: int, act: Callable[[Subject], Awaitable[None]], *, is_server: bool = False
) -> None:
    async def attempt() -> None:
        for get, stored in ((app.tables.get, tables), (app.nights.get, nights)):
            query = stored.open_in_guild if is_server else stored.open_in_channel
            for found in await app.store.read(query, place_id):
                with suppress(Refused):
                    await act(await get(found))

    _soon(app, attempt)


def _soon(app: App, attempt: Callable[[], Awaitable[None]]) -> None:
    app.chores.start(attempt, partial(despite_outage, attempt, longest=inf))
