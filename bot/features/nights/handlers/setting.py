"""The champion role's setting and buttons, and the events that affect whether it can be given."""

from contextlib import suppress
from functools import partial

import discord

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.feature import Setting
from bot.discord_app.handlers import settings
from bot.discord_app.messages.answer import Answer
from bot.features.nights.handlers import roles
from bot.features.nights.handlers.champion_roles import ChampionRoles
from bot.features.nights.model import ROLE_SETTING
from bot.features.nights.screens import roles as screens
from bot.features.nights.screens.roles import Hindrance
from bot.screens.screen import Action, Screen
from bot.tables.refusals import Refused
from games.wording import _

GATEWAY_WAIT = 5.0


class ChampionRole(Setting):
    name = ROLE_SETTING
    description = _("A role for the champions of the latest game night")
    kind = discord.Role

    def check(self, app: App, answer: Answer, value: int) -> Screen | None:
        _require_choosable(answer, value)
        guild = app.client.get_guild(answer.guild_id)
        hidden = roles.hidden_channels(guild) if guild else 0
        return screens.confirm_role(value, hidden) if hidden else None

    def shown(self, app: App, guild_id: int, value: int | None) -> Screen:
        hindrance = roles.hindrance(app.client.get_guild(guild_id), value) if value else None
        return screens.setting(value, hindrance or app.part(ChampionRoles).refusals.get(guild_id))


def _require_choosable(answer: Answer, role_id: int) -> None:
    if hindrance := roles.hindrance_to_choosing(answer.interaction, role_id):
        raise Refused(screens.role_refused(hindrance))


async def use_role(app: App, answer: Answer, action: Action) -> None:
    """Set the role, now that the manager has been told what could not be checked."""
    places.require_manager(answer)
    _require_choosable(answer, action.table_id)
    changes = {ROLE_SETTING: action.table_id}
    await answer.update(await settings.changed(app, answer.guild_id, changes))


async def stop_role(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    await answer.update(await settings.changed(app, answer.guild_id, {ROLE_SETTING: None}))


async def make_role(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    if hindrance := roles.hindrance_to_creating(answer.interaction):
        return await answer.tell(screens.role_not_made(hindrance))
    guild = app.client.get_guild(answer.guild_id)
    assert guild is not None
    async with app.locks[guild]:
        current, changes = await app.settings(guild.id), {}
        # A role that is newer than the message came from an earlier tap of its button.
        if current.of_features.get(ROLE_SETTING, 0) < (answer.clicked_id or 0):
            language = places.public_language(answer, current)
            made = await app.part(ChampionRoles).create(guild, language)
            if isinstance(made, Hindrance):
                return await answer.tell(screens.role_not_made(made))
            await _until_known(app, made)
            changes = {ROLE_SETTING: made.id}
        return await answer.update(await settings.changed(app, guild.id, changes))


async def _until_known(app: App, role: discord.Role) -> None:
    """Wait for the gateway to announce a new role, which would count as deleted until then."""
    if role.guild.get_role(role.id) is None:
        with suppress(TimeoutError):
            await app.client.wait_for(
                "guild_role_create", check=lambda new: new.id == role.id, timeout=GATEWAY_WAIT
            )


def role_updated(app: App, before: discord.Role, role: discord.Role) -> None:
    if (before.permissions, before.position) != (role.permissions, role.position):
        _review(app, role.guild)


def channel_updated(
    app: App, before: discord.abc.GuildChannel, channel: discord.abc.GuildChannel
) -> None:
    if before.overwrites != channel.overwrites:
        _review(app, channel.guild)


def channel_created(app: App, channel: discord.abc.GuildChannel) -> None:
    if channel.overwrites:
        _review(app, channel.guild)


def member_updated(app: App, before: discord.Member, member: discord.Member) -> None:
    if member == app.client.user and before.roles != member.roles:
        _review(app, member.guild)


def _review(app: App, guild: discord.Guild) -> None:
    app.background.start(guild, partial(app.part(ChampionRoles).review, guild.id))
