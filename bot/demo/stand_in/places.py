"""The channels, threads and DMs that messages live in."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from enum import IntEnum, IntFlag
from typing import TYPE_CHECKING

from bot.demo.stand_in.gateway import Intent
from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.snowflakes import TIMESTAMP

if TYPE_CHECKING:
    from bot.demo.stand_in.guilds import Guild
    from bot.demo.stand_in.messages import Message
    from bot.demo.stand_in.roles import Role
    from bot.demo.stand_in.server import Discord
    from bot.demo.stand_in.users import User


class Permission(IntFlag):
    ADMINISTRATOR = 1 << 3
    MANAGE_GUILD = 1 << 5
    ADD_REACTIONS = 1 << 6
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    MANAGE_MESSAGES = 1 << 13
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    MENTION_EVERYONE = 1 << 17
    CONNECT = 1 << 20
    MANAGE_ROLES = 1 << 28
    MANAGE_EVENTS = 1 << 33
    SEND_MESSAGES_IN_THREADS = 1 << 38
    CREATE_EVENTS = 1 << 44
    USE_EXTERNAL_APPS = 1 << 50


INVITED_WITH = Permission(274877975616) | Permission.ATTACH_FILES
# Discord reports neither View Channel nor Send Messages in a DM.
_IN_DMS = Permission.ATTACH_FILES | Permission.EMBED_LINKS | Permission.MENTION_EVERYONE
_OBFUSCATED = 1 << 17


class Context(IntEnum):
    GUILD = 0
    BOT_DM = 1
    PRIVATE_CHANNEL = 2


class Channel(ABC):
    """Anywhere a message can be."""

    context = Context.GUILD
    forces_private = False  # Set it where members lack Use External Apps.

    def __init__(self, discord: Discord, guild: Guild | None) -> None:
        self.discord = discord
        self.guild = guild
        self.id = discord.clock.snowflake()
        self.mention = f"<#{self.id}>"
        self.deleted = False
        self.last_message_id: int | None = None
        self.by_id: dict[int, Message] = {}
        self.by_nonce: dict[int | str, Message] = {}
        self.posted: list[
            Message
        ] = []  # Every message there has been, private and deleted ones too.
        self.watchers: list[Callable[[Message], object]] = []  # Told of each post and edit.
        discord.channels[self.id] = self

    @property
    @abstractmethod
    def permissions(self) -> Permission:
        """The bot's."""

    @property
    def admits_bot(self) -> bool:
        """False where it takes more than the usual permissions to get in."""
        return True

    @property
    def tokens_only(self) -> bool:
        """Whether the bot was never here, so that it has interaction tokens and nothing else."""
        return not (self.guild and (self.guild.has_bot or self.guild.removed_bot))

    @property
    def messages(self) -> list[Message]:
        """The public messages that are there now, oldest first."""
        return self.seen_by(None)

    def seen_by(self, user: User | None) -> list[Message]:
        return [message for message in self.by_id.values() if message.owner in (None, user)]

    def guild_field(self) -> Json:
        return {"guild_id": str(self.guild.id)} if self.guild else {}

    def announce(self, event: str, data: Json, without_content: Json | None = None) -> None:
        if self._is_open():
            intent = Intent.GUILD_MESSAGES if self.guild else Intent.DIRECT_MESSAGES
            self.discord.gateway.dispatch(event, data, self.guild, intent, without_content)

    def require(self, permission: Permission) -> None:
        if self.tokens_only:
            raise Refusal(
                403, Code.MISSING_ACCESS, violation="the bot token, where there is no bot"
            )
        if not self._is_open():
            raise Refusal(403, Code.MISSING_ACCESS)
        if self.guild and permission not in self.permissions:
            raise Refusal(403, Code.MISSING_PERMISSIONS)

    def before_post(self) -> None:
        self.require(Permission.SEND_MESSAGES)

    def before_change(self) -> None:  # noqa: B027
        """Raises if the messages here cannot be changed, with any token."""

    def payload(self) -> Json:
        last = self.last_message_id and str(self.last_message_id)
        return {"id": str(self.id), "last_message_id": last, **self.guild_field(), **self._fields()}

    def gateway_payload(self) -> Json:
        """As a server's events tell of it. An interaction always has the true one."""
        return self.payload()

    def admit(self, people: Iterable[User]) -> None:  # noqa: B027
        """They have acted here, or been mentioned."""

    @abstractmethod
    def _fields(self) -> Json:
        """What this kind of channel adds to its payload."""

    def _is_open(self) -> bool:
        if self.guild is None:
            return not self.tokens_only
        return (
            self.guild.has_bot and self.admits_bot and Permission.VIEW_CHANNEL in self.permissions
        )


class DirectMessages(Channel):
    """With the bot. Set `tokens_only` for someone who has the app and no server in common."""

    context = Context.BOT_DM
    permissions = _IN_DMS
    tokens_only = False

    def __init__(self, user: User) -> None:
        super().__init__(user.discord, None)
        self.user = user

    def _fields(self) -> Json:
        return {"type": 1, "recipients": [self.user.payload()]}


class PrivateChannel(Channel):
    """A DM between two people, or a group DM."""

    context = Context.PRIVATE_CHANNEL
    permissions = _IN_DMS
    tokens_only = True

    def __init__(self, discord: Discord, people: Sequence[User]) -> None:
        super().__init__(discord, None)
        self.people = people

    def _fields(self) -> Json:
        if len(self.people) == 2:
            return {"type": 1}
        return {"type": 3, "name": None, "icon": None, "owner_id": str(self.people[0].id)}


class TextChannel(Channel):
    guild: Guild
    _for_everyone = INVITED_WITH
    _for_roles: tuple[tuple[Role, Permission], ...] = ()

    @property
    def permissions(self) -> Permission:
        return self._for_everyone | self.guild.bot_role.permissions

    def thread(self, *, private: bool = False) -> Thread:
        thread = Thread(self, private)
        if not private:
            return self.guild.add(thread, "THREAD_CREATE")
        self.guild.channels.append(thread)
        return thread

    def deny(self, permissions: Permission) -> None:
        """Take exactly these permissions from the bot, giving back any taken before."""
        self._for_everyone = INVITED_WITH & ~permissions
        self.guild.announce("CHANNEL_UPDATE", self.gateway_payload())

    def allow(self, permissions: Permission) -> None:
        self._for_everyone |= permissions
        self.guild.announce("CHANNEL_UPDATE", self.gateway_payload())

    def grant(self, role: Role, permissions: Permission) -> None:
        self._for_roles += ((role, permissions),)
        self.guild.announce("CHANNEL_UPDATE", self.gateway_payload())

    def gateway_payload(self) -> Json:
        """One that the bot cannot view is obfuscated: its name and overwrites are made up."""
        if self.permissions & (Permission.VIEW_CHANNEL | Permission.ADMINISTRATOR):
            return self.payload()
        made_up = [_overwrite(self.guild.id, Permission(0), Permission.VIEW_CHANNEL)]
        hidden = {"name": "___hidden___", "flags": _OBFUSCATED, "permission_overwrites": made_up}
        return self.payload() | hidden

    def delete(self) -> None:
        gone = [each for each in self.guild.channels if getattr(each, "parent", each) is self]
        for channel in gone:
            channel.deleted = True
            self.guild.channels.remove(channel)
        self.guild.announce("CHANNEL_DELETE", self.payload())

    def _fields(self) -> Json:
        allowed, denied = self._for_everyone & ~INVITED_WITH, INVITED_WITH & ~self._for_everyone
        overwrites = [_overwrite(role.id, held, Permission(0)) for role, held in self._for_roles]
        if allowed or denied:
            overwrites.append(_overwrite(self.guild.id, allowed, denied))
        return {"type": 0, "name": "games", "position": 0, "permission_overwrites": overwrites}


def _overwrite(role_id: int, allowed: Permission, denied: Permission) -> Json:
    return {"id": str(role_id), "type": 0, "allow": str(allowed), "deny": str(denied)}


class VoiceChannel(TextChannel):
    """Its chat is closed to the bot until that is allowed to connect."""

    @property
    def admits_bot(self) -> bool:
        return Permission.CONNECT in self.permissions

    def _fields(self) -> Json:
        return {**super()._fields(), "type": 2, "bitrate": 64000, "user_limit": 0}


class Thread(Channel):
    """A private one is closed to the bot until someone mentions the bot in it."""

    guild: Guild
    admits_bot = True

    def __init__(self, parent: TextChannel, private: bool) -> None:
        super().__init__(parent.discord, parent.guild)
        self.parent = parent
        self.private = private
        self.admits_bot = not private
        self.archived = self.locked = False
        self.members: set[User] = set()

    @property
    def permissions(self) -> Permission:
        return self.parent.permissions

    def admit(self, people: Iterable[User]) -> None:
        self.members.update(people)

    def add_bot(self) -> None:
        if not self.admits_bot:
            self.admits_bot = True
            self.guild.announce("THREAD_CREATE", self.payload())

    def remove_bot(self) -> None:
        """As whoever began a private thread may."""
        self.admits_bot = False
        removed = {"id": str(self.id), "removed_member_ids": [str(self.discord.me.id)]}
        self.guild.announce("THREAD_MEMBERS_UPDATE", removed | self.guild_field())

    def update(self, *, archived: bool = False, locked: bool = False) -> None:
        self.archived, self.locked = archived, locked
        self.guild.announce("THREAD_UPDATE", self.payload())

    def delete(self) -> None:
        self.deleted = True
        self.guild.channels.remove(self)
        self.guild.announce("THREAD_DELETE", self.payload())

    def before_post(self) -> None:
        self.require(Permission.SEND_MESSAGES_IN_THREADS)
        if self.locked:
            raise Refusal(403, Code.THREAD_LOCKED)
        if self.archived:
            self.update(archived=False)

    def before_change(self) -> None:
        if self.archived:
            raise Refusal(400, Code.THREAD_ARCHIVED)
        if self.locked:
            raise Refusal(403, Code.THREAD_LOCKED)

    def _fields(self) -> Json:
        return {
            "type": 12 if self.private else 11,
            "name": "thread",
            "parent_id": str(self.parent.id),
            "owner_id": str(self.discord.me.id),
            "message_count": len(self.by_id),
            "member_count": 1,
            "thread_metadata": {
                "archived": self.archived,
                "locked": self.locked,
                "auto_archive_duration": 1440,
                "archive_timestamp": TIMESTAMP,
            },
        }
