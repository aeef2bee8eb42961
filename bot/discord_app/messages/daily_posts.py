"""Each server's post about the new daily board."""

from typing import Any

from sqlalchemy import Row

from bot.discord_app.messages.server_jobs import ServerJob
from bot.screens import daily as screens
from bot.store import daily_posts as stored
from bot.store.months import post_time
from bot.store.rows import GuildSettings
from bot.tables.daily import day_of
from bot.tables.table_service import prepare
from games.registry import DAILY


class DailyPosts(ServerJob):
    jobs = stored.JOBS

    async def turn_on(self, guild_id: int) -> None:
        """The first post is tomorrow's."""
        today = day_of(self._now())
        await self._store.write(stored.turn_on, guild_id, today, post_time(today + 1))
        self._scheduler.expect(post_time(today + 1))

    async def _do(self, job: Row[Any], settings: GuildSettings) -> float | None:
        if settings.daily_channel is None:
            await self._store.write(self.jobs.drop, job.guild_id)
            return None
        day = day_of(self._now())  # an earlier day's post is dropped
        if self._now() >= post_time(day):
            await self._tell(job, settings.daily_channel, settings, day)
            day += 1
        await self._store.write(self.jobs.begin_again, job.guild_id, post_time(day))
        return post_time(day)

    async def _tell(
        self, job: Row[Any], channel_id: int, settings: GuildSettings, day: int
    ) -> None:
        guild_id, tried_at = job.guild_id, job.tried_at
        if tried_at and day_of(tried_at) != day:
            tried_at = None
            await self._store.write(self.jobs.change, guild_id, tried_at=self._now())
        if news := await self._store.browse(stored.news, guild_id, day, job.turned_on):
            for language in {find.language for find in news.finds}:
                await prepare(DAILY, {"language": language})
            screen, nonce = screens.post(day, news), f"daily{guild_id:x}{day:x}"
            await self._post(guild_id, channel_id, screen, settings, nonce, tried_at)
