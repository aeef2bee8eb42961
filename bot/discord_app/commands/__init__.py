"""The slash commands: their options, their translations, and telling Discord about them."""

from typing import Any

import discord
from discord import app_commands

from bot.discord_app.commands.games import game_command
from bot.discord_app.commands.managing import manage_command, settings_command
from bot.discord_app.commands.night import night_command
from bot.discord_app.commands.records import record_commands
from bot.discord_app.commands.schedule import schedule_command
from bot.discord_app.commands.translator import translatable
from bot.discord_app.handlers import help_pages
from bot.discord_app.router import Router
from bot.screens.help.commands import COMMANDS
from games.registry import GAMES


def all_commands(router: Router) -> list[app_commands.Command[Any, ..., None] | app_commands.Group]:
    @app_commands.command(name="help", description=translatable(COMMANDS["help"]))
    async def help_(interaction: discord.Interaction) -> None:
        router.take(interaction, help_pages.command)

    return [
        *(game_command(router, game) for game in GAMES.values()),
        night_command(router),
        schedule_command(router),
        help_,
        *record_commands(router),
        settings_command(router),
        manage_command(router),
    ]
