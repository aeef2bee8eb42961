"""A Discord on 127.0.0.1, for tests and benchmarks of the real `gamenight` process.

    async with Discord() as discord, discord.bot(folder):
        channel, ann = discord.guild().channel(), discord.user("Ann")
        table = (await ann.slash(channel, "tictactoe", level="easy")).message
        await ann.click(table, "Quit")
        await discord.until(lambda: "Play again" in table.labels)
        assert discord.violations == []

It is the stand-in of bot/demo/stand_in, with faults, delay, rate limits and checks added.
"""

from bot.demo.stand_in import (
    Button,
    Channel,
    Form,
    Guild,
    Install,
    Interaction,
    Message,
    Permission,
    Response,
    Unanswered,
    User,
)
from tests.loopback.network import SLOW
from tests.loopback.process import BotProcess, TerminalProcess
from tests.loopback.server import Discord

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
