"""A server's roles."""

from __future__ import annotations

from typing import Protocol

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.permissions import Permission
from bot.demo.stand_in.routes import Json


class RoleList(Protocol):
    """The server that a role belongs to."""

    id: int
    roles: dict[int, Role]

    def announce(self, event: str, data: Json) -> None: ...


class Role:
    """A higher `position` outranks a lower one.

    A `managed` role belongs to an integration, and `bot_id` names the bot whose own role it is.
    """

    def __init__(
        self,
        guild: RoleList,
        role_id: int,
        name: str,
        position: int,
        *,
        permissions: int = 0,
        mentionable: bool = False,
        managed: bool = False,
        bot_id: int | None = None,
    ) -> None:
        self.guild = guild
        self.id = role_id
        self.name = name
        self.position = position
        self.permissions = Permission(permissions)
        self.mentionable = mentionable
        self.managed = managed
        self.bot_id = bot_id
        self.mention = f"<@&{self.id}>"
        self.members: set[Account] = set()

    def __repr__(self) -> str:
        return f"<Role {self.name}>"

    @property
    def rank(self) -> tuple[int, int]:
        """Of two roles at one position, the older ranks higher."""
        return self.position, -self.id

    def update(
        self,
        *,
        permissions: int | None = None,
        position: int | None = None,
        mentionable: bool | None = None,
    ) -> None:
        self.permissions = self.permissions if permissions is None else Permission(permissions)
        self.position = self.position if position is None else position
        self.mentionable = self.mentionable if mentionable is None else mentionable
        self.announce("GUILD_ROLE_UPDATE")

    def delete(self) -> None:
        del self.guild.roles[self.id]
        self.members.clear()
        address = {"guild_id": str(self.guild.id), "role_id": str(self.id)}
        self.guild.announce("GUILD_ROLE_DELETE", address)

    def announce(self, event: str) -> None:
        self.guild.announce(event, {"guild_id": str(self.guild.id), "role": self.payload()})

    def payload(self) -> Json:
        return {
            "id": str(self.id),
            "name": self.name,
            "position": self.position,
            "permissions": str(self.permissions),
            "mentionable": self.mentionable,
            "managed": self.managed,
            **({"tags": {"bot_id": str(self.bot_id)}} if self.bot_id else {}),
        }
