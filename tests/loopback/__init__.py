"""A Discord on 127.0.0.1, for tests and benchmarks of the real `gamenight` process.

    async with Discord() as discord, discord.bot(folder):
        channel, ann = discord.guild().channel(), discord.user("Ann")
        table = (await ann.slash(channel, "tictactoe", level="easy")).message
        await ann.click(table, "Quit")
        await discord.until(lambda: "Play again" in table.labels)
        assert discord.violations == []

Every action takes effect as it is called. `slash`, `click` and `submit` return an Interaction:
await it for the bot's first response, or make several and gather them to overlap them.
"""

from tests.loopback.guilds import Guild, Install
from tests.loopback.interactions import Form, Interaction, Response, Unanswered
from tests.loopback.messages import Message
from tests.loopback.network import SLOW
from tests.loopback.places import Channel, Permission
from tests.loopback.process import BotProcess, TerminalProcess
from tests.loopback.server import Discord
from tests.loopback.users import User
from tests.loopback.versions import Button

__all__ = [
    "SLOW",
    "BotProcess",
    "Button",
    "Channel",
    "Discord",
    "Form",
    "Guild",
    "Install",
    "Interaction",
    "Message",
    "Permission",
    "Response",
    "TerminalProcess",
    "Unanswered",
    "User",
]
