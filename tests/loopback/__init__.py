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

from tests.loopback.interactions import Form, Interaction, Response, Unanswered
from tests.loopback.messages import Button, Message
from tests.loopback.places import Channel, Guild, Permission
from tests.loopback.process import BotProcess, TerminalProcess
from tests.loopback.server import Discord
from tests.loopback.users import User

__all__ = [
    "BotProcess",
    "Button",
    "Channel",
    "Discord",
    "Form",
    "Guild",
    "Interaction",
    "Message",
    "Permission",
    "Response",
    "TerminalProcess",
    "Unanswered",
    "User",
]
