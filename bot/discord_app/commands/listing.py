"""Every slash command: the games', the features', /help and /settings."""

import discord
from discord import app_commands

from bot.discord_app.app import App
from bot.discord_app.commands.games import game_command
from bot.discord_app.commands.settings import settings_command
from bot.discord_app.commands.translator import translatable
from bot.discord_app.feature import Feature, SlashCommand, Take
from bot.discord_app.handlers import help_pages
from games.registry import GAMES
from games.wording import _

_HELP = _("The rules of each game, and what else I can do")


def all_commands(app: App, take: Take) -> list[SlashCommand]:
    @app_commands.command(name="help", description=translatable(_HELP))
    async def help_(interaction: discord.Interaction) -> None:
        take(interaction, help_pages.command)

    return [
        *(game_command(take, game) for game in GAMES.values()),
        *(command for feature in app.parts(Feature) for command in feature.commands(app, take)),
        help_,
        settings_command(app, take),
    ]
