"""A game's command, built from what the game declares."""

from typing import Any

import discord
from discord import app_commands

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.commands.options import LEVEL_HELP, add_options
from bot.discord_app.commands.translator import LEVELS, choice, translatable
from bot.discord_app.feature import SlashCommand, Take
from bot.discord_app.handlers import starting
from bot.discord_app.messages.answer import Answer
from bot.screens import text
from bot.screens.game import screen_for
from bot.tables.table import MATCH, Request
from games.core import AnyGame, Option
from games.wording import _, pgettext

_OPTIONS = {
    "level": LEVEL_HELP,
    "open": _("Let anyone take a seat"),
    "pace": _("live: play now. slow: a day for each turn, with friends who aren't online"),
}
_SLOW = "slow"
_PACES = [
    # Translators: a game whose players are all there at once.
    choice("live", pgettext("pace", "live")),
    choice(_SLOW, pgettext("pace", "slow")),
]
_OPPONENT = _("Someone to invite")


def game_command(take: Take, game: AnyGame) -> SlashCommand:
    guests = 0 if game.as_round else game.seats - 1
    opponents = [f"opponent{number if number > 1 else ''}" for number in range(1, guests + 1)]
    kinds: dict[str, Any] = {"level": str}
    kinds |= dict.fromkeys(opponents, discord.User) | ({"open": bool} if opponents else {})
    kinds |= {option.name: _kind(option) for option in game.options}
    kinds |= {"pace": str} if opponents else {}

    async def callback(interaction: discord.Interaction, **given: Any) -> None:
        chosen = {name: value for name, value in given.items() if value is not None}

        async def handle(app: App, answer: Answer) -> None:
            request = Request(
                options={
                    each.name: chosen[each.name] for each in game.options if each.name in chosen
                },
                invited=places.guests(
                    answer, [chosen[name] for name in opponents if name in chosen]
                ),
                open_to_all=chosen.get("open", False),
                is_slow=chosen.get("pace") == _SLOW,
            ).at_level(chosen.get("level"))
            await starting.command(app, answer, game, request)

        take(interaction, handle)

    screen = screen_for(game.name)
    described = _OPTIONS | dict.fromkeys(opponents, _OPPONENT) | dict(screen.option_help)
    choices = {
        option.name: [choice(each, screen.choice_name(each), str(each)) for each in option.values]
        for option in game.options
        if not isinstance(option.values, range)
    }
    choices |= {"pace": _PACES} if opponents else {}
    add_options(callback, kinds, described)
    levels = [*LEVELS, choice(MATCH, text.MATCH)] if game.strengths else LEVELS
    app_commands.choices(level=levels, **choices)(callback)
    description = translatable(screen.summary)
    return app_commands.Command(name=game.name, description=description, callback=callback)


def _kind(option: Option) -> Any:
    if isinstance(option.values, range):
        return app_commands.Range[int, option.values[0], option.values[-1]]
    return int if isinstance(option.default, int) else str
