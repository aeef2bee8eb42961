"""Messages, as people see them and as the gateway tells of them."""

from __future__ import annotations

import re
import time
from collections.abc import Iterable
from typing import TYPE_CHECKING, Any

from bot.demo.stand_in.clock import timestamp
from bot.demo.stand_in.limits import check_allowed_mentions
from bot.demo.stand_in.places import Channel, Permission, Thread
from bot.demo.stand_in.refusals import Code, Refusal
from bot.demo.stand_in.routes import Json
from bot.demo.stand_in.uploads import Attachment
from bot.demo.stand_in.versions import Button, Menu, Version

if TYPE_CHECKING:
    from bot.demo.stand_in.interactions import Interaction
    from bot.demo.stand_in.roles import Role
    from bot.demo.stand_in.users import User

EPHEMERAL = 1 << 6
LOADING = 1 << 7
ROLES_MISSED_IN_THREAD = 1 << 8
LARGEST_ROLE_IN_THREAD = 250


class Message:
    """Posted as it is made. `owner` is the only person who sees it, if it is ephemeral."""

    def __init__(
        self,
        channel: Channel,
        author: User,
        version: Version,
        *,
        owner: User | None = None,
        interaction: Interaction | None = None,
        reply_to: Message | None = None,
        pinged: Iterable[User] = (),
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
        self.highlighted: list[User | Role] = [*self.pinged, *self.pinged_roles]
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
        """It notifies nobody, but its mentions are worked out afresh."""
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
            "mention_roles": _role_mentions(version.content),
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
        is_missed = is_large and isinstance(self.channel, Thread)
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
            data["member"] = self.author.member_payload(self.channel.guild)
        if self.reply_to:
            data["referenced_message"] = None if self.reply_to.deleted else self.reply_to.payload()
        censored = None if self._readable_without_intent() else {**data, **Version().payload()}
        self.channel.announce(event, data, censored)

    def _readable_without_intent(self) -> bool:
        me = self.channel.discord.me
        if self.channel.guild is None or self.author is me or me.id in mentions(self.content):
            return True
        return me in self.pinged and not (self.reply_to and self.reply_to.interaction)


def mentions(content: str) -> list[int]:
    return [int(digits) for digits in re.findall(r"<@!?(\d+)>", content)]


def post(channel: Channel, body: Json, **details: Any) -> Message:
    """Post what the bot asked for, notifying the people its `allowed_mentions` let through."""
    version = _changed(Version(), body, channel)
    users, roles = _mentioned(channel, version.content, body.get("allowed_mentions"))
    me = channel.discord.me
    return Message(channel, me, version, pinged=users, pinged_roles=roles, **details)


def _mentioned(
    channel: Channel, content: str, allowed: Json | None
) -> tuple[list[User], list[Role]]:
    """A mention adds anyone to a thread, even a private one."""
    check_allowed_mentions(allowed or {})
    users = [
        channel.discord.users[user_id]
        for user_id in mentions(content)
        if user_id in channel.discord.users and _is_let_through("users", user_id, allowed)
    ]
    roles = _pinged_roles(channel, content, allowed)
    channel.admit([*users, *(member for role in roles for member in role.members)])
    return users, roles


def _pinged_roles(channel: Channel, content: str, allowed: Json | None) -> list[Role]:
    """Mention Everyone reaches every role. Without it, only those that anyone may mention."""
    if (guild := channel.guild) is None:
        return []
    reaches_all = Permission.MENTION_EVERYONE in channel.permissions
    named = (guild.roles.get(int(digits)) for digits in _role_mentions(content))
    roles = [
        role
        for role in named
        if role and role is not guild.everyone and (role.mentionable or reaches_all)
        if _is_let_through("roles", role.id, allowed)
    ]
    if reaches_all and "@everyone" in content and _is_let_through("everyone", guild.id, allowed):
        roles.append(guild.everyone)
    return roles


def _role_mentions(content: str) -> list[str]:
    return re.findall(r"<@&(\d+)>", content)


def _changed(version: Version, body: Json, channel: Channel) -> Version:
    if "files" in body and Permission.ATTACH_FILES not in channel.permissions:
        raise Refusal(403, Code.MISSING_PERMISSIONS)
    return version.changed_by(body)


def _is_let_through(kind: str, mentioned_id: int, allowed: Json | None) -> bool:
    if allowed is None or kind in (allowed.get("parse") or ()):
        return True
    return mentioned_id in map(int, allowed.get(kind) or ())
