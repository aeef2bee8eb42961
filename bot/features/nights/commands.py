"""/gamenight."""

import discord
from discord import app_commands

from bot.discord_app.commands.translator import LEVELS, choice, translatable
from bot.discord_app.feature import SlashCommand, Take
from bot.features.nights.handlers import buttons
from bot.features.nights.steps.programme import MOST_MINUTES_AHEAD, ROUNDS, USUAL_ROUNDS, Plan
from bot.screens.game import screen_for
from games.core import Level
from games.registry import GAMES
from games.wording import _

_DESCRIPTION = _("Host an evening of games for 2 to 30 people, with a champion at the end")
NIGHT_OPTIONS = {
    "rounds": _("How many rounds (4 unless you say)"),
    "game": _("Play only this game (a mix of games unless you say)"),
    "level": _("How well the computers in empty seats play"),
    "seconds": _("How long a Boggle round lasts (180 unless you say)"),
    "starts_in": _(
        "Start by itself after this many minutes, up to a week (otherwise you press Start)"
    ),
}


def night_command(take: Take) -> SlashCommand:
    @app_commands.command(description=translatable(_DESCRIPTION))
    @app_commands.describe(**{name: translatable(each) for name, each in NIGHT_OPTIONS.items()})
    @app_commands.choices(
        game=[choice(name, screen_for(name).title) for name in GAMES],
        level=LEVELS,
    )
    async def gamenight(
        interaction: discord.Interaction,
        rounds: app_commands.Range[int, ROUNDS[0], ROUNDS[-1]] = USUAL_ROUNDS,
        game: str | None = None,
        level: str | None = None,
        seconds: app_commands.Range[int, 30, 600] | None = None,
        starts_in: app_commands.Range[int, 1, MOST_MINUTES_AHEAD] | None = None,
    ) -> None:
        plan = Plan(rounds, game, Level(level) if level else None, seconds, starts_in)
        take(interaction, lambda app, answer: buttons.command(app, answer, plan))

    return gamenight
