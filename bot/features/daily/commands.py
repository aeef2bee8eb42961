"""/daily."""

import discord
from discord import app_commands

from bot.discord_app.commands.translator import translatable
from bot.discord_app.feature import SlashCommand, Take
from bot.features.daily.handlers import buttons
from bot.features.daily.screens.attempts import SCREEN


def daily_command(take: Take) -> SlashCommand:
    @app_commands.command(description=translatable(SCREEN.summary))
    async def daily(interaction: discord.Interaction) -> None:
        take(interaction, buttons.command)

    return daily
