"""/gamenight."""

from typing import Any

import discord
from discord import app_commands

from bot.discord_app.commands.translator import LEVELS, choice, translatable
from bot.discord_app.handlers import nights
from bot.discord_app.router import Router
from bot.nights.programme import MOST_MINUTES_AHEAD, ROUNDS, USUAL_ROUNDS, Plan
from bot.screens.game import screen_for
from bot.screens.help.commands import COMMANDS, NIGHT_OPTIONS
from games.core import Level
from games.registry import GAMES


def night_command(router: Router) -> app_commands.Command[Any, ..., None]:
    @app_commands.command(description=translatable(COMMANDS["gamenight"]))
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
        router.take(interaction, lambda app, answer: nights.command(app, answer, plan))

    return gamenight
