"""A small discord.py bot with which the loopback server tests itself."""

import io
import os

import discord

intents = discord.Intents(guilds=True, guild_messages=True, dm_messages=True)
intents.message_content = "READ_CHAT" in os.environ
shards = (
    {"shard_count": 2, "shard_ids": [int(os.environ["SHARD"])]} if "SHARD" in os.environ else {}
)
client = discord.AutoShardedClient(intents=intents, **shards)
tree = discord.app_commands.CommandTree(client)
client.setup_hook = tree.sync


class Words(discord.ui.Modal, title="Words"):
    grid = discord.ui.TextDisplay("A B C")
    words = discord.ui.Label(text="Your words", component=discord.ui.TextInput())

    async def on_submit(self, interaction):
        await interaction.response.send_message(self.words.component.value, ephemeral=True)


class Buttons(discord.ui.View):
    @discord.ui.button(label="More")
    async def more(self, interaction, _):
        await interaction.response.edit_message(content=f"{interaction.message.content}!")

    @discord.ui.button(label="Form")
    async def form(self, interaction, _):
        await interaction.response.send_modal(Words())


@tree.command(description="Greet someone")
async def greet(interaction: discord.Interaction, who: discord.User | None = None):
    name = (who or interaction.user).display_name
    await interaction.response.send_message(f"Hello {name}", view=Buttons())


@tree.command(description="Post an ordinary message")
async def post(interaction: discord.Interaction):
    await interaction.channel.send("Reply to me")
    await interaction.response.send_message(f"{os.getpid()}", ephemeral=True)


@tree.command(description="Upload a file, and say where this is")
@discord.app_commands.allowed_installs(guilds=True, users=True)
async def draw(interaction: discord.Interaction, where: discord.TextChannel | None = None):
    menu = discord.ui.Select(options=[discord.SelectOption(label="Red", value="r")])

    async def redraw(choice):
        file = discord.File(io.BytesIO(menu.values[0].encode()), "second.png")
        await choice.response.edit_message(attachments=[file])

    menu.callback = redraw
    facts = (
        interaction.channel.type,
        interaction.is_guild_integration(),
        interaction.locale,
        where,
    )
    await interaction.response.send_message(
        " ".join(map(str, facts)),
        file=discord.File(io.BytesIO(b"dots"), "first.png", description="Dots"),
        view=discord.ui.View().add_item(menu),
    )


async def cities(interaction, typed):
    zones = ("America/Lima", "Europe/Lisbon", "Europe/Oslo")
    return [
        discord.app_commands.Choice(name=zone.split("/")[1], value=zone)
        for zone in zones
        if typed in zone
    ]


@tree.command(description="Choose two or three things for a journey")
@discord.app_commands.autocomplete(city=cities)
async def pack(interaction: discord.Interaction, city: str):
    options = [
        discord.SelectOption(label=each.title(), value=each) for each in ("hat", "pen", "map")
    ]
    menu = discord.ui.Select(options=options, min_values=2, max_values=3)

    async def list_them(choice):
        await choice.response.edit_message(content=f"-# {' '.join(menu.values)}")

    menu.callback = list_them
    await interaction.response.send_message(f"### {city}", view=discord.ui.View().add_item(menu))


@client.event
async def on_message(message):
    if not message.author.bot:
        print(f"heard {message.id} {message.content!r}", flush=True)


@client.event
async def on_socket_event_type(event):
    print(event, flush=True)


client.run(os.environ["DISCORD_TOKEN"])
