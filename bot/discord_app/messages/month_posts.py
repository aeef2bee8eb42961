"""Each server's post about the champions of a month that has ended."""

from typing import Any

from sqlalchemy import Row

from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.requests import unless_refused
from bot.discord_app.messages.server_jobs import ServerJob
from bot.nights.night import Night
from bot.screens.records import champions as screens
from bot.store import month_posts as stored
from bot.store import totals
from bot.store.months import month_after, month_of
from bot.store.rows import EVERYONE, GuildSettings
from bot.store.totals import Contest, Month
from bot.tables.daily import day_of
from bot.tables.table import Table


class MonthPosts(ServerJob):
    jobs = stored.JOBS

    def hear_table(self, _: Table | None, table: Table) -> None:
        if table.day is not None and table.ending:
            self._scheduler.expect(stored.due_at(table.day))

    def hear_night(self, _: Night | None, night: Night) -> None:
        if night.is_over:
            self._scheduler.expect(stored.due_at(day_of(night.touched_at)))

    async def _do(self, job: Row[Any], settings: GuildSettings) -> float:
        guild_id, month = job.guild_id, job.month
        if month is None:  # the months that ended before an upgrade are old news
            return await self._store.write(
                stored.await_end, guild_id, month_of(day_of(self._now()))
            )
        won = await self._store.browse(totals.month, guild_id, month, EVERYONE)
        nonce = f"month{guild_id:x}{month:x}"
        for channel_id in _channels(job, settings, won):
            if await self._is_closed(guild_id, channel_id):
                continue
            screen = screens.announcement(won)
            if await self._post(guild_id, channel_id, screen, settings, nonce, job.tried_at):
                break
        return await self._store.write(stored.await_end, guild_id, month_after(month))

    async def _is_closed(self, guild_id: int, channel_id: int) -> bool:
        """A private thread is no place for it: the server could not read it, and it pings."""
        if self._client.get_guild(guild_id) is None:
            return True
        with unless_refused():
            return await self._channels.is_private_thread(channel_id, Priority.BACKGROUND)
        return True


def _channels(job: Row[Any], settings: GuildSettings, won: Month) -> list[int]:
    """Where the server plays, best first. One person's private games are no cause for a post."""
    if not won.champions:
        return []
    places = [settings.daily_channel]
    places.insert(0 if Contest.NIGHTS in won.champions else 1, job.night_channel)
    if any(each.players > 1 for each in won.champions.values()):
        places.append(job.attempt_channel)
    return list(dict.fromkeys(filter(None, places)))
