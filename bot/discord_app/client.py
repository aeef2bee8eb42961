"""The gateway connection, and the events that matter to a table."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf
from random import Random, SystemRandom

import discord
from discord import app_commands
from sqlalchemy import Connection, Engine

from bot.config import Settings
from bot.discord_app import routes
from bot.discord_app.app import App, now
from bot.discord_app.chat import Chat
from bot.discord_app.commands import all_commands
from bot.discord_app.desk import Desk
from bot.discord_app.painter import persistently
from bot.discord_app.registration import register
from bot.discord_app.reply import Reply
from bot.discord_app.wire import Wire
from bot.store import tables as stored
from bot.store.rows import Shards
from bot.store.store import Store
from bot.tables.refusals import Refused, Why

log = logging.getLogger(__name__)

FINISH_WITHIN = 3.0
"""Seconds that work in hand is given when the bot is told to stop."""
_FROM_A_SCREEN = (discord.InteractionType.component, discord.InteractionType.modal_submit)


class GameNight(discord.AutoShardedClient):
    def __init__(
        self, settings: Settings, engine: Engine, *, reads_chat: bool, rng: Random | None = None
    ) -> None:
        super().__init__(
            intents=discord.Intents(guilds=True, messages=True, message_content=reads_chat),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
        )
        # Every edit comes back as an event, our own included, and none is of any use here.
        self._connection.parsers["MESSAGE_UPDATE"] = lambda _: None
        self._connected_at: dict[int, float] = {}
        self._settings = settings
        shards = Shards(self.shard_count, settings.shard_ids) if settings.shard_ids else None
        self.app = App(
            Wire(self),
            Store(engine),
            rng or SystemRandom(),
            shards,
            self._online_since,
            reads_chat=reads_chat,
        )
        self._desk = Desk(self.app)
        self._chat = Chat(self.app, reads_chat=reads_chat)
        # Installed for a user, the commands would be offered where the bot is absent.
        installs = app_commands.AppInstallationType(guild=True)
        self.tree = app_commands.CommandTree(self, allowed_installs=installs)
        self.tree.error(self._on_unknown_command)
        for command in all_commands(self._desk):
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        assert self.user is not None
        await self._chat.start(self.user.id)
        if 0 in (self._settings.shard_ids or (0,)):  # once, however many processes there are
            await register(self.tree, self._settings.guild_id)
        self.app.timekeeper.start()

    async def finish(self) -> None:
        """Take no more work, let what is in hand finish, then let go of everything."""
        self.app.timekeeper.stop()
        with suppress(TimeoutError):
            async with asyncio.timeout(FINISH_WITHIN):
                await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
                await self.app.chores.finish()
        await self.close()
        await self.app.close()

    def _online_since(self, guild_id: int) -> float:
        return self._connected_at.get((guild_id >> 22) % (self.shard_count or 1), inf)

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected_at[shard_id] = now()

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected_at.pop(shard_id, None)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _FROM_A_SCREEN:
            self._desk.take(interaction, routes.route)

    async def _on_unknown_command(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        async def refuse(app: App, reply: Reply) -> None:
            raise Refused(Why.UNKNOWN_BUTTON)

        log.warning("A command could not be read: %s", error)
        self._desk.take(interaction, refuse)

    async def on_message(self, message: discord.Message) -> None:
        if self._chat.listens_to(message) and self._desk.is_new(message.id):
            self.app.chores.start(message, partial(self._chat.hear, message))

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        await persistently(partial(self._repost, event.channel_id, {event.message_id}))

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        await persistently(partial(self._repost, event.channel_id, event.message_ids))

    async def _repost(self, channel_id: int, deleted: set[int]) -> None:
        for table_id in await self.app.store.read(stored.open_in_channel, channel_id):
            with suppress(Refused):
                if (await self.app.keeper.get(table_id)).message_id in deleted:
                    self.app.painter.repost(table_id)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        await self._close_tables(stored.open_in_channel, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        await self._close_tables(stored.open_in_channel, event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            await self._close_tables(stored.open_in_channel, event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        await self._close_tables(stored.open_in_guild, guild.id)

    async def _close_tables(self, query: Callable[[Connection, int], list[int]], key: int) -> None:
        async def attempt() -> None:
            for table_id in await self.app.store.read(query, key):
                await self.app.painter.close(table_id)

        await persistently(attempt)
