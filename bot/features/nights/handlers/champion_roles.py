"""Keeps a server's champion role with the champions of its latest night, and nobody else."""

import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager, suppress
from functools import partial
from secrets import token_hex
from typing import TypeVar

import discord

from bot.discord_app.app import App
from bot.discord_app.job_runner import JobRunner
from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.requests import TWO_FACTOR_REQUIRED, Fault, Undelivered, tidied
from bot.features.nights.handlers import roles
from bot.features.nights.model import ROLE_SETTING
from bot.features.nights.queries import champion_roles as stored
from bot.features.nights.queries.champion_roles import Holder, RoleJob
from bot.features.nights.screens import roles as screens
from bot.features.nights.screens.roles import Hindrance
from bot.locales import translate
from bot.store import guilds
from bot.store.jobs import Job

log = logging.getLogger(__name__)

T = TypeVar("T")

LOOK_AGAIN_AFTER = 3600.0
"""Seconds between tries while a permission is missing. A change of roles prompts a try at once."""
REASON = "Game Night champion"
"""This reason appears in the server's audit log."""
_MAY_PASS = (Hindrance.NO_PERMISSION, Hindrance.TOO_HIGH, Hindrance.TWO_FACTOR, Hindrance.REFUSED)


class ChampionRoles(JobRunner[RoleJob]):
    def __init__(self, app: App) -> None:
        super().__init__(app, stored.JOBS)
        self._client, self._channels = app.client, app.channels
        self.refusals: dict[int, Hindrance] = {}
        """This holds why Discord refused each server's latest handover, which only trying shows."""

    async def create(self, guild: discord.Guild, language: str) -> discord.Role | Hindrance:
        """Create a role, which being new has no powers even in channels the bot cannot see."""
        request = partial(
            guild.create_role,
            name=translate(screens.ROLE_NAME, language),
            permissions=discord.Permissions.none(),
            colour=discord.Colour.gold(),
            reason=REASON,
        )
        try:
            return await self._channels.in_server(guild.id, Priority.URGENT, request)
        except Undelivered as failure:
            return _reason_for(failure)

    async def review(self, guild_id: int) -> None:
        """Queue a handover. Call this when the champions or any permissions may have changed."""
        if ROLE_SETTING in (await self._app.settings(guild_id)).of_features:
            await self._store.write(stored.expect, guild_id)
            self._app.scheduler.expect(self._now())

    @asynccontextmanager
    async def taken_back_after(self, user_id: int) -> AsyncIterator[None]:
        """Wrap the deletion of someone's data, and then take back the roles it said they held."""

        async def take_back() -> None:
            for holder in holders:
                await tidied(partial(self._set, holder, held=False))

        holders = await self._store.browse(stored.held_by, user_id)
        yield
        self._app.background.start(tuple(holders), take_back)

    async def _do(self, job: Job[RoleJob]) -> Job[RoleJob] | None:
        guild = self._client.get_guild(job.guild_id)
        settings = await self._store.read(guilds.settings, job.guild_id)
        role_id = settings.of_features.get(ROLE_SETTING)
        hindrance = roles.hindrance(guild, role_id) if role_id else None
        self.refusals.pop(job.guild_id, None)
        if guild and (refusal := await self._hand_over(guild.id, None if hindrance else role_id)):
            hindrance = self.refusals[guild.id] = hindrance or refusal
        if hindrance and role_id and (channel_id := job.details.channel_id):
            # This post has no button by which to find it after a crash, so it is tried only once.
            await self._store.write(stored.note_told, job.guild_id, channel_id)
            screen, nonce = screens.role_withheld(hindrance), token_hex(8)
            with suppress(Undelivered):
                await self._post(job._replace(tried_at=None), channel_id, screen, nonce)
        if hindrance not in _MAY_PASS:
            return None
        return job._replace(due_at=self._now() + LOOK_AGAIN_AFTER, details=RoleJob())

    async def _hand_over(self, guild_id: int, role_id: int | None) -> Hindrance | None:
        """Give and take the role, and return the first hindrance. Every step is safe to repeat."""
        give, take = await self._store.write(stored.plan, guild_id, role_id)
        refusals = [await self._set(holder, held=True) for holder in give]
        for holder in take:
            refusals.append(await self._set(holder, held=False))
            if not refusals[-1]:
                await self._store.write(stored.release, holder)
        return next(filter(None, refusals), None)

    async def _set(self, holder: Holder, *, held: bool) -> Hindrance | None:
        """Give or take one person's role, and return any hindrance. Someone who left is skipped."""

        async def ask(request: Callable[[], Awaitable[T]]) -> T:
            return await self._channels.in_server(holder.guild_id, Priority.BACKGROUND, request)

        try:
            # Someone who deletes their data may hold a role in another process's server.
            guild = self._client.get_guild(holder.guild_id) or await ask(
                partial(self._client.fetch_guild, holder.guild_id)
            )
            if (role := guild.get_role(holder.role_id)) is None:
                return None
            if guild.me and not (guild.me.guild_permissions.manage_roles and role.is_assignable()):
                return Hindrance.REFUSED
            member = await ask(partial(guild.fetch_member, holder.user_id))
            if (role in member.roles) != held:
                change = member.add_roles if held else member.remove_roles
                await ask(partial(change, role, reason=REASON))
        except Undelivered as failure:
            if failure.may_pass:
                raise
            if failure.fault is not Fault.GONE:
                log.warning("A role in server %d was not changed: %s", holder.guild_id, failure)
                return _reason_for(failure)
        return None


def _reason_for(failure: Undelivered) -> Hindrance:
    return Hindrance.TWO_FACTOR if failure.code == TWO_FACTOR_REQUIRED else Hindrance.REFUSED
