"""Running jobs: what the bot does unasked, once, despite crashes, restarts and other processes."""

import logging
from abc import ABC, abstractmethod
from typing import Generic

from bot.discord_app.app import App
from bot.discord_app.messages.requests import Undelivered
from bot.locales import language_for
from bot.screens.screen import PublicScreen
from bot.store.jobs import DetailsT, Job, Jobs
from bot.tables.scheduler import TimerSource

log = logging.getLogger(__name__)

RETRY_AFTER = 60.0
"""Seconds before a failed job is tried again, and for which the process that took it holds it."""
SOON = 5.0
"""Seconds between looks at a server that has an outage."""
USUALLY_IN_HAND = 20
"""Few jobs run at once, so that each is claimed only shortly before the budget has room for it."""


class JobRunner(ABC, Generic[DetailsT]):
    """Takes each job of one kind as it falls due."""

    def __init__(self, app: App, jobs: Jobs[DetailsT], in_hand: int = USUALLY_IN_HAND) -> None:
        self._app, self._store, self._now = app, app.store, app.clock.now
        self._jobs = jobs
        self._source = TimerSource(jobs.soonest, self._wake, jobs.postpone, at_once=in_hand)
        app.scheduler.add(self._source)

    @abstractmethod
    async def _do(self, job: Job[DetailsT]) -> Job[DetailsT] | None:
        """Do the job, and return the one that follows it, if any. If this raises, it is retried."""

    async def _wake(self, key: int) -> float | None:
        await self._app.client.wait_until_ready()  # until then it is in no server
        now = self._now()
        self._app.scheduler.expect(again := now + RETRY_AFTER)
        if (job := await self._store.write(self._jobs.claim, key, now, again)) is None:
            return again
        guild = self._app.client.get_guild(job.guild_id)
        if guild is not None and guild.unavailable:
            await self._store.write(self._jobs.put_back, job, now + SOON)
            return now + SOON
        try:
            following = await self._do(job)
        except Undelivered as failure:
            log.warning("Server %d will be tried again: %s", job.guild_id, failure)
            return again
        return await self._store.write(self._jobs.settle, key, self._now(), following)

    async def _post(
        self, job: Job[DetailsT], channel_id: int, screen: PublicScreen, nonce: str
    ) -> bool:
        """Post once. Return False if it is refused; raise Undelivered if a retry might work."""
        if (guild := self._app.client.get_guild(job.guild_id)) is None:
            return False
        settings = await self._app.settings(guild.id)
        language = language_for(settings.language or guild.preferred_locale.value)
        try:
            await self._app.channels.post_once(channel_id, screen, language, nonce, job.tried_at)
        except Undelivered as failure:
            if failure.may_pass:
                raise
            log.warning("A post in server %d was not delivered: %s", guild.id, failure)
            return False
        return True
