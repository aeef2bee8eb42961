"""/stats, /leaderboard, /settings, and their buttons."""

import discord

from bot.discord_app.app import App, now
from bot.discord_app.checks import require_server
from bot.discord_app.reply import Reply
from bot.screens import records as screens
from bot.screens.screen import Action, Screen
from bot.store import daily, guilds, leaderboard, records
from bot.store.rows import ALL_GAMES
from bot.tables import forgetting
from bot.tables.daily import day_of
from bot.tables.refusals import Refused, Why
from games.registry import GAMES


async def stats(app: App, reply: Reply, player: discord.User | discord.Member) -> None:
    own = player.id == reply.person.id
    if not own:
        require_server(reply)
    standings = await app.store.read(records.of_player, reply.guild_id, player.id)
    days = await app.store.read(daily.of_player, reply.guild_id, player.id, day_of(now()))
    await reply.private(screens.stats(player.display_name, standings, days, own=own))


async def ranks(app: App, reply: Reply, game: str) -> None:
    await reply.private(await _page(app, reply, game, 0))


async def turn_page(app: App, reply: Reply, action: Action) -> None:
    if action.detail not in (*GAMES, ALL_GAMES):
        raise Refused(Why.UNKNOWN_BUTTON)
    await reply.update(await _page(app, reply, action.detail, action.turn))


async def _page(app: App, reply: Reply, game: str, number: int) -> Screen:
    require_server(reply)
    page = await app.store.read(leaderboard.page, reply.guild_id, game, number, reply.person.id)
    return screens.leaderboard(game, page)


async def ask_to_forget(app: App, reply: Reply, action: Action) -> None:
    await reply.update(screens.CONFIRM_FORGETTING)


async def forget(app: App, reply: Reply, action: Action) -> None:
    await forgetting.forget(app.keeper, reply.person.id, app.painter.refresh)
    await reply.update(screens.FORGOTTEN)


async def keep(app: App, reply: Reply, action: Action) -> None:
    await reply.update(screens.KEPT)


async def settings(app: App, reply: Reply, changes: dict[str, object]) -> None:
    require_server(reply)
    # A server can override the command's default permission, so that is not enough.
    held = reply.interaction.permissions
    if not (held.manage_guild or held.administrator):
        raise Refused(Why.MANAGERS_ONLY)
    if changes:
        await app.store.write(guilds.change, reply.guild_id, changes)
    await reply.private(screens.settings(await app.store.read(guilds.settings, reply.guild_id)))
