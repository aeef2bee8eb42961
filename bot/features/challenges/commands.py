"""/challenge."""

import discord
from discord import app_commands

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.commands.translator import choice, translatable
from bot.discord_app.feature import SlashCommand, Take
from bot.discord_app.messages.answer import Answer
from bot.features.challenges.handlers import opening
from bot.features.challenges.model import BOGGLE, POKER
from bot.screens.game import screen_for
from games.registry import GAMES
from games.wording import _

_DESCRIPTION = _("The same board or deal for everyone, to play once within three days")
_OPTIONS = {
    "game": _("Which game (Boggle unless you say)"),
    "opponent": _("Challenge only this person (the whole channel unless you say)"),
}


def challenge_command(take: Take) -> SlashCommand:
    @app_commands.command(description=translatable(_DESCRIPTION))
    @app_commands.describe(**{name: translatable(each) for name, each in _OPTIONS.items()})
    @app_commands.choices(
        game=[choice(each.name, screen_for(each.name).title) for each in (BOGGLE, POKER)]
    )
    async def challenge(
        interaction: discord.Interaction,
        game: str = BOGGLE.name,
        opponent: discord.User | None = None,
    ) -> None:
        async def handle(app: App, answer: Answer) -> None:
            guests = places.guests(answer, [opponent] if opponent else [])
            await opening.open_or_bring_back(app, answer, GAMES[game], guests)

        take(interaction, handle)

    return challenge
