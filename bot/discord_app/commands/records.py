"""/daily, /stats and /leaderboard."""

from typing import Any

import discord
from discord import app_commands

from bot.discord_app.commands.translator import choice, translatable
from bot.discord_app.handlers import daily, leaderboard, records
from bot.discord_app.messages.answer import person_of
from bot.discord_app.router import Router
from bot.screens.help.commands import COMMANDS, OPTIONS
from bot.screens.records import leaderboard as boards
from bot.screens.records.periods import PERIODS


def record_commands(router: Router) -> list[app_commands.Command[Any, ..., None]]:
    @app_commands.command(name="daily", description=translatable(COMMANDS["daily"]))
    async def daily_(interaction: discord.Interaction) -> None:
        router.take(interaction, daily.command)

    @app_commands.command(name="stats", description=translatable(COMMANDS["stats"]))
    @app_commands.describe(player=translatable(OPTIONS["player"]))
    async def stats(interaction: discord.Interaction, player: discord.User | None = None) -> None:
        who = person_of(player or interaction.user)
        router.take(interaction, lambda app, answer: records.stats(app, answer, who))

    @app_commands.command(name="leaderboard", description=translatable(COMMANDS["leaderboard"]))
    @app_commands.describe(
        game=translatable(OPTIONS["game"]), period=translatable(OPTIONS["period"])
    )
    @app_commands.choices(
        game=[choice(*each) for each in boards.names().items()],
        period=[choice(*each) for each in PERIODS.items()],
    )
    async def leaderboard_(
        interaction: discord.Interaction, game: str | None = None, period: str | None = None
    ) -> None:
        router.take(interaction, lambda app, answer: leaderboard.command(app, answer, game, period))

    return [daily_, stats, leaderboard_]
