"""The gateway connection. It passes each event that matters to its handler."""

import asyncio
import logging
from contextlib import suppress
from functools import partial
from random import Random, SystemRandom

import discord
from discord import app_commands
from sqlalchemy import Engine

from bot.config import Settings
from bot.discord_app.app import App
from bot.discord_app.clock import DiscordClock
from bot.discord_app.commands import all_commands, registration
from bot.discord_app.commands.translator import Translator
from bot.discord_app.handlers import losses, managing, reports
from bot.discord_app.handlers.chat import Chat
from bot.discord_app.messages import rendering, requests
from bot.discord_app.messages.answer import Answer
from bot.discord_app.portal_checks import STARTS_KEPT
from bot.discord_app.router import Router, press
from bot.store import processes
from bot.store.processes import Process
from bot.store.rows import Shards, StoreUnavailable
from bot.store.store import Store
from bot.tables.refusals import Refused, Why

log = logging.getLogger(__name__)

FINISH_WITHIN = 3.0
"""Seconds that work in hand is given when the bot is told to stop."""
_FROM_A_SCREEN = (discord.InteractionType.component, discord.InteractionType.modal_submit)


def shards_of(settings: Settings) -> Shards | None:
    """None for a process that runs them all."""
    count, ids = settings.shard_count, settings.shard_ids
    return Shards(count, ids) if count and ids else None


class GameNight(discord.AutoShardedClient):
    def __init__(
        self,
        settings: Settings,
        engine: Engine,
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
            on_report=reports.hear,
            reads_chat=reads_chat,
            in_one_server=settings.guild_id is not None,
            support_url=settings.support_url,
        )
        self._router = Router(self.app)
        self._chat = Chat(self.app)
        self.tree = app_commands.CommandTree(self)
        self.tree.error(self._on_unknown_command)
        for command in all_commands(self._router):
            self.tree.add_command(command)

    async def setup_hook(self) -> None:
        await self._chat.start()
        await self.tree.set_translator(Translator())
        # Discord may keep this waiting for minutes, and the commands that it has work meanwhile.
        self.app.chores.start(self.tree, self._register)
        await self.app.start()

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
        """Discord resets a token that uses all of a day's identifies.

        discord.py gives up on a long wait, and then comes here again.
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
        """Whether every shard is connected, and the clocks are running."""
        return self.is_connected and await self.app.scheduler.is_on_time()

    async def finish(self) -> None:
        """Take no more work, let what is in hand finish, then let go of everything."""
        self.app.scheduler.stop()
        for shard_id in self._connected:
            self.app.uptime.disconnected(shard_id)
        with suppress(TimeoutError):
            async with asyncio.timeout(FINISH_WITHIN):
                await asyncio.gather(*(shard.disconnect() for shard in self.shards.values()))
                await self.app.chores.finish()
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
            self._router.take(interaction, press)

    async def _on_unknown_command(
        self, interaction: discord.Interaction, error: app_commands.AppCommandError
    ) -> None:
        async def refuse(app: App, answer: Answer) -> None:
            raise Refused(Why.UNKNOWN_BUTTON)

        log.warning("A command could not be read: %s", error)
        self._router.take(interaction, refuse)

    async def on_message(self, message: discord.Message) -> None:
        self.app.clock.heard_event(message.id)
        if not message.flags.ephemeral:
            self.app.activity.posted(message.channel.id, message.id)
        self._hear(message, message.id)
        self._check_role_ping(message)

    async def on_raw_message_edit(self, event: discord.RawMessageUpdateEvent) -> None:
        if event.message.edited_at:  # a link's preview also comes as an edit
            self._hear(event.message, (event.message_id, event.message.edited_at))
        self._check_role_ping(event.message)

    def _check_role_ping(self, message: discord.Message) -> None:
        if message.flags.failed_to_mention_some_roles_in_thread and message.author == self.user:
            losses.role_not_pinged(self.app, message.channel.id)

    def _hear(self, message: discord.Message, event: object) -> None:
        if self._chat.listens_to(message) and self._router.is_new(event):
            self.app.chores.start(event, partial(self._chat.hear, message))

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

    async def on_guild_role_update(self, before: discord.Role, role: discord.Role) -> None:
        if (before.permissions, before.position) != (role.permissions, role.position):
            self._review_role(role.guild)

    async def on_guild_channel_update(
        self, before: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
    ) -> None:
        if before.overwrites != channel.overwrites:
            self._review_role(channel.guild)

    async def on_guild_channel_create(self, channel: discord.abc.GuildChannel) -> None:
        if channel.overwrites:
            self._review_role(channel.guild)

    async def on_member_update(self, before: discord.Member, member: discord.Member) -> None:
        if member == self.user and before.roles != member.roles:
            self._review_role(member.guild)

    def _review_role(self, guild: discord.Guild) -> None:
        self.app.chores.start(guild, partial(managing.review_role, self.app, guild.id))

    async def on_scheduled_event_delete(self, event: discord.ScheduledEvent) -> None:
        if self.user and event.creator_id == self.user.id:
            losses.event_deleted(self.app, event.guild_id, event.id)

    async def on_scheduled_event_update(self, _: object, event: discord.ScheduledEvent) -> None:
        if event.status is discord.EventStatus.cancelled:
            await self.on_scheduled_event_delete(event)

    async def on_guild_remove(self, guild: discord.Guild) -> None:
        losses.place_lost(self.app, guild.id, is_server=True)
        losses.note_servers(self.app)

    async def on_guild_join(self, guild: discord.Guild) -> None:
        losses.note_servers(self.app)

    async def on_ready(self) -> None:
        losses.note_servers(self.app)
