"""One command, click or form submission, and what the bot made of it."""

import asyncio
import secrets
import time
from enum import IntEnum
from typing import NamedTuple

from tests.loopback.limits import LABEL, ROW, TEXT_INPUT, parts
from tests.loopback.snowflakes import snowflake

DEADLINE_SECONDS = 3
TOKEN_SECONDS = 15 * 60


class Kind(IntEnum):
    COMMAND = 2
    CLICK = 3
    SUBMIT = 5


class Response(IntEnum):
    MESSAGE = 4
    THINKING = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    FORM = 9


class Unanswered(AssertionError):
    """What a player sees as "This interaction failed"."""


class Interaction:
    """Sent as it is made. Awaiting it waits for the first response, and gives it back."""

    def __init__(self, kind, user, channel, data, source=None):
        self.id = snowflake()
        self.token = secrets.token_urlsafe(48)
        self.kind = kind
        self.user = user
        self.channel = channel
        self.data = data
        self.source = source  # The message that was clicked.
        self.response = None
        self.latency = None  # Seconds to the first response.
        self.message = None  # What the token knows as @original: the reply, or else `source`.
        self.replies = []  # Every new message it led to, follow-ups included.
        self.form = None
        self._sent_at = time.monotonic()
        self._answered = asyncio.Event()
        channel.discord.interactions[self.token] = self
        self.deliver()

    def __repr__(self):
        return f"<{self.kind.name} by {self.user.name}: {self.data}>"

    def __await__(self):
        return self._first_response().__await__()

    @property
    def age(self):
        return time.monotonic() - self._sent_at

    def grow_older(self, seconds):
        """Move it into the past, in the server's eyes only."""
        self._sent_at -= seconds

    def deliver(self):
        """Send the event. Calling this again repeats it, as Discord sometimes does."""
        gateway = self.channel.discord.gateway
        gateway.dispatch("INTERACTION_CREATE", self._payload(), self.channel.guild)

    def record(self, response):
        self.response = response
        self.latency = self.age
        self._answered.set()

    def metadata(self):
        return {"id": str(self.id), "type": self.kind, "user": self.user.payload()}

    async def _first_response(self):
        try:
            async with asyncio.timeout(DEADLINE_SECONDS - self.age):
                await self._answered.wait()
        except TimeoutError:
            raise Unanswered(f"{self!r} got no response in {DEADLINE_SECONDS} s") from None
        return self

    def _payload(self):
        channel = self.channel
        payload = {
            "id": str(self.id),
            "application_id": str(channel.discord.me.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel": channel.payload(),
            "channel_id": str(channel.id),
            "app_permissions": str(channel.permissions),
            "attachment_size_limit": 10 * 2**20,
            "locale": "en-US",
            "context": 0 if channel.guild else 1,
            "authorizing_integration_owners": {"0": str(channel.guild.id if channel.guild else 0)},
            **channel.guild_field(),
        }
        if channel.guild:
            payload["guild"] = {"id": str(channel.guild.id), "locale": "en-US", "features": []}
            payload["member"] = self.user.member_payload()
        else:
            payload["user"] = self.user.payload()
        if self.source:
            payload["message"] = self.source.payload()
        return payload


class Form(NamedTuple):
    opened_by: Interaction
    custom_id: str
    title: str
    components: list

    @property
    def text(self):
        """Everything that can be read on the form."""
        fields = ("content", "label", "description", "placeholder")
        lines = (part.get(name) for part in parts(self.components) for name in fields)
        return "\n".join(filter(None, (self.title, *lines)))

    def filled_with(self, texts):
        inputs = [part for part in parts(self.components) if part["type"] == TEXT_INPUT]
        values = {part["custom_id"]: text for part, text in zip(inputs, texts, strict=True)}
        numbers = iter(range(1, 100))

        def submitted(component):
            data = {"type": component["type"], "id": component.get("id") or next(numbers)}
            if component["type"] == LABEL:
                data["component"] = submitted(component["component"])
            elif component["type"] == ROW:
                data["components"] = [submitted(each) for each in component["components"]]
            elif component["type"] == TEXT_INPUT:
                data["custom_id"] = component["custom_id"]
                data["value"] = values[component["custom_id"]]
            return data

        return {"custom_id": self.custom_id, "components": list(map(submitted, self.components))}
