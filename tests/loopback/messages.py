"""Messages, as people see them and as the gateway tells of them."""

import re
from typing import NamedTuple

from tests.loopback.limits import check_message
from tests.loopback.snowflakes import TIMESTAMP, snowflake

EPHEMERAL = 1 << 6
LOADING = 1 << 7


class Button(NamedTuple):
    custom_id: str
    label: str = ""
    disabled: bool = False


class Version(NamedTuple):
    """What a message showed at one time."""

    content: str = ""
    components: tuple = ()
    embeds: tuple = ()

    @property
    def buttons(self):
        return [
            Button(
                item.get("custom_id", ""),
                item.get("label") or (item.get("emoji") or {}).get("name", ""),
                item.get("disabled", False),
            )
            for row in self.components
            for item in row["components"]
        ]

    def changed_by(self, body):
        """As on Discord, a field that is left out stays, and one that is null is cleared."""
        blanks = self._field_defaults
        changes = {name: body[name] or blank for name, blank in blanks.items() if name in body}
        version = self._replace(**changes)
        check_message(version)
        return version


class Message:
    """Posted as it is made. `owner` is the only person who sees it, if it is ephemeral."""

    def __init__(
        self, channel, author, version, *, owner=None, interaction=None, reply_to=None, pinged=()
    ):
        self.id = snowflake()
        self.channel = channel
        self.author = author
        self.versions = [version]
        self.owner = owner
        self.interaction = interaction
        self.reply_to = reply_to
        self.pinged = list(pinged)
        self.reactions = []
        self.deleted = False
        channel.by_id[self.id] = self
        self.deliver()

    def __repr__(self):
        return f"<Message {self.content!r} {self.labels}>"

    @property
    def content(self):
        return self.versions[-1].content

    @property
    def buttons(self):
        return self.versions[-1].buttons

    @property
    def labels(self):
        return [button.label for button in self.buttons]

    @property
    def loading(self):
        """Whether it still shows only that the bot is thinking."""
        return self.versions[-1] == Version()

    def button(self, label):
        for button in self.buttons:
            if button.label == label and not button.disabled:
                return button
        raise LookupError(f"No enabled button {label!r} on {self!r}")

    def deliver(self):
        """Send the event. Calling this again repeats it, as Discord sometimes does."""
        self._announce("MESSAGE_CREATE")

    def edit(self, body):
        version = self.versions[-1].changed_by(body)
        if not self.channel.discord.history:
            self.versions.clear()
        self.versions.append(version)
        self._announce("MESSAGE_UPDATE")

    def delete(self):
        self.deleted = True
        del self.channel.by_id[self.id]
        if self.owner is None:
            self.channel.announce("MESSAGE_DELETE", self._address())

    def payload(self):
        version = self.versions[-1]
        data = {
            **self._address(),
            **version._asdict(),
            "type": 19 if self.reply_to else 0,
            "author": self.author.payload(),
            "timestamp": TIMESTAMP,
            "flags": (EPHEMERAL if self.owner else 0) | (LOADING if self.loading else 0),
            "mentions": [user.payload() for user in self.pinged],
        }
        if self.interaction:
            data["webhook_id"] = data["application_id"] = str(self.author.id)
            data["interaction_metadata"] = self.interaction.metadata()
        if self.reply_to:
            data["message_reference"] = self.reply_to._address("message_id")
        return data

    def _address(self, key="id"):
        return {key: str(self.id), "channel_id": str(self.channel.id), **self.channel.guild_field()}

    def _announce(self, event):
        if self.owner:
            return
        data = self.payload()
        if self.channel.guild:
            data["member"] = self.author.member_payload()
        if self.reply_to:
            data["referenced_message"] = None if self.reply_to.deleted else self.reply_to.payload()
        censored = None if self._readable_without_intent() else {**data, "content": ""}
        self.channel.announce(event, data, censored)

    def _readable_without_intent(self):
        me = self.channel.discord.me
        if self.channel.guild is None or self.author is me or me.id in mentions(self.content):
            return True
        return me in self.pinged and self.reply_to.interaction is None


def mentions(content):
    return [int(digits) for digits in re.findall(r"<@!?(\d+)>", content)]


def post(channel, body, **details):
    """Post what the bot asked for, notifying the people its `allowed_mentions` let through."""
    discord = channel.discord
    version = Version().changed_by(body)
    allowed = body.get("allowed_mentions")
    pinged = [
        discord.users[user_id]
        for user_id in mentions(version.content)
        if user_id in discord.users and _may_ping(user_id, allowed)
    ]
    return Message(channel, discord.me, version, pinged=pinged, **details)


def _may_ping(user_id, allowed):
    if allowed is None or "users" in (allowed.get("parse") or ()):
        return True
    return user_id in map(int, allowed.get("users") or ())
