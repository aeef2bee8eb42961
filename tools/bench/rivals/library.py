"""The discord-games package's Tic Tac Toe: two people, in memory, with no computer."""

import os

import discord
from discord.ext import commands
from discord_games.button_games import BetaTictactoe

bot = commands.AutoShardedBot(
    commands.when_mentioned, intents=discord.Intents(guilds=True, messages=True), max_messages=None
)
bot.setup_hook = bot.tree.sync


@bot.tree.command(description="Play Tic Tac Toe")
async def tictactoe(interaction: discord.Interaction, opponent: discord.User) -> None:
    game = BetaTictactoe(interaction.user, opponent)
    await game.start(await commands.Context.from_interaction(interaction))


bot.run(os.environ["DISCORD_TOKEN"])
