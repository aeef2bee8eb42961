"""The parts of the running bot, put together."""

from collections.abc import Callable
from math import inf
from random import Random

import discord
from cachetools import TTLCache

from bot.discord_app.clock import DiscordClock
from bot.discord_app.messages.activity import Activity
from bot.discord_app.messages.budget import Budget
from bot.discord_app.messages.channels import Channels
from bot.discord_app.messages.daily_posts import DailyPosts
from bot.discord_app.messages.requests import Undelivered, delivered
from bot.discord_app.messages.sync.live import Means
from bot.discord_app.messages.sync.night_display import NightDisplay
from bot.discord_app.messages.sync.night_owner import NightOwner
from bot.discord_app.messages.sync.table_display import TableDisplay
from bot.discord_app.messages.sync.table_owner import TableOwner
from bot.nights.conductor import Conductor
from bot.nights.night import Night
from bot.nights.saving import STORAGE
from bot.store import guilds
from bot.store.rows import DIRECT_MESSAGES, GuildSettings, Shards
from bot.store.store import Store
from bot.tables.computer_pool import ComputerPool
from bot.tables.forgetting import lapsing_marks
from bot.tables.reviews import Reviews
from bot.tables.scheduler import Scheduler
from bot.tables.service import Service
from bot.tables.table import Reach, Table
from bot.tables.table_clocks import TableClocks
from bot.tables.table_service import TableService
from bot.tasks import Chores, Locks

ASK_AGAIN_AFTER = 5.0
SETTINGS_KEPT = (1000, 60)
"""For so many servers, and so many seconds."""


class App:
    def __init__(
        self,
        client: discord.Client,
        clock: DiscordClock,
        store: Store,
        rng: Random,
        shards: Shards | None,
        *,
        connected_since: Callable[[int], float],
        reads_chat: bool,
        in_one_server: bool,
    ) -> None:
        self.client = client
        self.clock = clock
        self.store = store
        self.reads_chat = reads_chat
        self.in_one_server = in_one_server
        self.chores = Chores()
        self.rematches = Locks()
        self.activity = Activity()
        self.channels = Channels(client, Budget(shards))
        self.computers = ComputerPool(rng)
        self.reviews = Reviews()
        self.scheduler = Scheduler(store, self.chores, shards, clock.now, clock.look_for_jump)
        clock.on_jump = self._check_the_time
        self.tables = TableService(store, self.chores, clock.now, rng)
        self.nights = Service(STORAGE, store, self.chores, clock.now, rng)
        self.conductor = Conductor(
            self.nights, self.tables, self.scheduler, self.chores, self._night_playable_since
        )
        means = (self.channels, self.activity, self.chores)
        night_display = NightDisplay(self.conductor, self.reviews, self._in_touch_since)
        self.night_messages = NightOwner(Means(self.nights, night_display, *means), self.conductor)
        display = TableDisplay(self.tables, reads_chat=reads_chat)
        self.messages = TableOwner(Means(self.tables, display, *means), self.night_messages)
        TableClocks(
            self.tables,
            self.scheduler,
            self.computers,
            playable_since=self._playable_since,
            has_channel=self._has_channel,
        )
        self.daily_posts = DailyPosts(client, self.tables, self.scheduler, self.channels)
        self.scheduler.add(lapsing_marks(self.tables))
        self._connected_since = connected_since
        self._started_at = clock.now()
        self._settings: TTLCache[int, GuildSettings] = TTLCache(*SETTINGS_KEPT)

    def online_since(self, guild_id: int) -> float:
        """Since when a click in this server would have been heard and saved."""
        return max(self._connected_since(guild_id), self.scheduler.running_since)

    def _playable_since(self, table: Table) -> float:
        since = self.online_since(table.guild_id)
        if table.night_id and table.clock and table.reach is Reach.TOKENS:
            return max(since, self.night_messages.reached_since(table.night_id) or inf)
        return since

    def _night_playable_since(self, night: Night) -> float | None:
        reached = 0.0 if night.reach is Reach.BOT else self.night_messages.reached_since(night.id)
        if reached is None:
            return None
        return min(max(reached, self.online_since(night.guild_id)), self.clock.now())

    def _in_touch_since(self, night: Night) -> float:
        by_tokens = night.reach is Reach.TOKENS and self.night_messages.reached_since(night.id)
        return by_tokens or self._started_at

    async def settings(self, guild_id: int) -> GuildSettings:
        if (settings := self._settings.get(guild_id)) is None:
            settings = await self.store.read(guilds.settings, guild_id)
            settings = self._settings.setdefault(guild_id, settings)
        return settings

    async def change_settings(self, guild_id: int, changes: dict[str, object]) -> GuildSettings:
        settings = self._settings[guild_id] = await self.store.write(
            guilds.change, guild_id, changes
        )
        return settings

    async def _has_channel(self, table: Table) -> bool:
        """No event tells of a channel that was deleted while the bot was down."""
        in_server = table.guild_id != DIRECT_MESSAGES and table.reach is Reach.BOT
        return not in_server or table.is_private or await self.channels.is_open(table.channel_id)

    def _check_the_time(self) -> None:
        """After a jump of the host's clock, any response will tell Discord's time."""

        async def ask() -> None:
            try:
                await delivered(self.client.application_info())
            except Undelivered as failure:
                if failure.may_pass:  # a host that has just woken has no network yet
                    self.chores.later(ASK_AGAIN_AFTER, self.clock, self._check_the_time)

        self.chores.start(self.clock, ask)

    def close(self) -> None:
        self.scheduler.stop()
        self.chores.cancel()
        self.computers.stop()
        self.reviews.stop()
        self.store.close()
