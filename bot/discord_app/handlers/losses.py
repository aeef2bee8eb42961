"""Messages, channels and servers that go away."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.nights.steps import rounds
from bot.store import nights
from bot.store import tables as stored
from bot.store.rows import StoreUnavailable
from bot.store.store import RETRY_AFTER_OUTAGE
from bot.tables.refusals import Refused
from bot.tables.steps import play
from bot.tables.table import Cause

Query = Callable[[Connection, int], list[int]]


def messages_deleted(app: App, channel_id: int, message_ids: set[int]) -> None:
    async def check_table(table_id: int) -> None:
        app.messages.deleted(await app.tables.get(table_id), message_ids)

    async def check_night(night_id: int) -> None:
        app.messages.deleted(await app.nights.get(night_id), message_ids)

    app.activity.deleted(message_ids)
    _for_each(app, stored.open_in_channel, channel_id, check_table)
    _for_each(app, nights.open_in_channel, channel_id, check_night)


def channel_lost(app: App, channel_id: int) -> None:
    _for_each(app, stored.open_in_channel, channel_id, partial(_close, app))
    _for_each(app, nights.open_in_channel, channel_id, partial(_end_night, app))


def server_lost(app: App, guild_id: int) -> None:
    _for_each(app, stored.open_in_guild, guild_id, partial(_close, app))
    _for_each(app, nights.open_in_guild, guild_id, partial(_end_night, app))


async def _close(app: App, table_id: int) -> None:
    await app.tables.change(table_id, partial(play.call_off, cause=Cause.UNREACHABLE))


async def _end_night(app: App, night_id: int) -> None:
    await app.nights.change(night_id, rounds.call_off)


def _for_each(app: App, query: Query, key: int, act: Callable[[int], Awaitable[None]]) -> None:
    async def attempt() -> None:
        try:
            for found in await app.store.read(query, key):
                with suppress(Refused):
                    await act(found)
        except StoreUnavailable:
            app.chores.later(RETRY_AFTER_OUTAGE, act, partial(app.chores.start, act, attempt))

    app.chores.start(act, attempt)
