"""/settings, /manage, and their buttons. Each use is checked for Manage Server."""

import discord

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.screens.records import managing as screens
from bot.screens.screen import Action
from bot.store import players, records
from bot.tables.table import Person


async def settings(app: App, answer: Answer, changes: dict[str, object]) -> None:
    places.require_manager(answer)
    if isinstance(channel_id := changes.get("daily_channel"), int):
        if not _can_post(app, channel_id):
            return await answer.tell(screens.CANNOT_POST)
        await app.daily_posts.turn_on(answer.guild_id)
    if changes:
        await app.change_settings(answer.guild_id, changes)
    await answer.private(screens.settings(await app.settings(answer.guild_id)))
    return None


def _can_post(app: App, channel_id: int) -> bool:
    """False too where the server has the commands without the bot."""
    channel = app.client.get_channel(channel_id)
    if not isinstance(channel, discord.TextChannel):
        return False
    held = channel.permissions_for(channel.guild.me)
    return held.view_channel and held.send_messages


async def stop_posts(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    changed = await app.change_settings(answer.guild_id, {"daily_channel": None})
    await answer.update(screens.settings(changed))


async def remove(app: App, answer: Answer, player: Person) -> None:
    places.require_manager(answer)
    await app.store.write(players.hide, answer.guild_id, player.id)
    hidden = await app.store.read(players.hidden, answer.guild_id)
    await answer.private(screens.removed(player.name, hidden))


async def restore(app: App, answer: Answer, player: Person) -> None:
    places.require_manager(answer)
    was_hidden = await app.store.read(players.is_hidden, answer.guild_id, player.id)
    await app.store.write(players.restore, answer.guild_id, player.id)
    hidden = await app.store.read(players.hidden, answer.guild_id)
    await answer.private(screens.restored(player.name, hidden, was_hidden=was_hidden))


async def ask_for_season(app: App, answer: Answer) -> None:
    places.require_manager(answer)
    await answer.private(screens.CONFIRM_SEASON)


async def begin_season(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    await app.store.write(records.begin_season, answer.guild_id)
    await answer.update(screens.SEASON_BEGUN)
