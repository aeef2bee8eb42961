"""What the bot does in a server unasked: once, whatever crashes, restarts or runs beside it."""

import logging
from abc import ABC, abstractmethod
from typing import Any, ClassVar

import discord
from sqlalchemy import Row

from bot.discord_app.messages.channels import Channels
from bot.discord_app.messages.requests import Undelivered
from bot.locales import language_for
from bot.screens.screen import PublicScreen
from bot.store import guilds
from bot.store.jobs import Jobs
from bot.store.rows import GuildSettings
from bot.tables.scheduler import Duty, Scheduler
from bot.tables.table_service import TableService

log = logging.getLogger(__name__)

RETRY_AFTER = 60.0
"""Also how long a job belongs to the process that took it."""
SOON = 5.0
"""Seconds between looks at a server that has an outage."""
AT_ONCE = 20
"""So that a job is taken only shortly before the budget has room for it."""


class ServerJob(ABC):
    jobs: ClassVar[Jobs]

    def __init__(
        self, client: discord.Client, tables: TableService, scheduler: Scheduler, channels: Channels
    ) -> None:
        self._client = client
        self._store, self._now = tables.store, tables.now
        self._scheduler = scheduler
        self._channels = channels
        scheduler.add(Duty(self.jobs.soonest, self._wake, self.jobs.postpone, at_once=AT_ONCE))

    @abstractmethod
    async def _do(self, job: Row[Any], settings: GuildSettings) -> float | None:
        """Store and give the time at which it is next due. If it raises, it is tried again."""

    async def _wake(self, guild_id: int) -> float | None:
        await self._client.wait_until_ready()  # until then it is in no server
        now, guild = self._now(), self._client.get_guild(guild_id)
        is_out_of_reach = guild is not None and guild.unavailable
        again = now + (SOON if is_out_of_reach else RETRY_AFTER)
        self._scheduler.expect(again)
        if is_out_of_reach:
            await self._store.write(self.jobs.postpone, guild_id, again)
        elif job := await self._store.write(self.jobs.claim, guild_id, now, again):
            try:
                return await self._do(job, await self._store.read(guilds.settings, guild_id))
            except Undelivered as failure:
                log.warning("Server %d will be tried again: %s", guild_id, failure)
        return again

    async def _post(
        self,
        guild_id: int,
        channel_id: int,
        screen: PublicScreen,
        settings: GuildSettings,
        nonce: str,
        tried_at: float | None = None,
    ) -> bool:
        """False if the channel will not have it. Raises Undelivered if another try might do."""
        if (guild := self._client.get_guild(guild_id)) is None:
            return False
        language = language_for(settings.language or guild.preferred_locale.value)
        try:
            await self._channels.post_once(channel_id, screen, language, nonce, tried_at)
        except Undelivered as failure:
            if failure.may_pass:
                raise
            log.warning("A post in server %d was not delivered: %s", guild_id, failure)
            return False
        return True
