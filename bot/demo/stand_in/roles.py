"""A server's roles."""

from __future__ import annotations

from typing import TYPE_CHECKING

from bot.demo.stand_in.places import Permission
from bot.demo.stand_in.routes import Json

if TYPE_CHECKING:
    from bot.demo.stand_in.guilds import Guild
    from bot.demo.stand_in.users import User


class Role:
    """A higher `position` outranks a lower. A `managed` role belongs to an integration."""

    def __init__(
        self,
        guild: Guild,
        role_id: int,
        name: str,
        position: int,
        *,
        permissions: int = 0,
        mentionable: bool = False,
        managed: bool = False,
    ) -> None:
        self.guild = guild
        self.id = role_id
        self.name = name
        self.position = position
        self.permissions = Permission(permissions)
        self.mentionable = mentionable
        self.managed = managed
        self.mention = f"<@&{self.id}>"
        self.members: set[User] = set()

    def __repr__(self) -> str:
        return f"<Role {self.name}>"

    @property
    def rank(self) -> tuple[int, int]:
        """Of two at one position, the older is the higher."""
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
        is_bots = self is self.guild.bot_role
        return {
            "id": str(self.id),
            "name": self.name,
            "position": self.position,
            "permissions": str(self.permissions),
            "mentionable": self.mentionable,
            "managed": self.managed,
            **({"tags": {"bot_id": str(self.guild.discord.me.id)}} if is_bots else {}),
        }
