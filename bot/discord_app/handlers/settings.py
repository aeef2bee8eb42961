"""/settings. Each use is checked for Manage Server."""

from collections.abc import Mapping

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.feature import Feature, Setting
from bot.discord_app.messages.answer import Answer
from bot.screens import settings as screens
from bot.screens.screen import Screen


def of_features(app: App) -> list[Setting]:
    return [setting for feature in app.parts(Feature) for setting in feature.settings]


async def command(app: App, answer: Answer, changes: Mapping[str, object]) -> None:
    places.require_manager(answer)
    questions = {
        setting.name: question
        for setting in of_features(app)
        if isinstance(value := changes.get(setting.name), int)
        if (question := setting.check(app, answer, value))
    }
    unquestioned = {name: value for name, value in changes.items() if name not in questions}
    if unquestioned or not questions:
        await answer.private(await changed(app, answer.guild_id, unquestioned))
    for question in questions.values():
        await answer.private(question)


async def changed(app: App, guild_id: int, changes: Mapping[str, object]) -> Screen:
    """Make any changes, and return the screen of the settings as they then are."""
    current = await (app.change_settings(guild_id, changes) if changes else app.settings(guild_id))
    parts = [
        setting.shown(app, guild_id, current.of_features.get(setting.name))
        for setting in of_features(app)
    ]
    return screens.settings(current, parts)
