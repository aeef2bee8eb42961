"""/puzzle."""

import discord
from discord import app_commands

from bot.discord_app.commands.translator import translatable
from bot.discord_app.feature import SlashCommand, Take
from bot.features.puzzles import handlers
from bot.features.puzzles.screens.help import SUMMARY


def puzzle_command(take: Take) -> SlashCommand:
    @app_commands.command(description=translatable(SUMMARY))
    async def puzzle(interaction: discord.Interaction) -> None:
        take(interaction, handlers.command)

    return puzzle
