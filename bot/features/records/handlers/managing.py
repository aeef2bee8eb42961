"""/manage and its button. Each use is checked for Manage Server."""

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.features.records.contests import contest_features
from bot.features.records.queries import players, seasons
from bot.features.records.screens import managing as screens
from bot.screens.screen import Action
from bot.tables.table import Person


async def remove(app: App, answer: Answer, player: Person) -> None:
    places.require_manager(answer)
    await app.store.write(players.hide, answer.guild_id, player.id)
    await _tell_contests(app, answer.guild_id)
    hidden = await app.store.browse(players.hidden, answer.guild_id)
    await answer.private(screens.removed(player.name, hidden))


async def restore(app: App, answer: Answer, player: Person) -> None:
    places.require_manager(answer)
    was_hidden = await app.store.read(players.is_hidden, answer.guild_id, player.id)
    await app.store.write(players.restore, answer.guild_id, player.id)
    await _tell_contests(app, answer.guild_id)
    hidden = await app.store.browse(players.hidden, answer.guild_id)
    await answer.private(screens.restored(player.name, hidden, was_hidden=was_hidden))


async def _tell_contests(app: App, guild_id: int) -> None:
    for feature in contest_features(app):
        await feature.boards_changed(app, guild_id)


async def ask_for_season(app: App, answer: Answer) -> None:
    places.require_manager(answer)
    await answer.private(screens.CONFIRM_SEASON)


async def begin_season(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    await app.store.write(seasons.begin, answer.guild_id)
    await answer.update(screens.SEASON_BEGUN)
