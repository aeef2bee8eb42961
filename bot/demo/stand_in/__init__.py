"""As much of Discord as an unmodified discord.py client needs, and people to use it.

    channel, ann = discord.guild().channel(), discord.user("Ann")
    table = (await ann.slash(channel, "tictactoe", level="easy")).message
    await ann.click(table, "Quit")

Every action takes effect as it is called. `slash`, `click` and `submit` return an Interaction:
await it for the bot's first response, or make several and gather them to overlap them.
"""

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.community import Install
from bot.demo.stand_in.events import Event
from bot.demo.stand_in.guilds import Guild
from bot.demo.stand_in.interactions import Form, Interaction, Response, Unanswered
from bot.demo.stand_in.messages import Channel, Message
from bot.demo.stand_in.permissions import Permission
from bot.demo.stand_in.roles import Role
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.server import Discord
from bot.demo.stand_in.users import User
from bot.demo.stand_in.versions import Button, Menu

__all__ = [
    "Account",
    "Button",
    "Channel",
    "Discord",
    "Event",
    "Form",
    "Guild",
    "Install",
    "Interaction",
    "Json",
    "Menu",
    "Message",
    "Permission",
    "Response",
    "Role",
    "Unanswered",
    "User",
]
