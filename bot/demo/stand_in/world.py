"""Everything that the stand-in knows, which its endpoints read and change."""

import asyncio
import secrets
from collections.abc import Callable
from typing import Any, TypeVar

from bot.demo.stand_in.application import Portal
from bot.demo.stand_in.clock import Clock
from bot.demo.stand_in.community import Install
from bot.demo.stand_in.gateway import Gateway
from bot.demo.stand_in.guilds import Guild
from bot.demo.stand_in.interactions import Interaction
from bot.demo.stand_in.messages import Channel
from bot.demo.stand_in.places import PrivateChannel
from bot.demo.stand_in.refusals import Refusal
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.users import User

T = TypeVar("T")

_MESSAGE_CONTENT_LIMITED = 1 << 19


class World:
    """The servers, people, commands and connections of one stand-in.

    `message_content` is the portal's switch, and `shards` the count that Discord recommends.
    With `history`, old versions and deleted messages are kept.
    """

    address: str
    """The host and port, set by whoever listens and hands requests to `Discord.serve`."""

    def __init__(
        self,
        *,
        message_content: bool = False,
        shards: int = 1,
        history: bool = False,
        clock: Clock | None = None,
    ) -> None:
        self.clock = clock or Clock()
        self.message_content = message_content
        self.interactions_endpoint_url: str | None = None
        self.portal = Portal()
        self.shards = shards
        self.history = history
        self.token = f"loopback.{secrets.token_urlsafe(24)}"
        self.users: dict[int, User] = {}
        self.guilds: list[Guild] = []
        self.channels: dict[int, Channel] = {}
        self.commands: dict[str, Json] = {}  # The global ones, by name. A Guild has its own.
        self.interactions: dict[str, Interaction] = {}  # By token.
        self.me = self.user("Game Night", bot=True)
        self.gateway = Gateway(self)
        self._change = asyncio.Event()

    @property
    def application_flags(self) -> int:
        return _MESSAGE_CONTENT_LIMITED if self.message_content else 0

    def patience(self) -> float:
        """Return the seconds that a first response may take."""
        return 3

    def guild(
        self, *, shard: int = 0, install: Install = Install.BOT, locale: str = "en-US"
    ) -> Guild:
        """Add a server, which by default has just added the bot."""
        guild = Guild(self, shard, install, locale)
        self.guilds.append(guild)
        guild.announce("GUILD_CREATE", guild.payload())
        return guild

    def joined_guilds(self) -> list[Guild]:
        return [guild for guild in self.guilds if guild.has_bot]

    def joined_guild(self, guild_id: str, otherwise: Refusal) -> Guild:
        for guild in self.guilds:
            if guild.id == int(guild_id) and guild.has_bot:
                return guild
        raise otherwise

    def private_channel(self, *people: User) -> PrivateChannel:
        """Open a DM between two people, or a group DM of more. The bot is in neither."""
        return PrivateChannel(self, people)

    def user(self, name: str, **details: Any) -> User:
        user = User(self, name, **details)
        self.users[user.id] = user
        return user

    async def until(self, condition: Callable[[], T | None]) -> T:
        """Wait for `condition()` to be true, and return it. It is tried after every event."""
        while not (result := condition()):
            self._change.clear()
            await self._change.wait()
        return result

    def changed(self) -> None:
        self._change.set()
