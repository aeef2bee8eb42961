"""Messages, and the channels that hold them. The kinds of channel are in `places`."""

from __future__ import annotations

import time
from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable
from enum import IntEnum
from typing import Any, Protocol

from bot.demo.stand_in import mentions
from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.clock import timestamp
from bot.demo.stand_in.community import Community, CommunityHost
from bot.demo.stand_in.gateway import Intent
from bot.demo.stand_in.limits import check_allowed_mentions, check_message
from bot.demo.stand_in.permissions import Permission
from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.roles import Role
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.uploads import Attachment
from bot.demo.stand_in.versions import Button, Menu, Version

EPHEMERAL = 1 << 6
LOADING = 1 << 7
ROLES_MISSED_IN_THREAD = 1 << 8
LARGEST_ROLE_IN_THREAD = 250


class ChannelHost(CommunityHost, Protocol):
    """What a channel and its messages need from Discord."""

    history: bool
    channels: dict[int, Channel]


class AnsweredInteraction(Protocol):
    """The interaction that a message answers."""

    user: Account
    installer: Account | None
    data: Json
    message: Message | None

    @property
    def is_command(self) -> bool: ...

    def metadata(self) -> Json: ...


class Context(IntEnum):
    GUILD = 0
    BOT_DM = 1
    PRIVATE_CHANNEL = 2


class Channel(ABC):
    """Anywhere a message can be."""

    context = Context.GUILD
    is_thread = False
    forces_private = False  # Set it where members lack Use External Apps.

    def __init__(self, discord: ChannelHost, guild: Community | None) -> None:
        self.discord = discord
        self.guild = guild
        self.id = discord.clock.snowflake()
        self.mention = f"<#{self.id}>"
        self.deleted = False
        self.last_message_id: int | None = None
        self.by_id: dict[int, Message] = {}
        self.by_nonce: dict[int | str, Message] = {}
        # Every message there has been, private and deleted ones too.
        self.posted: list[Message] = []
        self.watchers: list[Callable[[Message], object]] = []  # Told of each post and edit.
        discord.channels[self.id] = self

    @property
    @abstractmethod
    def permissions(self) -> Permission:
        """What the bot may do here."""

    @property
    def admits_bot(self) -> bool:
        """Whether the bot can get in. Some channels ask for more than the usual permissions."""
        return True

    @property
    def tokens_only(self) -> bool:
        """Whether the bot was never here, so that it has interaction tokens and nothing else."""
        return not (self.guild and (self.guild.has_bot or self.guild.removed_bot))

    @property
    def messages(self) -> list[Message]:
        """The public messages that are there now, oldest first."""
        return self.seen_by(None)

    def seen_by(self, user: Account | None) -> list[Message]:
        return [message for message in self.by_id.values() if message.owner in (None, user)]

    def guild_field(self) -> Json:
        return {"guild_id": str(self.guild.id)} if self.guild else {}

    def announce(self, event: str, data: Json, without_content: Json | None = None) -> None:
        if self._is_open():
            intent = Intent.GUILD_MESSAGES if self.guild else Intent.DIRECT_MESSAGES
            guild_id = self.guild.id if self.guild else None
            self.discord.gateway.dispatch(event, data, guild_id, intent, without_content)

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
        """Raise a Refusal if the messages here cannot be changed, with any token."""

    def payload(self) -> Json:
        last = self.last_message_id and str(self.last_message_id)
        return {"id": str(self.id), "last_message_id": last, **self.guild_field(), **self._fields()}

    def gateway_payload(self) -> Json:
        """Return the channel as a server's events describe it.

        An interaction always gets `payload`.
        """
        return self.payload()

    def admit(self, people: Iterable[Account]) -> None:  # noqa: B027
        """Take note of people who have acted here or been mentioned here."""

    @abstractmethod
    def _fields(self) -> Json:
        """Return what this kind of channel adds to its payload."""

    def _is_open(self) -> bool:
        if self.guild is None:
            return not self.tokens_only
        return (
            self.guild.has_bot and self.admits_bot and Permission.VIEW_CHANNEL in self.permissions
        )


class Message:
    """Making a message posts it. If it has an `owner`, only that person sees it."""

    def __init__(
        self,
        channel: Channel,
        author: Account,
        version: Version,
        *,
        owner: Account | None = None,
        interaction: AnsweredInteraction | None = None,
        reply_to: Message | None = None,
        pinged: Iterable[Account] = (),
        pinged_roles: Iterable[Role] = (),
        sticker: str | None = None,
    ) -> None:
        self.id = channel.discord.clock.snowflake()
        self.channel = channel
        self.author = author
        self.versions = [version]
        self.times = [time.monotonic()]  # When each version appeared.
        self.owner = owner
        self.interaction = interaction
        self.reply_to = reply_to
        self.pinged = list(pinged)
        self.pinged_roles = list(pinged_roles)
        self.highlighted: list[Account | Role] = [*self.pinged, *self.pinged_roles]
        self.sticker = sticker
        self.reactions: list[str] = []
        self.deleted = False
        self.edit_id: int | None = None
        channel.by_id[self.id] = self
        if owner is None:
            channel.last_message_id = self.id
        if channel.discord.history:
            channel.posted.append(self)
        self._changed("MESSAGE_CREATE")

    def __repr__(self) -> str:
        return f"<Message {self.content!r} {self.labels}>"

    @property
    def content(self) -> str:
        return self.versions[-1].content

    @property
    def buttons(self) -> list[Button]:
        return self.versions[-1].buttons

    @property
    def menus(self) -> list[Menu]:
        return self.versions[-1].menus

    @property
    def attachments(self) -> tuple[Attachment, ...]:
        return self.versions[-1].attachments

    @property
    def labels(self) -> list[str]:
        return [button.label for button in self.buttons]

    @property
    def loading(self) -> bool:
        """Whether it still shows only that the bot is thinking."""
        return self.versions[-1] == Version()

    def button(self, label: str) -> Button:
        for button in self.buttons:
            if button.label == label and not button.disabled:
                return button
        raise LookupError(f"No enabled button {label!r} on {self!r}")

    def deliver(self) -> None:
        """Send the event. Calling this again repeats it, as Discord sometimes does."""
        self._announce("MESSAGE_CREATE")

    def edit(self, body: Json) -> None:
        """An edit notifies nobody, but the message's mentions are worked out afresh."""
        version = _changed(self.versions[-1], body, self.channel)
        users, roles = _mentioned(self.channel, version.content, body.get("allowed_mentions"))
        self.highlighted = [*users, *roles]
        self.show(version)

    def show(self, version: Version) -> None:
        if not self.channel.discord.history:
            self.versions.clear()
            self.times.clear()
        self.versions.append(version)
        self.times.append(time.monotonic())
        self.edit_id = self.channel.discord.clock.snowflake()
        self._changed("MESSAGE_UPDATE")

    def react(self, emoji: str) -> None:
        if emoji not in self.reactions:
            self.reactions.append(emoji)

    def delete(self) -> None:
        self.deleted = True
        del self.channel.by_id[self.id]
        if self.owner is None:
            self.channel.announce("MESSAGE_DELETE", self._address())

    def payload(self) -> Json:
        version = self.versions[-1]
        data = {
            **self._address(),
            **version.payload(),
            "type": 19 if self.reply_to else 0,
            "author": self.author.payload(),
            "timestamp": timestamp(self.id),
            "edited_timestamp": self.edit_id and timestamp(self.edit_id),
            "flags": self._flags(),
            "mentions": [user.payload() for user in self.pinged],
            "mention_roles": mentions.role_ids(version.content),
        }
        if self.sticker:
            data["sticker_items"] = [{"id": "1", "name": self.sticker, "format_type": 1}]
        if self.interaction:
            data["webhook_id"] = data["application_id"] = str(self.author.id)
            data["interaction_metadata"] = self.interaction.metadata()
        if self.reply_to:
            data["message_reference"] = self.reply_to._address("message_id")
        return data

    def _flags(self) -> int:
        flags = (EPHEMERAL if self.owner else 0) | (LOADING if self.loading else 0)
        is_large = any(len(role.members) > LARGEST_ROLE_IN_THREAD for role in self.pinged_roles)
        is_missed = is_large and self.channel.is_thread
        return flags | ROLES_MISSED_IN_THREAD if is_missed else flags

    def _address(self, key: str = "id") -> Json:
        return {key: str(self.id), "channel_id": str(self.channel.id), **self.channel.guild_field()}

    def _changed(self, event: str) -> None:
        self._announce(event)
        for watcher in self.channel.watchers:
            watcher(self)

    def _announce(self, event: str) -> None:
        if self.owner:
            return
        data = self.payload()
        if self.channel.guild:
            data["member"] = self.channel.guild.member_payload(self.author)
        if self.reply_to:
            data["referenced_message"] = None if self.reply_to.deleted else self.reply_to.payload()
        censored = None if self._readable_without_intent() else {**data, **Version().payload()}
        self.channel.announce(event, data, censored)

    def _readable_without_intent(self) -> bool:
        me = self.channel.discord.me
        if (
            self.channel.guild is None
            or self.author is me
            or me.id in mentions.user_ids(self.content)
        ):
            return True
        return me in self.pinged and not (self.reply_to and self.reply_to.interaction)


def post(channel: Channel, body: Json, **details: Any) -> Message:
    """Post what the bot asked for, notifying the people its `allowed_mentions` let through."""
    version = _changed(Version(), body, channel)
    users, roles = _mentioned(channel, version.content, body.get("allowed_mentions"))
    me = channel.discord.me
    return Message(channel, me, version, pinged=users, pinged_roles=roles, **details)


def _mentioned(
    channel: Channel, content: str, allowed: Json | None
) -> tuple[list[Account], list[Role]]:
    """Find who is pinged. A ping adds anyone to a thread, even a private one."""
    check_allowed_mentions(allowed or {})
    users = mentions.pinged_users(channel.discord.users, content, allowed)
    roles = []
    if channel.guild:
        roles = mentions.pinged_roles(channel.guild, channel.permissions, content, allowed)
    channel.admit([*users, *(member for role in roles for member in role.members)])
    return users, roles


def _changed(version: Version, body: Json, channel: Channel) -> Version:
    if "files" in body and Permission.ATTACH_FILES not in channel.permissions:
        raise Refusal(403, Code.MISSING_PERMISSIONS)
    changed = version.changed_by(body)
    check_message(changed)
    return changed
