"""The parts of the running bot, put together."""

from collections.abc import Callable
from functools import cache, partial
from math import inf
from random import Random

import discord
from cachetools import LRUCache, TTLCache

from bot.discord_app.backlog import Backlog
from bot.discord_app.clock import DiscordClock
from bot.discord_app.forgetting import Forgetting
from bot.discord_app.messages.activity import Activity
from bot.discord_app.messages.bookings import BookedServers
from bot.discord_app.messages.budget import Budget
from bot.discord_app.messages.champion_roles import ChampionRoles
from bot.discord_app.messages.channels import Access, Channels
from bot.discord_app.messages.daily_posts import DailyPosts
from bot.discord_app.messages.month_posts import MonthPosts
from bot.discord_app.messages.requests import Undelivered, delivered
from bot.discord_app.messages.sync.drawing import Drawing
from bot.discord_app.messages.sync.live import Dependencies
from bot.discord_app.messages.sync.looks import Subject
from bot.discord_app.messages.sync.owner import MessageOwner
from bot.discord_app.messages.sync.reports import Report
from bot.discord_app.restoring import pass_over_old_posts
from bot.nights.bookings.clock import BookingClock
from bot.nights.bookings.service import BookingService
from bot.nights.conductor import Conductor
from bot.nights.contacts import Contacts
from bot.nights.saving import STORAGE
from bot.store import bookings, guilds
from bot.store.rows import DIRECT_MESSAGES, GuildSettings, Shards
from bot.store.store import Store
from bot.tables.computer_pool import ComputerPool
from bot.tables.forgetting import lapsing_marks
from bot.tables.reviews import Reviews
from bot.tables.scheduler import Scheduler
from bot.tables.service import Service, despite_outage
from bot.tables.steps import play
from bot.tables.table import Reach, Table
from bot.tables.table_clocks import TableClocks
from bot.tables.table_service import TableService
from bot.tables.uptime import Uptime
from bot.tasks import Chores, Locks

ASK_AGAIN_AFTER = 5.0
SETTINGS_KEPT = (1000, 60)
"""For so many servers, and so many seconds."""
NAMES_NOTED = 10_000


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
        on_report: Callable[["App", Subject, Report], None],
        reads_chat: bool,
        in_one_server: bool,
        support_url: str | None,
    ) -> None:
        self.client = client
        self.clock = clock
        self.store = store
        self.shards = shards
        self.reads_chat = reads_chat
        self.in_one_server = in_one_server
        self.support_url = support_url
        self.chores = Chores()
        self.locks = Locks()
        """For handlers whose second tap must wait for the first."""
        self.names_noted: LRUCache[tuple[int, int], int] = LRUCache(NAMES_NOTED)
        self.activity = Activity()
        self.backlog = Backlog()
        self.channels = Channels(client, Budget(shards))
        self.computers = ComputerPool(rng)
        self.reviews = Reviews()
        self.uptime = Uptime(store, self.chores, clock.now, self._own_shards)
        self.scheduler = Scheduler(
            store, self.chores, shards, clock.now, self.uptime, clock.look_for_jump
        )
        clock.on_jump = self._check_the_time
        self.contacts = Contacts(clock.now, self.uptime)
        self.tables = TableService(store, self.chores, clock.now, rng, self.contacts.table_gaps)
        self.nights = Service(STORAGE, store, self.chores, clock.now, rng)
        self.conductor = Conductor(
            self.nights, self.tables, self.scheduler, self.chores, self.contacts
        )
        self.drawing = Drawing(
            self.tables, self.nights, self.contacts, self.reviews, reads_chat=reads_chat
        )
        report = partial(on_report, self)
        self.messages = MessageOwner(
            Dependencies(self.drawing, self.channels, self.activity, self.chores, clock.now, report)
        )
        self.tables.subscribe(self.messages.hear_commit)
        self.nights.subscribe(self.messages.hear_commit)
        TableClocks(
            self.tables,
            self.scheduler,
            self.chores,
            self.computers,
            self.uptime,
            has_channel=self._has_channel,
        )
        self.daily_posts = DailyPosts(client, self.tables, self.scheduler, self.channels)
        month_posts = MonthPosts(client, self.tables, self.scheduler, self.channels)
        self.champion_roles = ChampionRoles(client, self.tables, self.scheduler, self.channels)
        self.tables.subscribe(month_posts.hear_table)
        self.nights.subscribe(month_posts.hear_night)
        self.nights.subscribe(self.champion_roles.hear_night)
        self.bookings = BookingService(self.nights, store, self.chores, rng)
        self.booked_servers = BookedServers(client, self.channels, self.bookings.language)
        BookingClock(self.bookings, self.scheduler, self.booked_servers, self.messages.refresh)
        self.scheduler.add(lapsing_marks(self.tables))
        self.forgetting = Forgetting(
            self.tables, self.scheduler, self.chores, self.champion_roles, self.hear_of_deletion
        )
        self._settings: TTLCache[int, GuildSettings] = TTLCache(*SETTINGS_KEPT)

    async def start(self) -> None:
        """Start the clocks. Call it once Discord's time is known."""
        await self.uptime.load()
        await self.store.write(pass_over_old_posts, self.clock.now())
        # A new release of tzdata may have moved any of them.
        await self.store.write(bookings.make_all_due, self.shards, self.clock.now())
        self._tidy_up()  # there may have been a deletion while the bot was down
        self.scheduler.start()

    def _own_shards(self) -> Shards:
        return self.shards or _all_shards(self.client.shard_count or 1)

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

    def hear_of_deletion(self) -> None:
        """A deletion has changed rows past the services, and made due those that show."""
        self.tables.evict_all()
        self.nights.evict_all()
        self.bookings.evict_all()
        self._settings.clear()
        self._tidy_up()
        self.scheduler.expect(self.clock.now())

    def _tidy_up(self) -> None:
        self.forgetting.scrub_soon()
        removal = partial(self.booked_servers.remove_stray_events, self.store)
        self.chores.start(self.booked_servers, partial(despite_outage, removal, longest=inf))

    async def _has_channel(self, table: Table) -> bool:
        """No event tells of a channel that was deleted while the bot was down."""
        if table.guild_id == DIRECT_MESSAGES or table.is_private:
            return True
        if not play.is_played_alone(table):
            is_posted = table.reach is Reach.BOT
            return not is_posted or await self.channels.access(table.channel_id) is Access.OPEN
        await self.client.wait_until_ready()
        if self.client.get_guild(table.guild_id) is None:
            return table.reach is not Reach.BOT  # or else the bot has been removed
        return await self.channels.access(table.channel_id) is not Access.GONE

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
