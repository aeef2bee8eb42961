"""Servers."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, TypeVar

from bot.demo.stand_in.gateway import Intent
from bot.demo.stand_in.places import INVITED_WITH, Channel, TextChannel, Thread, VoiceChannel
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.snowflakes import snowflake

if TYPE_CHECKING:
    from bot.demo.stand_in.server import Discord

C = TypeVar("C", bound=Channel)


class Install(Enum):
    """What a server has added."""

    BOT = auto()
    COMMANDS = auto()  # Without the bot, as the profile's Add App button does by default.
    NOTHING = auto()  # Only people with the app on their own account can use it there.


class Guild:
    def __init__(self, discord: Discord, shard: int, install: Install, locale: str) -> None:
        self.discord = discord
        self.id = discord.clock.snowflake_on_shard(shard)
        self.install = install
        self.locale = locale
        self.removed_bot = False
        self.bot_role_id = snowflake()
        self.bot_role_mention = f"<@&{self.bot_role_id}>"
        self.channels: list[Channel] = []
        self.commands: dict[str, Json] = {}

    @property
    def has_bot(self) -> bool:
        return self.install is Install.BOT and not self.removed_bot

    def channel(self) -> TextChannel:
        return self.add(TextChannel(self.discord, self), "CHANNEL_CREATE")

    def voice_channel(self) -> VoiceChannel:
        return self.add(VoiceChannel(self.discord, self), "CHANNEL_CREATE")

    def remove_bot(self) -> None:
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        self.removed_bot = True

    def add(self, channel: C, event: str) -> C:
        self.channels.append(channel)
        self.announce(event, channel.payload())
        return channel

    def announce(self, event: str, data: Json) -> None:
        if self.has_bot:
            self.discord.gateway.dispatch(event, data, self, Intent.GUILDS)

    def payload(self) -> Json:
        me = self.discord.me
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(INVITED_WITH)}
        bot_role = {
            "id": str(self.bot_role_id),
            "name": me.name,
            "permissions": "0",
            "managed": True,
            "tags": {"bot_id": str(me.id)},
        }
        threads = [each for each in self.channels if isinstance(each, Thread)]
        return {
            "id": str(self.id),
            "name": "Loopback",
            "preferred_locale": self.locale,
            "roles": [everyone, bot_role],
            "members": [{**me.member_payload(), "roles": [bot_role["id"]]}],
            "member_count": 1,
            "channels": [each.payload() for each in self.channels if not isinstance(each, Thread)],
            "threads": [
                each.payload() for each in threads if each.admits_bot and not each.archived
            ],
        }
