"""/settings, /manage, and their buttons. Each use is checked for Manage Server."""

from contextlib import suppress

import discord

from bot.discord_app import places, roles
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.screens.records import managing as screens
from bot.screens.records.champions import Hindrance
from bot.screens.screen import Action, Screen
from bot.store import players, seasons
from bot.tables.table import Person

GATEWAY_WAIT = 5.0


async def settings(app: App, answer: Answer, changes: dict[str, object]) -> None:
    places.require_manager(answer)
    if isinstance(role_id := changes.get("champion_role"), int) and (
        hindrance := roles.hindrance_to_choosing(answer.interaction, role_id)
    ):
        return await answer.tell(screens.role_refused(hindrance))
    if isinstance(channel_id := changes.get("daily_channel"), int):
        if not _can_post(app, channel_id):
            return await answer.tell(screens.CANNOT_POST)
        await app.daily_posts.turn_on(answer.guild_id)
    guild = app.client.get_guild(answer.guild_id)
    if isinstance(role_id, int) and guild and (hidden := roles.hidden_channels(guild)):
        if others := {name: each for name, each in changes.items() if name != "champion_role"}:
            await answer.private(await _changed(app, answer.guild_id, others))
        await answer.private(screens.confirm_role(role_id, hidden))
    else:
        await answer.private(await _changed(app, answer.guild_id, changes))
    return None


async def use_role(app: App, answer: Answer, action: Action) -> None:
    """After being told what could not be checked."""
    places.require_manager(answer)
    if hindrance := roles.hindrance_to_choosing(answer.interaction, action.table_id):
        return await answer.tell(screens.role_refused(hindrance))
    changes: dict[str, object] = {"champion_role": action.table_id}
    return await answer.update(await _changed(app, answer.guild_id, changes))


async def make_role(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    if hindrance := roles.hindrance_to_creating(answer.interaction):
        return await answer.tell(screens.role_not_made(hindrance))
    guild = app.client.get_guild(answer.guild_id)
    assert guild is not None
    async with app.locks[guild]:
        current, changes = await app.settings(guild.id), {}
        # A role that is newer than the message came from an earlier tap of its button.
        if (current.champion_role or 0) < (answer.clicked_id or 0):
            made = await app.champion_roles.create(guild, places.public_language(answer, current))
            if isinstance(made, Hindrance):
                return await answer.tell(screens.role_not_made(made))
            await _until_known(app, made)
            changes = {"champion_role": made.id}
        return await answer.update(await _changed(app, guild.id, {**changes}))


async def _until_known(app: App, role: discord.Role) -> None:
    """A role counts as deleted until the gateway has told of it."""
    if role.guild.get_role(role.id) is None:
        with suppress(TimeoutError):
            await app.client.wait_for(
                "guild_role_create", check=lambda new: new.id == role.id, timeout=GATEWAY_WAIT
            )


async def _changed(app: App, guild_id: int, changes: dict[str, object]) -> Screen:
    current = await (app.change_settings(guild_id, changes) if changes else app.settings(guild_id))
    if "champion_role" in changes:
        app.champion_roles.look()
    guild, role_id = app.client.get_guild(guild_id), current.champion_role
    hindrance = roles.hindrance(guild, role_id) if role_id else None
    return screens.settings(current, hindrance or app.champion_roles.refusals.get(guild_id))


def _can_post(app: App, channel_id: int) -> bool:
    """False too where the server has the commands without the bot."""
    channel = app.client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return False
    held = channel.permissions_for(channel.guild.me)
    return held.view_channel and held.send_messages


async def stop_posts(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    await answer.update(await _changed(app, answer.guild_id, {"daily_channel": None}))


async def stop_role(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    await answer.update(await _changed(app, answer.guild_id, {"champion_role": None}))


async def review_role(app: App, guild_id: int) -> None:
    """When the champions, or what the role or the bot may do, can have changed."""
    if (await app.settings(guild_id)).champion_role:
        await app.champion_roles.review(guild_id)


async def remove(app: App, answer: Answer, player: Person) -> None:
    places.require_manager(answer)
    await app.store.write(players.hide, answer.guild_id, player.id)
    await review_role(app, answer.guild_id)
    hidden = await app.store.browse(players.hidden, answer.guild_id)
    await answer.private(screens.removed(player.name, hidden))


async def restore(app: App, answer: Answer, player: Person) -> None:
    places.require_manager(answer)
    was_hidden = await app.store.read(players.is_hidden, answer.guild_id, player.id)
    await app.store.write(players.restore, answer.guild_id, player.id)
    await review_role(app, answer.guild_id)
    hidden = await app.store.browse(players.hidden, answer.guild_id)
    await answer.private(screens.restored(player.name, hidden, was_hidden=was_hidden))


async def ask_for_season(app: App, answer: Answer) -> None:
    places.require_manager(answer)
    await answer.private(screens.CONFIRM_SEASON)


async def begin_season(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    await app.store.write(seasons.begin, answer.guild_id)
    await answer.update(screens.SEASON_BEGUN)
