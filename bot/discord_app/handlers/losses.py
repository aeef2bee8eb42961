"""Messages, channels and servers that go away."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.store import tables as stored
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import Refused
from bot.tables.steps import play
from bot.tables.table import Cause

RETRY_AFTER_OUTAGE = 2.0

Query = Callable[[Connection, int], list[int]]


def messages_deleted(app: App, channel_id: int, message_ids: set[int]) -> None:
    async def check(table_id: int) -> None:
        app.messages.deleted(await app.tables.get(table_id), message_ids)

    app.activity.deleted(message_ids)
    _for_each_table(app, stored.open_in_channel, channel_id, check)


def channel_lost(app: App, channel_id: int) -> None:
    _for_each_table(app, stored.open_in_channel, channel_id, partial(_close, app))


def server_lost(app: App, guild_id: int) -> None:
    _for_each_table(app, stored.open_in_guild, guild_id, partial(_close, app))


async def _close(app: App, table_id: int) -> None:
    await app.tables.change(table_id, partial(play.call_off, cause=Cause.UNREACHABLE))


def _for_each_table(
    app: App, query: Query, key: int, act: Callable[[int], Awaitable[None]]
) -> None:
    async def attempt() -> None:
        try:
            for table_id in await app.store.read(query, key):
                with suppress(Refused):
                    await act(table_id)
        except StoreUnavailable:
            app.chores.later(RETRY_AFTER_OUTAGE, act, partial(app.chores.start, act, attempt))

    app.chores.start(act, attempt)
