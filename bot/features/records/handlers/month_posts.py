"""Each server's post about the champions of a month that has ended."""

from bot.discord_app.app import App
from bot.discord_app.job_runner import JobRunner
from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.requests import unless_refused
from bot.features.records.contests import contest_features, contests_in
from bot.features.records.months import day_of, month_after, month_of
from bot.features.records.queries import month_posts as stored
from bot.features.records.queries import totals
from bot.features.records.queries.month_posts import MonthPost
from bot.features.records.queries.totals import Month
from bot.features.records.screens import champions as screens
from bot.store.ids import NOBODY
from bot.store.jobs import Job


class MonthPosts(JobRunner[MonthPost]):
    def __init__(self, app: App) -> None:
        super().__init__(app, stored.JOBS)

    async def _do(self, job: Job[MonthPost]) -> Job[MonthPost]:
        guild_id, month = job.guild_id, job.details.month
        if month is None:  # the months that ended before an upgrade are old news
            return stored.about(job, month_of(day_of(self._now())))
        contests = contests_in(self._app)
        won = await self._store.browse(totals.month, contests, guild_id, month, NOBODY)
        nonce = f"month{guild_id:x}{month:x}"
        for channel_id in await self._channels(job, won) if won.champions else ():
            if await self._is_closed(guild_id, channel_id):
                continue
            if await self._post(job, channel_id, screens.announcement(won), nonce):
                break
        return stored.about(job, month_after(month))

    async def _channels(self, job: Job[MonthPost], won: Month) -> list[int]:
        """Return the channels in which the post could go, the best first."""
        settings = await self._app.settings(job.guild_id)
        offered: list[tuple[int, int]] = []
        for feature in contest_features(self._app):
            played_in = job.details.channels.get(feature.contest.name)
            channels = feature.channels_for(won, settings, played_in)
            offered += ((order, channel) for order, channel in channels.items() if channel)
        return list(dict.fromkeys(channel for _, channel in sorted(offered)))

    async def _is_closed(self, guild_id: int, channel_id: int) -> bool:
        """Tell whether a channel is out of reach or is a private thread.

        The server could not read the post in a private thread, and the post pings people.
        """
        if self._app.client.get_guild(guild_id) is None:
            return True
        with unless_refused():
            return await self._app.channels.is_private_thread(channel_id, Priority.BACKGROUND)
        return True
