"""/stats, /leaderboard, /settings, and their buttons."""

import discord

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.screens import records as screens
from bot.screens.screen import Action, Screen
from bot.store import daily, leaderboard, records
from bot.store.rows import ALL_GAMES
from bot.tables import forgetting
from bot.tables.daily import day_of
from bot.tables.refusals import Refused, Why
from games.registry import GAMES


async def stats(app: App, answer: Answer, player: discord.User | discord.Member) -> None:
    own = player.id == answer.person.id
    if not own:
        places.require_company(answer)
    standings = await app.store.read(records.of_player, answer.records_id, player.id)
    days = await app.store.read(
        daily.of_player, answer.guild_id, player.id, day_of(app.clock.now())
    )
    await answer.private(screens.stats(player.display_name, standings, days, own=own))


async def ranks(app: App, answer: Answer, game: str) -> None:
    await answer.private(await _page(app, answer, game, 0))


async def turn_page(app: App, answer: Answer, action: Action) -> None:
    if action.detail not in (*GAMES, ALL_GAMES):
        raise Refused(Why.UNKNOWN_BUTTON)
    await answer.update(await _page(app, answer, action.detail, action.turn))


async def _page(app: App, answer: Answer, game: str, number: int) -> Screen:
    places.require_company(answer)
    page = await app.store.read(leaderboard.page, answer.records_id, game, number, answer.person.id)
    return screens.leaderboard(game, page)


async def ask_to_forget(app: App, answer: Answer, action: Action) -> None:
    await answer.update(screens.CONFIRM_FORGETTING)


async def forget(app: App, answer: Answer, action: Action) -> None:
    await forgetting.forget(app.tables, answer.person.id)
    await answer.update(screens.FORGOTTEN)


async def keep(app: App, answer: Answer, action: Action) -> None:
    await answer.update(screens.KEPT)


async def settings(app: App, answer: Answer, changes: dict[str, object]) -> None:
    places.require_manager(answer)
    if changes:
        await app.change_settings(answer.guild_id, changes)
    await answer.private(screens.settings(await app.settings(answer.guild_id)))
