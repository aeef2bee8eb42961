"""Keeps a server's champion role with the champions of its latest night, and nobody else."""

import logging
from collections.abc import Awaitable, Callable, Iterable
from functools import cached_property, partial
from secrets import token_hex
from typing import Any, TypeVar

import discord
from sqlalchemy import Row

from bot.discord_app import roles
from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.requests import TWO_FACTOR_REQUIRED, Fault, Undelivered, tidied
from bot.discord_app.messages.server_jobs import ServerJob
from bot.locales import translate
from bot.nights.night import Night
from bot.screens.records import champions as screens
from bot.screens.records.champions import Hindrance
from bot.store import champion_roles as stored
from bot.store.champion_roles import Holder
from bot.store.rows import GuildSettings

log = logging.getLogger(__name__)

T = TypeVar("T")

LOOK_AGAIN_AFTER = 3600.0
"""While a permission is missing. A change to the server's roles does not wait for it."""
REASON = "Game Night champion"
"""For the server's audit log."""
_MAY_PASS = (Hindrance.NO_PERMISSION, Hindrance.TOO_HIGH, Hindrance.TWO_FACTOR, Hindrance.REFUSED)


class ChampionRoles(ServerJob):
    jobs = stored.JOBS

    @cached_property
    def refusals(self) -> dict[int, Hindrance]:
        """Why Discord refused a server's latest handover, which only a try can tell."""
        return {}

    async def create(self, guild: discord.Guild, language: str) -> discord.Role | Hindrance:
        """A new role has no powers, even in the channels that the bot cannot see."""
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

    def hear_night(self, before: Night | None, night: Night) -> None:
        if night.is_over and not (before and before.is_over):
            self.look()

    def look(self) -> None:
        """A commit may have asked for a handover."""
        self._scheduler.expect(self._now())

    async def review(self, guild_id: int) -> None:
        await self._store.write(stored.expect, guild_id)
        self.look()

    async def take_back(self, holders: Iterable[Holder]) -> None:
        """From someone who is no longer on record."""
        for holder in holders:
            await tidied(partial(self._set, holder, held=False))

    async def _do(self, job: Row[Any], settings: GuildSettings) -> float:
        guild, role_id = self._client.get_guild(job.guild_id), settings.champion_role
        hindrance = roles.hindrance(guild, role_id) if role_id else None
        self.refusals.pop(job.guild_id, None)
        if guild and (refusal := await self._hand_over(guild.id, None if hindrance else role_id)):
            hindrance = self.refusals[guild.id] = hindrance or refusal
        again_at = self._now() + LOOK_AGAIN_AFTER if hindrance in _MAY_PASS else None
        await self._store.write(stored.settle, job.guild_id, again_at)
        if hindrance and role_id and job.channel_id:
            screen = screens.role_withheld(hindrance)
            await self._post(job.guild_id, job.channel_id, screen, settings, nonce=token_hex(8))
        return self._now()

    async def _hand_over(self, guild_id: int, role_id: int | None) -> Hindrance | None:
        """Says why any of it could not be done. Each step can be repeated."""
        give, take = await self._store.write(stored.plan, guild_id, role_id)
        refusals = [await self._set(holder, held=True) for holder in give]
        for holder in take:
            refusals.append(await self._set(holder, held=False))
            if not refusals[-1]:
                await self._store.write(stored.release, holder)
        return next(filter(None, refusals), None)

    async def _set(self, holder: Holder, *, held: bool) -> Hindrance | None:
        """Says why, if the bot may not. Someone who has left has no roles to change."""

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
