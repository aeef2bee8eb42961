"""The part of a server that its channels and events rely on: its members and their roles."""

from collections.abc import Mapping
from enum import Enum, auto
from typing import Any, Protocol

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.clock import Clock
from bot.demo.stand_in.gateway import Gateway, Intent
from bot.demo.stand_in.permissions import INVITED_WITH, Permission
from bot.demo.stand_in.roles import Role
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.snowflakes import TIMESTAMP, snowflake

_BOT_POSITION = 10


class CommunityHost(Protocol):
    """What a server needs from Discord."""

    clock: Clock
    gateway: Gateway

    @property
    def me(self) -> Account: ...

    @property
    def users(self) -> Mapping[int, Account]: ...


class Install(Enum):
    """What a server has added."""

    BOT = auto()
    COMMANDS = auto()  # The commands come without the bot, as Add App gives by default.
    NOTHING = auto()  # Only people with the app on their own account can use it there.


class Community:
    """A server without its channels and scheduled events, which `Guild` adds."""

    def __init__(self, discord: CommunityHost, shard: int, install: Install, locale: str) -> None:
        self.discord = discord
        self.id = discord.clock.snowflake_on_shard(shard)
        self.install = install
        self.locale = locale
        self.removed_bot = False
        self.demands_two_factor = False  # The bot's owner has no second factor.
        self.owner: Account | None = None
        self.left: set[Account] = set()  # Everybody else is a member.
        self.everyone = Role(self, self.id, "@everyone", 0, permissions=INVITED_WITH)
        self.bot_role = Role(
            self, snowflake(), discord.me.name, _BOT_POSITION, managed=True, bot_id=discord.me.id
        )
        self.bot_role.permissions = Permission.CREATE_EVENTS
        self.bot_role.members.add(discord.me)
        self.roles = {role.id: role for role in (self.everyone, self.bot_role)}
        self.commands: dict[str, Json] = {}

    @property
    def has_bot(self) -> bool:
        return self.install is Install.BOT and not self.removed_bot

    def role(self, name: str, *, position: int = 1, **details: Any) -> Role:
        """Add a role. By default it is below the bot's own, which is at position 10."""
        role = Role(self, self.discord.clock.snowflake(), name, position, **details)
        self.roles[role.id] = role
        role.announce("GUILD_ROLE_CREATE")
        return role

    def give_bot(self, role: Role) -> None:
        me = self.discord.me
        role.members.add(me)
        self.announce("GUILD_MEMBER_UPDATE", {"guild_id": str(self.id), **self.member_payload(me)})

    def roles_of(self, user: Account) -> list[Role]:
        return [role for role in self.roles.values() if user in role.members]

    def permissions_of(self, user: Account) -> Permission:
        held = user.permissions
        for role in self.roles_of(user):
            held |= role.permissions
        return ~Permission(0) if user is self.owner or Permission.ADMINISTRATOR in held else held

    def remove_bot(self) -> None:
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        self.removed_bot = True

    def announce(self, event: str, data: Json, intent: Intent = Intent.GUILDS) -> None:
        if self.has_bot:
            self.discord.gateway.dispatch(event, data, self.id, intent)

    def member_payload(self, user: Account) -> Json:
        return {
            "user": user.payload(),
            "roles": [str(role.id) for role in self.roles_of(user)],
            "joined_at": TIMESTAMP,
            "flags": 0,
            "permissions": str(self.permissions_of(user)),
        }
