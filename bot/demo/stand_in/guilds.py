"""Servers."""

from __future__ import annotations

from enum import Enum, auto
from typing import TYPE_CHECKING, Any, TypeVar

from bot.demo.stand_in.gateway import Intent
from bot.demo.stand_in.places import (
    INVITED_WITH,
    Channel,
    Permission,
    TextChannel,
    Thread,
    VoiceChannel,
)
from bot.demo.stand_in.roles import Role
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.snowflakes import snowflake

if TYPE_CHECKING:
    from bot.demo.stand_in.events import Event
    from bot.demo.stand_in.server import Discord
    from bot.demo.stand_in.users import User

C = TypeVar("C", bound=Channel)
_BOT_POSITION = 10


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
        self.demands_two_factor = False  # Which the bot's owner lacks.
        self.owner: User | None = None
        self.left: set[User] = set()  # Everybody else is a member.
        self.everyone = Role(self, self.id, "@everyone", 0, permissions=INVITED_WITH)
        self.bot_role = Role(self, snowflake(), discord.me.name, _BOT_POSITION, managed=True)
        self.bot_role.permissions = Permission.CREATE_EVENTS
        self.bot_role.members.add(discord.me)
        self.roles = {role.id: role for role in (self.everyone, self.bot_role)}
        self.all_events: list[Event] = []  # Finished and deleted ones too.
        self.channels: list[Channel] = []
        self.commands: dict[str, Json] = {}

    @property
    def has_bot(self) -> bool:
        return self.install is Install.BOT and not self.removed_bot

    @property
    def events(self) -> list[Event]:
        """What the server's Events list shows."""
        return [event for event in self.all_events if event.is_listed]

    def role(self, name: str, *, position: int = 1, **details: Any) -> Role:
        """A new role, by default below the bot's own, which is at position 10."""
        role = Role(self, self.discord.clock.snowflake(), name, position, **details)
        self.roles[role.id] = role
        role.announce("GUILD_ROLE_CREATE")
        return role

    def give_bot(self, role: Role) -> None:
        me = self.discord.me
        role.members.add(me)
        self.announce("GUILD_MEMBER_UPDATE", {"guild_id": str(self.id), **me.member_payload(self)})

    def roles_of(self, user: User) -> list[Role]:
        return [role for role in self.roles.values() if user in role.members]

    def permissions_of(self, user: User) -> Permission:
        held = user.permissions
        for role in self.roles_of(user):
            held |= role.permissions
        return ~Permission(0) if user is self.owner or Permission.ADMINISTRATOR in held else held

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

    def announce(self, event: str, data: Json, intent: Intent = Intent.GUILDS) -> None:
        if self.has_bot:
            self.discord.gateway.dispatch(event, data, self, intent)

    def payload(self) -> Json:
        threads = [each for each in self.channels if isinstance(each, Thread)]
        return {
            "id": str(self.id),
            "name": "Loopback",
            "preferred_locale": self.locale,
            "owner_id": self.owner and str(self.owner.id),
            "roles": [role.payload() for role in self.roles.values()],
            "members": [self.discord.me.member_payload(self)],
            "guild_scheduled_events": [event.payload() for event in self.events],
            "member_count": 1,
            "channels": [each.gateway_payload() for each in self.channels if each not in threads],
            "threads": [
                each.payload() for each in threads if each.admits_bot and not each.archived
            ],
        }
