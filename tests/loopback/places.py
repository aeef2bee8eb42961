"""Servers, and the channels, threads and DMs that messages live in."""

from enum import IntFlag

from tests.loopback.gateway import Intent
from tests.loopback.refusals import Code, Refusal
from tests.loopback.snowflakes import TIMESTAMP, snowflake, snowflake_on_shard


class Permission(IntFlag):
    MANAGE_GUILD = 1 << 5
    ADD_REACTIONS = 1 << 6
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    EMBED_LINKS = 1 << 14
    READ_MESSAGE_HISTORY = 1 << 16
    SEND_MESSAGES_IN_THREADS = 1 << 38


INVITED_WITH = Permission(274877975616)


class Guild:
    def __init__(self, discord, shard):
        self.discord = discord
        self.id = snowflake_on_shard(shard)
        self.has_bot = True
        self.channels = []
        self.commands = {}

    def channel(self):
        return self.add(TextChannel(self.discord, self), "CHANNEL_CREATE")

    def remove_bot(self):
        self.announce("GUILD_DELETE", {"id": str(self.id)})
        self.has_bot = False

    def add(self, channel, event):
        self.channels.append(channel)
        self.announce(event, channel.payload())
        return channel

    def announce(self, event, data):
        self.discord.gateway.dispatch(event, data, self, Intent.GUILDS)

    def payload(self):
        everyone = {"id": str(self.id), "name": "@everyone", "permissions": str(INVITED_WITH)}
        return {
            "id": str(self.id),
            "name": "Loopback",
            "roles": [everyone],
            "members": [self.discord.me.member_payload()],
            "member_count": 1,
            "channels": [each.payload() for each in self.channels if type(each) is TextChannel],
            "threads": [
                each.payload()
                for each in self.channels
                if type(each) is Thread and not each.archived
            ],
        }


class Channel:
    """Anywhere a message can be. `permissions` are the bot's there."""

    def __init__(self, discord, guild):
        self.discord = discord
        self.guild = guild
        self.id = snowflake()
        self.deleted = False
        self.by_id = {}
        self.by_nonce = {}
        discord.channels[self.id] = self

    @property
    def messages(self):
        """The public messages that are there now, oldest first."""
        return self.seen_by(None)

    def seen_by(self, user):
        return [message for message in self.by_id.values() if message.owner in (None, user)]

    def guild_field(self):
        return {"guild_id": str(self.guild.id)} if self.guild else {}

    def announce(self, event, data, without_content=None):
        intent = Intent.GUILD_MESSAGES if self.guild else Intent.DIRECT_MESSAGES
        self.discord.gateway.dispatch(event, data, self.guild, intent, without_content)

    def require(self, permission):
        if self.guild is None:
            return
        if not self.guild.has_bot or Permission.VIEW_CHANNEL not in self.permissions:
            raise Refusal(403, Code.MISSING_ACCESS)
        if permission not in self.permissions:
            raise Refusal(403, Code.MISSING_PERMISSIONS)

    def before_post(self):
        self.require(Permission.SEND_MESSAGES)

    def before_change(self):
        """Raises if the messages here cannot be changed, with any token."""


class DirectMessages(Channel):
    # Discord reports neither View Channel nor Send Messages in a DM, though both work.
    permissions = Permission.EMBED_LINKS

    def __init__(self, user):
        super().__init__(user.discord, None)
        self.user = user

    def payload(self):
        return {"id": str(self.id), "type": 1, "recipients": [self.user.payload()]}


class TextChannel(Channel):
    permissions = INVITED_WITH

    def thread(self):
        return self.guild.add(Thread(self), "THREAD_CREATE")

    def deny(self, permissions):
        """Take exactly these permissions from the bot, giving back any taken before."""
        self.permissions = INVITED_WITH & ~permissions
        self.guild.announce("CHANNEL_UPDATE", self.payload())

    def delete(self):
        gone = [each for each in self.guild.channels if getattr(each, "parent", each) is self]
        for channel in gone:
            channel.deleted = True
            self.guild.channels.remove(channel)
        self.guild.announce("CHANNEL_DELETE", self.payload())

    def payload(self):
        denied = INVITED_WITH ^ self.permissions
        overwrite = {"id": str(self.guild.id), "type": 0, "allow": "0", "deny": str(denied)}
        return {
            "id": str(self.id),
            "type": 0,
            "name": "games",
            "position": 0,
            "permission_overwrites": [overwrite] if denied else [],
            **self.guild_field(),
        }


class Thread(Channel):
    def __init__(self, parent):
        super().__init__(parent.discord, parent.guild)
        self.parent = parent
        self.archived = self.locked = False

    @property
    def permissions(self):
        return self.parent.permissions

    def update(self, *, archived=False, locked=False):
        self.archived, self.locked = archived, locked
        self.guild.announce("THREAD_UPDATE", self.payload())

    def delete(self):
        self.deleted = True
        self.guild.channels.remove(self)
        self.guild.announce("THREAD_DELETE", self.payload())

    def before_post(self):
        self.require(Permission.SEND_MESSAGES_IN_THREADS)
        if self.locked:
            raise Refusal(403, Code.THREAD_LOCKED)
        if self.archived:
            self.update(archived=False)

    def before_change(self):
        if self.archived:
            raise Refusal(400, Code.THREAD_ARCHIVED)
        if self.locked:
            raise Refusal(403, Code.THREAD_LOCKED)

    def payload(self):
        return {
            "id": str(self.id),
            "type": 11,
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
            **self.guild_field(),
        }
