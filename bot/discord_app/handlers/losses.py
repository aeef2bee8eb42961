"""Messages, channels and servers that go away."""

from contextlib import suppress
from functools import partial

from bot.discord_app.app import App
from bot.discord_app.feature import Feature
from bot.discord_app.messages.sync.subjects import Subject
from bot.store import servers, tables
from bot.tables.refusals import Refused
from bot.tables.steps import play
from bot.tables.table import Cause


def messages_deleted(app: App, channel_id: int, message_ids: set[int]) -> None:
    async def check() -> None:
        shown: list[Subject] = [*await app.tables.found(tables.open_in_channel, channel_id)]
        for feature in app.parts(Feature):
            shown += await feature.shown_in(app, channel_id)
        for subject in shown:
            app.messages.deleted(subject, message_ids)

    if not all(map(app.foot.was_deleted, message_ids)):  # or else the bot deleted them itself
        app.foot.deleted(message_ids)
        app.soon(check)


def place_lost(app: App, place_id: int, *, is_server: bool = False) -> None:
    async def close() -> None:
        query = tables.open_in_guild if is_server else tables.open_in_channel
        for table_id in await app.store.read(query, place_id):
            with suppress(Refused):
                await app.tables.change(table_id, partial(play.call_off, cause=Cause.UNREACHABLE))
        for feature in app.parts(Feature):
            await feature.place_lost(app, place_id, is_server=is_server)

    app.soon(close)


def note_servers(app: App) -> None:
    """Record which servers have come and gone, even while the bot was down."""

    async def attempt() -> None:
        known = await app.store.read(servers.joined, app.shards)
        present = {guild.id for guild in app.client.guilds}
        if present != known and app.client.is_ready():
            await app.store.write(servers.note, present - known, None)
            await app.store.write(servers.note, known - present, app.clock.now())

    app.soon(attempt, key=note_servers)
