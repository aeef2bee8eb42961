"""The buttons with which people delete their own data."""

from bot.discord_app.app import App
from bot.discord_app.forgetting import Forgetting
from bot.discord_app.handlers.help_pages import features_help
from bot.discord_app.messages.answer import Answer
from bot.screens import deleting as screens
from bot.screens.screen import Action
from bot.tables.forgetting import quit_games


async def ask_to_forget(app: App, answer: Answer, action: Action) -> None:
    warnings = [line for feature in features_help(app) for line in feature.deletion_warnings]
    await answer.update(screens.confirm_deleting(warnings))


async def forget(app: App, answer: Answer, action: Action) -> None:
    await quit_games(app.tables, app.shards, answer.person.id)
    await answer.update(screens.deleted(await app.part(Forgetting).forget(answer.person.id)))


async def keep(app: App, answer: Answer, action: Action) -> None:
    await answer.update(screens.KEPT)
