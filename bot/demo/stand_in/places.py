"""The kinds of channel: a server's channels and threads, and DMs."""

from __future__ import annotations

from collections.abc import Iterable, Sequence

from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.community import Community
from bot.demo.stand_in.messages import Channel, ChannelHost, Context
from bot.demo.stand_in.permissions import INVITED_WITH, Permission
from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.roles import Role
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.snowflakes import TIMESTAMP

# Discord reports neither View Channel nor Send Messages in a DM.
_IN_DMS = Permission.ATTACH_FILES | Permission.EMBED_LINKS | Permission.MENTION_EVERYONE
_OBFUSCATED = 1 << 17


class DirectMessages(Channel):
    """A person's DM with the bot.

    Set `tokens_only` for someone who has the app and no server in common with the bot.
    """

    context = Context.BOT_DM
    permissions = _IN_DMS
    tokens_only = False

    def __init__(self, discord: ChannelHost, user: Account) -> None:
        super().__init__(discord, None)
        self.user = user

    def _fields(self) -> Json:
        return {"type": 1, "recipients": [self.user.payload()]}


class PrivateChannel(Channel):
    """A DM between two people, or a group DM."""

    context = Context.PRIVATE_CHANNEL
    permissions = _IN_DMS
    tokens_only = True

    def __init__(self, discord: ChannelHost, people: Sequence[Account]) -> None:
        super().__init__(discord, None)
        self.people = people

    def _fields(self) -> Json:
        if len(self.people) == 2:
            return {"type": 1}
        return {"type": 3, "name": None, "icon": None, "owner_id": str(self.people[0].id)}


class TextChannel(Channel):
    """A server's channel. `siblings` is the server's list of its channels and threads."""

    guild: Community
    _for_everyone = INVITED_WITH
    _for_roles: tuple[tuple[Role, Permission], ...] = ()

    def __init__(self, discord: ChannelHost, guild: Community, siblings: list[Channel]) -> None:
        super().__init__(discord, guild)
        self.siblings = siblings

    @property
    def permissions(self) -> Permission:
        return self._for_everyone | self.guild.bot_role.permissions

    def thread(self, *, private: bool = False) -> Thread:
        thread = Thread(self, private)
        self.siblings.append(thread)
        if not private:
            self.guild.announce("THREAD_CREATE", thread.payload())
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
        """A channel that the bot cannot view is given a made-up name and overwrites."""
        if self.permissions & (Permission.VIEW_CHANNEL | Permission.ADMINISTRATOR):
            return self.payload()
        made_up = [_overwrite(self.guild.id, Permission(0), Permission.VIEW_CHANNEL)]
        hidden = {"name": "___hidden___", "flags": _OBFUSCATED, "permission_overwrites": made_up}
        return self.payload() | hidden

    def delete(self) -> None:
        gone = [each for each in self.siblings if getattr(each, "parent", each) is self]
        for channel in gone:
            channel.deleted = True
            self.siblings.remove(channel)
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
    """A voice channel's chat is closed to the bot until the bot is allowed to connect."""

    @property
    def admits_bot(self) -> bool:
        return Permission.CONNECT in self.permissions

    def _fields(self) -> Json:
        return {**super()._fields(), "type": 2, "bitrate": 64000, "user_limit": 0}


class Thread(Channel):
    """A private thread is closed to the bot until someone mentions the bot in it."""

    guild: Community
    admits_bot = True
    is_thread = True

    def __init__(self, parent: TextChannel, private: bool) -> None:
        super().__init__(parent.discord, parent.guild)
        self.parent = parent
        self.private = private
        self.admits_bot = not private
        self.archived = self.locked = False
        self.members: set[Account] = set()

    @property
    def permissions(self) -> Permission:
        return self.parent.permissions

    def admit(self, people: Iterable[Account]) -> None:
        self.members.update(people)

    def add_bot(self) -> None:
        if not self.admits_bot:
            self.admits_bot = True
            self.guild.announce("THREAD_CREATE", self.payload())

    def remove_bot(self) -> None:
        """Remove the bot, as whoever began a private thread may."""
        self.admits_bot = False
        removed = {"id": str(self.id), "removed_member_ids": [str(self.discord.me.id)]}
        self.guild.announce("THREAD_MEMBERS_UPDATE", removed | self.guild_field())

    def update(self, *, archived: bool = False, locked: bool = False) -> None:
        self.archived, self.locked = archived, locked
        self.guild.announce("THREAD_UPDATE", self.payload())

    def delete(self) -> None:
        self.deleted = True
        self.parent.siblings.remove(self)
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
