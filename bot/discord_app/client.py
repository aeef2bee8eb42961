"""The gateway connection. It passes each event that matters to its handler."""

import asyncio
import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom

import discord
from discord import app_commands
from sqlalchemy import Engine

from bot.config import Settings
from bot.discord_app.app import App
from bot.discord_app.buttons import Buttons
from bot.discord_app.clock import DiscordClock
from bot.discord_app.commands import registration
from bot.discord_app.commands.listing import all_commands
from bot.discord_app.commands.translator import Translator
from bot.discord_app.feature import Feature
from bot.discord_app.forgetting import Forgetting
from bot.discord_app.handlers import losses
from bot.discord_app.handlers.chat import Chat
from bot.discord_app.messages import heights, rendering, requests
from bot.discord_app.messages.answer import Answer
from bot.discord_app.portal_checks import STARTS_KEPT
from bot.discord_app.router import Router
from bot.store import processes
from bot.store.processes import Process
from bot.store.rows import Shards, StoreUnavailable
from bot.store.store import Store
from bot.tables.refusals import UNKNOWN_BUTTON, Refused

log = logging.getLogger(__name__)

FINISH_WITHIN = 3.0
"""Seconds that unfinished work is given when the bot is told to stop."""
_FROM_A_SCREEN = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def shards_of(settings: Settings) -> Shards | None:
    """Return this process's shards, or None if it runs them all."""
    count, ids = settings.shard_count, settings.shard_ids
    return Shards(count, ids) if count and ids else None


class GameNight(discord.AutoShardedClient):
    def __init__(
        self,
        settings: Settings,
        engine: Engine,
        features: Sequence[Feature],
        *,
        reads_chat: bool,
        rng: Random | None = None,
        process: Process | None = None,
    ) -> None:
        clock = DiscordClock()
        self.tracing = requests.tracing(clock.heard_date)
        super().__init__(
            intents=discord.Intents(
                guilds=True, messages=True, guild_scheduled_events=True, message_content=reads_chat
            ),
            allowed_mentions=discord.AllowedMentions.none(),
            max_messages=None,
            shard_count=settings.shard_count,
            shard_ids=list(settings.shard_ids) if settings.shard_ids else None,  # type: ignore[arg-type]
            http_trace=self.tracing,
        )
        self._connected: set[int] = set()
        self.has_connected = False
        self._settings = settings
        self._process = process
        self.app = App(
            self,
            clock,
            Store(engine),
            rng or SystemRandom(),
            shards_of(settings),
            features=features,
            reads_chat=reads_chat,
            in_one_server=settings.guild_id is not None,
            support_url=settings.support_url,
        )
        self.app.add_part(Forgetting(self.app))
        for feature in features:
            feature.build(self.app)
            for name, listener in feature.events.items():
                self._listen(name, partial(listener, self.app))
        self._press = Buttons(features).press
        self._router = Router(self.app)
        self._chat = Chat(self.app)
        self.tree = app_commands.CommandTree(self)
        self.tree.error(self._on_unknown_command)
        for command in all_commands(self.app, self._router.take):
            self.tree.add_command(command)

    def _listen(self, name: str, listener: Callable[..., None]) -> None:
        """Add a listener for an event. A client has one method for each, so chain them."""
        earlier = getattr(self, name, None)

        async def on_event(*arguments: object) -> None:
            if earlier:
                await earlier(*arguments)
            listener(*arguments)

        on_event.__name__ = name
        self.event(on_event)

    async def setup_hook(self) -> None:
        await self._chat.start()
        await self.tree.set_translator(Translator())
        # Discord may delay this for minutes. The commands that it already has work meanwhile.
        self.app.background.start(self.tree, self._register)
        for feature in self.app.parts(Feature):
            await feature.start(self.app)
        await self.app.start()
        self.app.part(Forgetting).tidy_up()  # there may have been a deletion while the bot was down

    async def _register(self) -> None:
        guild_id = self._settings.guild_id
        if 0 in (self._settings.shard_ids or (0,)):  # once, however many processes there are
            ids = await registration.register(self.tree, guild_id, self.app.store)
        else:
            ids = await registration.wait_for_ids(self.tree, guild_id)
        rendering.command_ids.update(ids)

    async def before_identify_hook(self, shard_id: int | None, *, initial: bool = False) -> None:
        await self._wait_for_a_start()
        if self._process and self.app.shards:  # discord.py spaces out one process's shards only
            with suppress(StoreUnavailable):
                turn = await self.app.store.write(processes.take_turn_to_identify, self._process)
                return await asyncio.sleep(turn)
        return await super().before_identify_hook(shard_id, initial=initial)

    async def _wait_for_a_start(self) -> None:
        """Wait if few of today's identifies are left: Discord resets a token that uses them all.

        If the wait is long, discord.py gives up on it and then calls this again.
        """
        # Shielded, as a request that is cancelled during a rate limit blocks all later ones.
        starts = await asyncio.shield(self.fetch_session_start_limits())
        if starts.remaining <= STARTS_KEPT:
            log.warning("Only %d of today's connections are left. Waiting.", starts.remaining)
            await asyncio.sleep(starts.reset_after / 1000)

    @property
    def is_connected(self) -> bool:
        return self.is_ready() and self._connected == self.shards.keys()

    async def is_well(self) -> bool:
        """Say whether every shard is connected and the clocks are running."""
        return self.is_connected and await self.app.scheduler.is_on_time()

    async def finish(self) -> None:
        """Take no more work, let what is under way finish, then close everything."""
        self.app.scheduler.stop()
        for shard_id in self._connected:
            self.app.uptime.disconnected(shard_id)
        with suppress(TimeoutError):
            async with asyncio.timeout(FINISH_WITHIN):
                await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
                await self.app.background.finish()
        await self.close()
        self.app.close()

    async def on_shard_connect(self, shard_id: int) -> None:
        self._connected.add(shard_id)
        self.app.uptime.connected(shard_id)
        self.has_connected = True

    on_shard_resumed = on_shard_connect

    async def on_shard_disconnect(self, shard_id: int) -> None:
        self._connected.discard(shard_id)
        self.app.uptime.disconnected(shard_id)

    async def on_interaction(self, interaction: discord.Interaction) -> None:
        if interaction.type in _FROM_A_SCREEN:
            self._router.take(interaction, self._press)

    async def _on_unknown_command(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        async def refuse(app: App, answer: Answer) -> None:
            raise Refused(UNKNOWN_BUTTON)

        log.warning("A command could not be read: %s", error)
        self._router.take(interaction, refuse)

    async def on_message(self, message: discord.Message) -> None:
        self.app.clock.heard_event(message.id)
        if not message.flags.ephemeral:
            author_id = None if message.author == self.user else message.author.id
            height = heights.of_message(message)
            self.app.foot.heard(message.channel.id, message.id, height, author_id)
        self._hear(message, message.id)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if event.message.edited_at:  # a link's preview also comes as an edit
            self._hear(event.message, (event.message_id, event.message.edited_at))

    def _hear(self, message: discord.Message, event: object) -> None:
        if self._chat.listens_to(message) and self._router.is_new(event):
            self.app.background.start(event, partial(self._chat.hear, message))

    async def on_raw_message_delete(self, event: discord.RawMessageDeleteEvent) -> None:
        losses.messages_deleted(self.app, event.channel_id, {event.message_id})

    async def on_raw_bulk_message_delete(self, event: discord.RawBulkMessageDeleteEvent) -> None:
        losses.messages_deleted(self.app, event.channel_id, event.message_ids)

    async def on_guild_channel_delete(self, channel: discord.abc.GuildChannel) -> None:
        losses.place_lost(self.app, channel.id)

    async def on_raw_thread_delete(self, event: discord.RawThreadDeleteEvent) -> None:
        losses.place_lost(self.app, event.thread_id)

    async def on_raw_thread_update(self, event: discord.RawThreadUpdateEvent) -> None:
        if event.data["thread_metadata"].get("locked"):
            losses.place_lost(self.app, event.thread_id)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        losses.place_lost(self.app, guild.id, is_server=True)
        losses.note_servers(self.app)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        losses.note_servers(self.app)

    async def on_ready(self) -> None:
        losses.note_servers(self.app)
