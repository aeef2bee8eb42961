"""Each server's post about the new daily board."""

from bot.discord_app.app import App
from bot.discord_app.job_runner import RETRY_AFTER, JobRunner
from bot.features.challenges.model import BOGGLE
from bot.features.daily.day import parts_of_the_day
from bot.features.daily.model import CHANNEL_SETTING
from bot.features.daily.queries import posts as stored
from bot.features.daily.queries.posts import DailyPost
from bot.features.daily.screens import attempts as screens
from bot.features.records.months import day_of, post_time
from bot.store.jobs import Job
from bot.tables.table_service import prepare


class DailyPosts(JobRunner[DailyPost]):
    def __init__(self, app: App) -> None:
        super().__init__(app, stored.JOBS)

    async def _do(self, job: Job[DailyPost]) -> Job[DailyPost] | None:
        settings = await self._app.settings(job.guild_id)
        if (channel_id := settings.of_features.get(CHANNEL_SETTING)) is None:
            return None
        day = day_of(self._now())  # an earlier day's post is dropped
        if self._now() >= post_time(day):
            await self._tell(job, channel_id, day)
            day += 1
        return job._replace(due_at=post_time(day))

    async def _tell(self, job: Job[DailyPost], channel_id: int, day: int) -> None:
        if job.tried_at and day_of(job.tried_at) != day:  # that try was for an earlier day's post
            now, job = self._now(), job._replace(tried_at=None)
            first_try = job._replace(due_at=now + RETRY_AFTER, tried_at=now)
            await self._store.write(stored.JOBS.save, first_try)
        parts = [
            await self._store.browse(each.post_part, job.guild_id, day)
            for each in parts_of_the_day(self._app)
        ]
        wanted_on = max([job.details.turned_on, *(part.last_played for part in parts)])
        if news := await self._store.browse(stored.news, job.guild_id, day, wanted_on):
            for language in {find.language for find in news.finds}:
                await prepare(BOGGLE, {"language": language})
            nonce = f"daily{job.guild_id:x}{day:x}"
            await self._post(job, channel_id, screens.post(day, news, parts), nonce)
