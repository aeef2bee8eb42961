"""/settings: the shared options, and then the features'."""

from typing import Any

import discord
from discord import app_commands

from bot.discord_app.app import App
from bot.discord_app.commands.options import LEVEL_HELP, add_options
from bot.discord_app.commands.translator import LEVELS, choice, translatable
from bot.discord_app.feature import SlashCommand, Take
from bot.discord_app.handlers import settings
from bot.locales import languages
from bot.screens.settings import DEFAULT, LANGUAGE_NAMES, RULES, SOLO_GAMES
from games.wording import _

_DESCRIPTION = _("This server's defaults, language, daily post and champion role")
_OPTIONS = {
    "level": LEVEL_HELP,
    "turn_seconds": _("Time for each turn when two or more people play"),
    "reminders": _("Whether to ping a player whose turn is running out"),
    "blackjack_rules": _("Which Blackjack rules to use when the host doesn't choose"),
    "language": _("The language of public messages, and of Boggle where I have its words"),
    "solo_games": _("Whether everyone sees a game against the computer, or only its player"),
}
_KINDS: dict[str, Any] = {
    "level": str,
    "turn_seconds": app_commands.Range[int, 15, 600],
    "reminders": bool,
    "blackjack_rules": str,
    "language": str,
    "solo_games": str,
}
_DEFAULT = "default"


def settings_command(app: App, take: Take) -> SlashCommand:
    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        changes = {name: _stored(value) for name, value in given.items() if value is not None}
        take(interaction, lambda app, answer: settings.command(app, answer, changes))

    added, default = settings.of_features(app), choice(_DEFAULT, DEFAULT)
    add_options(
        callback,
        _KINDS | {each.name: each.kind for each in added},
        {**_OPTIONS, **{each.name: each.description for each in added}},
    )
    app_commands.choices(
        level=[*LEVELS, default],
        blackjack_rules=[choice(*each) for each in RULES.items()],
        language=[*(choice(code, LANGUAGE_NAMES.get(code, code)) for code in languages()), default],
        solo_games=[choice(*each) for each in SOLO_GAMES.items()],
    )(callback)
    app_commands.default_permissions(manage_guild=True)(callback)
    description = translatable(_DESCRIPTION)
    return app_commands.Command(name="settings", description=description, callback=callback)


def _stored(value: object) -> object:
    if isinstance(value, discord.Role):
        return value.id
    return None if value == _DEFAULT else value
