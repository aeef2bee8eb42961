"""The shared parts of the running bot, put together. Each feature adds its own."""

from collections.abc import Awaitable, Callable, Hashable, Mapping
from functools import cache, partial
from math import inf
from random import Random
from typing import Any, TypeVar

import discord
from cachetools import LRUCache, TTLCache
from sqlalchemy import Connection

from bot.discord_app.backlog import Backlog
from bot.discord_app.clock import DiscordClock
from bot.discord_app.handlers import reports
from bot.discord_app.messages.activity import Activity
from bot.discord_app.messages.budget import Budget
from bot.discord_app.messages.channels import Access, Channels
from bot.discord_app.messages.foot import Foot
from bot.discord_app.messages.requests import Undelivered, delivered
from bot.discord_app.messages.sync.drawing import Drawing
from bot.discord_app.messages.sync.live import Dependencies
from bot.discord_app.messages.sync.owner import MessageOwner
from bot.discord_app.messages.sync.reports import Report
from bot.discord_app.messages.sync.subjects import Presenter, Subject, SubjectT
from bot.discord_app.messages.sync.table_presenter import TablePresenter
from bot.discord_app.occasions import Occasions
from bot.store import guilds, restores
from bot.store.ids import DIRECT_MESSAGES
from bot.store.rows import GuildSettings, Shards
from bot.store.store import Store
from bot.tables.computer_pool import ComputerPool
from bot.tables.hooks import Hooks
from bot.tables.reviews import Reviews
from bot.tables.scheduler import Scheduler
from bot.tables.service import Service, despite_outage
from bot.tables.steps import play
from bot.tables.steps.lost_time import Gap
from bot.tables.table import Reach, Table
from bot.tables.table_clocks import TableClocks
from bot.tables.table_service import TableService
from bot.tables.uptime import Uptime
from bot.tasks import BackgroundTasks, Locks

ASK_AGAIN_AFTER = 5.0
SETTINGS_KEPT = (1000, 60)
"""Settings are cached for this many servers, and for this many seconds."""
NAMES_NOTED = 10_000

T = TypeVar("T")


@cache
def _all_shards(total: int) -> Shards:
    return Shards(total, tuple(range(total)))


class App:
    def __init__(
        self,
        client: discord.Client,
        clock: DiscordClock,
        store: Store,
        rng: Random,
        shards: Shards | None,
        *,
        features: Hooks,
        reads_chat: bool,
        in_one_server: bool,
        support_url: str | None,
    ) -> None:
        self.client = client
        self.rng = rng
        self.clock = clock
        self.store = store
        self.shards = shards
        self.reads_chat = reads_chat
        self.in_one_server = in_one_server
        self.support_url = support_url
        self.background = BackgroundTasks()
        self.locks = Locks()
        """Handlers take these locks where a second tap must wait for the first."""
        self.names_noted: LRUCache[tuple[int, int], int] = LRUCache(NAMES_NOTED)
        self.activity = Activity(clock.now)
        self.foot = Foot(clock.now)
        self.backlog = Backlog()
        self.channels = Channels(client, Budget(shards))
        self.computers = ComputerPool(rng)
        self.reviews = Reviews()
        self.uptime = Uptime(store, self.background, clock.now, self._own_shards)
        self.scheduler = Scheduler(
            store, self.background, shards, clock.now, self.uptime, clock.look_for_jump
        )
        clock.on_jump = self._check_the_time
        self.occasions = Occasions()
        self.tables = TableService(store, self.background, clock.now, rng, self._gaps, features)
        self.drawing = Drawing(self.occasions)
        self.messages = MessageOwner(
            Dependencies(
                self.drawing,
                self.channels,
                self.activity,
                self.foot,
                self.background,
                clock.now,
                self._report,
            )
        )
        self._parts: list[object] = [*features, self.tables]
        self._hears_reports: dict[type[Subject], Callable[[Any, Report], None]] = {}
        presenter = TablePresenter(self.tables.get, self.occasions)
        self.show(Table, presenter, partial(reports.hear, self.tables, self.background))
        self.tables.subscribe(self.messages.hear_commit)
        TableClocks(
            self.tables,
            self.scheduler,
            self.background,
            self.computers,
            self.uptime,
            has_channel=self._has_channel,
        )
        self._settings: TTLCache[int, GuildSettings] = TTLCache(*SETTINGS_KEPT)

    def add_part(self, part: T) -> T:
        """Keep something that a feature has built, such as a service, for its handlers to find."""
        self._parts.append(part)
        return part

    def part(self, kind: type[T]) -> T:
        return next(each for each in self._parts if isinstance(each, kind))

    def parts(self, kind: type[T]) -> list[T]:
        """Return every part of this kind. Features are parts too, in the order of their list."""
        return [each for each in self._parts if isinstance(each, kind)]

    def show(
        self,
        kind: type[SubjectT],
        presenter: Presenter[SubjectT],
        on_report: Callable[[SubjectT, Report], None],
    ) -> None:
        """Let the messages show a kind of subject. `on_report` hears what becomes of them."""
        self.drawing.add(kind, presenter)
        self._hears_reports[kind] = on_report

    def _report(self, subject: Subject, report: Report) -> None:
        self._hears_reports[type(subject)](subject, report)

    async def start(self) -> None:
        """Start the clocks. Call it once Discord's time is known."""

        def after_any_restore(connection: Connection, now: float) -> None:
            # Use the time of this start: the restore had only the host's clock, which may be wrong.
            if restores.take_mark(connection):
                for feature in self.tables.hooks:
                    feature.backup_restored(connection, now)

        await self.uptime.load()
        await self.store.write(after_any_restore, self.clock.now())
        self.scheduler.start()

    def _gaps(self, table: Table) -> list[Gap] | None:
        if not self.uptime.is_connected(table.guild_id):
            return None
        return self.occasions.of(table).gaps(table, self.uptime)

    def _own_shards(self) -> Shards:
        return self.shards or _all_shards(self.client.shard_count or 1)

    async def settings(self, guild_id: int) -> GuildSettings:
        if (settings := self._settings.get(guild_id)) is None:
            settings = await self.store.read(guilds.settings, guild_id)
            settings = self._settings.setdefault(guild_id, settings)
        return settings

    async def change_settings(self, guild_id: int, changes: Mapping[str, object]) -> GuildSettings:
        def change(connection: Connection, now: float) -> GuildSettings:
            settings = guilds.change(connection, guild_id, changes)
            for feature in self.tables.hooks:
                feature.settings_changed(connection, guild_id, changes, now)
            return settings

        settings = self._settings[guild_id] = await self.store.write(change, self.clock.now())
        self.scheduler.expect(self.clock.now())  # a feature may have added a job
        return settings

    def drop_caches(self) -> None:
        for service in self.parts(Service):
            service.evict_all()
        self._settings.clear()

    def soon(self, attempt: Callable[[], Awaitable[object]], key: Hashable = None) -> None:
        """Do something in the background, trying again for as long as the database is away."""
        self.background.start(key or attempt, partial(despite_outage, attempt, longest=inf))

    async def _has_channel(self, table: Table) -> bool:
        """Check the table's channel, since no event tells of one deleted while the bot was down."""
        if table.guild_id == DIRECT_MESSAGES or (table.is_private and table.terms.occasion):
            return True
        if not play.is_played_alone(table):
            is_posted = table.reach is Reach.BOT
            return not is_posted or await self.channels.access(table.channel_id) is Access.OPEN
        await self.client.wait_until_ready()
        if self.client.get_guild(table.guild_id) is None:
            return table.reach is not Reach.BOT  # or else the bot has been removed
        return await self.channels.access(table.channel_id) is not Access.GONE

    def _check_the_time(self) -> None:
        """Make a request after the host's clock jumps, since any response has Discord's time."""

        async def ask() -> None:
            try:
                await delivered(self.client.application_info())
            except Undelivered as failure:
                if failure.may_pass:  # a host that has just woken has no network yet
                    self.background.later(ASK_AGAIN_AFTER, self.clock, self._check_the_time)

        self.background.start(self.clock, ask)

    def close(self) -> None:
        self.scheduler.stop()
        self.background.cancel()
        self.computers.stop()
        self.reviews.stop()
        self.store.close()
