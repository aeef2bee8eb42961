"""Each server's post about the new daily board: once a day, whatever crashes or restarts."""

import asyncio
import logging

import discord

from bot.discord_app import custom_ids
from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.channels import Channels
from bot.discord_app.messages.requests import Undelivered
from bot.locales import language_for
from bot.screens import daily as screens
from bot.store import daily_posts as stored
from bot.store import guilds
from bot.store.rows import GuildSettings
from bot.tables.daily import day_of
from bot.tables.scheduler import Duty, Scheduler
from bot.tables.steps.deadlines import DAY
from bot.tables.table_service import TableService, prepare
from games.registry import DAILY

log = logging.getLogger(__name__)

AFTER_MIDNIGHT = 200
"""Seconds in which the last of yesterday's attempts end, and before which it would spoil them."""
RETRY_AFTER = 60.0
"""Also how long a post belongs to the process that took it."""
AWAIT_SERVER = 5.0
AWAIT_ATTEMPTS = 5.0
"""Longer than the clocks put off a deadline after an interruption."""
AT_ONCE = 20
"""So that a post is taken only shortly before the budget has room for it."""
CLOCK_ERROR = 5.0


def _due_on(day: int) -> float:
    return day * DAY + AFTER_MIDNIGHT


class DailyPosts:
    def __init__(
        self, client: discord.Client, tables: TableService, scheduler: Scheduler, channels: Channels
    ) -> None:
        self._client = client
        self._store, self._now = tables.store, tables.now
        self._scheduler = scheduler
        self._channels = channels
        self._places = asyncio.Semaphore(AT_ONCE)
        scheduler.add(Duty(stored.soonest, self._wake, stored.postpone, may_queue=True))

    async def turn_on(self, guild_id: int) -> None:
        """The first post is tomorrow's."""
        today = day_of(self._now())
        await self._store.write(stored.turn_on, guild_id, today, _due_on(today + 1))
        self._scheduler.expect(_due_on(today + 1))

    async def _wake(self, guild_id: int) -> float | None:
        await self._client.wait_until_ready()  # until then it is in no server
        async with self._places:
            settings = await self._store.read(guilds.settings, guild_id)
            if settings.daily_channel is None:
                await self._store.write(stored.turn_off, guild_id)
                return None
            now = self._now()
            day, guild = day_of(now), self._client.get_guild(guild_id)
            # An earlier day's post is dropped. A server that is out of reach is waited for.
            due = now + AWAIT_SERVER if guild and guild.unavailable else _due_on(day)
            soon = now + AWAIT_ATTEMPTS
            if due <= now and await self._store.read(stored.awaits_attempts, guild_id, day, soon):
                due = soon
            if now < due:
                await self._store.write(stored.postpone, guild_id, due)
                return due
            claim = await self._store.write(stored.claim, guild_id, day, now, now + RETRY_AFTER)
            if claim is None or not await self._is_settled(guild_id, settings, day, claim):
                return now + RETRY_AFTER
            await self._store.write(stored.postpone, guild_id, _due_on(day + 1))
            return _due_on(day + 1)

    async def _is_settled(
        self, guild_id: int, settings: GuildSettings, day: int, claim: stored.Claim
    ) -> bool:
        """Post, if there is cause and a way to. False if it is worth another try."""
        guild = self._client.get_guild(guild_id)
        channel_id, news = settings.daily_channel, claim.news
        if guild is None or channel_id is None or news is None:
            return True
        for language in {find.language for find in news.finds}:
            await prepare(DAILY, {"language": language})
        language = language_for(settings.language or guild.preferred_locale.value)
        try:
            if claim.tried_at is None or not await self._arrived(channel_id, day, claim.tried_at):
                async with self._channels.request(channel_id, Priority.BACKGROUND) as request:
                    await request.post(
                        screens.post(day, news), language, f"daily{guild_id:x}{day:x}"
                    )
        except Undelivered as failure:
            log.warning("The daily post in server %d was not delivered: %s", guild_id, failure)
            return not failure.may_pass
        return True

    async def _arrived(self, channel_id: int, day: int, tried_at: float) -> bool:
        """Discord remembers a nonce for only a few minutes, and the bot may be down for longer."""
        async with self._channels.request(channel_id, Priority.BACKGROUND) as request:
            posted = await request.own_posts(since=tried_at - CLOCK_ERROR)
        wanted = custom_ids.encode(screens.play_button(day).action)
        return any(
            getattr(button, "custom_id", None) == wanted
            for message in posted
            for row in message.components
            for button in getattr(row, "children", ())
        )
