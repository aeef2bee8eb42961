"""The baseline: nine buttons that redraw when clicked, with no game and nothing saved."""

import os

import discord

# Game Night's own choices, so that both are sent the same events and cache the same things.
client = discord.AutoShardedClient(
    intents=discord.Intents(guilds=True, messages=True), max_messages=None
)
tree = discord.app_commands.CommandTree(client)
client.setup_hook = tree.sync


def grid(marked: str = "") -> discord.ui.View:
    view = discord.ui.View()
    for square in range(9):
        label = "X" if str(square) == marked else "·"
        view.add_item(discord.ui.Button(label=label, custom_id=str(square), row=square // 3))
    view.stop()  # or discord.py would keep it
    return view


@tree.command(description="Show nine buttons")
async def tictactoe(interaction: discord.Interaction) -> None:
    await interaction.response.send_message("Your turn.", view=grid())


@client.event
async def on_interaction(interaction: discord.Interaction) -> None:
    if interaction.type is discord.InteractionType.component:
        view = grid(interaction.data["custom_id"])
        await interaction.response.edit_message(content="Your turn.", view=view)


client.run(os.environ["DISCORD_TOKEN"])
