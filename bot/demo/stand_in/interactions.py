"""One command, click or form submission, and what the bot made of it."""

from __future__ import annotations

import asyncio
import secrets
from collections.abc import Generator, Sequence
from enum import IntEnum
from typing import Any, NamedTuple, Protocol, Self

from bot.demo.stand_in import uploads
from bot.demo.stand_in.accounts import Account
from bot.demo.stand_in.community import Install
from bot.demo.stand_in.components import LABEL, MENU, ROW, TEXT_INPUT, parts
from bot.demo.stand_in.messages import Channel, ChannelHost, Context, Message
from bot.demo.stand_in.permissions import Permission
from bot.demo.stand_in.routes import Json

TOKEN_SECONDS = 15 * 60


class Kind(IntEnum):
    COMMAND = 2
    CLICK = 3
    AUTOCOMPLETE = 4
    SUBMIT = 5


class Response(IntEnum):
    MESSAGE = 4
    THINKING = 5
    DEFERRED_UPDATE = 6
    UPDATE = 7
    CHOICES = 8
    FORM = 9


class Unanswered(AssertionError):
    """What a player sees as "This interaction failed"."""


class InteractionHost(ChannelHost, Protocol):
    """What an interaction needs from Discord."""

    interactions: dict[str, Interaction]

    def patience(self) -> float: ...


class Interaction:
    """Making an interaction sends it. Await it to wait for the bot's first response."""

    def __init__(
        self,
        discord: InteractionHost,
        kind: Kind,
        user: Account,
        channel: Channel,
        data: Json,
        source: Message | None = None,
        installer: Account | None = None,
    ) -> None:
        self._clock = discord.clock
        self.id = self._clock.snowflake()
        self.token = secrets.token_urlsafe(48)
        self.deadline = discord.patience()
        self.kind = kind
        self.user = user
        self.channel = channel
        self.data = data
        self.source = source  # The message that was clicked.
        self.installer = installer  # Whose own install of the app it came through, if anyone's.
        self.response: Response | None = None
        self.troubled = False  # Its answer met trouble on the way, so may be late or repeated.
        self.unreceipted: list[Message] = []  # Follow-ups that the bot was told had failed.
        self.latency: float | None = None  # Seconds to the first response.
        self.message: Message | None = None  # The token's @original: the reply, or else `source`.
        self.replies: list[Message] = []  # Every new message it led to, follow-ups included.
        self.follow_ups = 0
        self.form: Form | None = None
        self.choices: list[Json] = []  # What autocomplete offered.
        self._sent_at = self._clock.elapsed()
        self._answered = asyncio.Event()
        discord.interactions[self.token] = self
        self.deliver()

    def __repr__(self) -> str:
        return f"<{self.kind.name} by {self.user.name}: {self.data}>"

    def __await__(self) -> Generator[Any, None, Self]:
        return self._first_response().__await__()

    @property
    def is_command(self) -> bool:
        return self.kind is Kind.COMMAND

    @property
    def age(self) -> float:
        return self._clock.elapsed() - self._sent_at

    def grow_older(self, seconds: float) -> None:
        """Move the interaction into the past, in the server's eyes only."""
        self._sent_at -= seconds

    def deliver(self) -> None:
        """Send the event. Calling this again repeats it, as Discord sometimes does."""
        guild = self.channel.guild
        if not (guild and guild.removed_bot):
            guild_id = guild.id if guild else None
            self.channel.discord.gateway.dispatch("INTERACTION_CREATE", self._payload(), guild_id)

    def record(self, response: Response) -> None:
        self.response = response
        self.latency = self.age
        self._answered.set()

    def metadata(self) -> Json:
        return {
            "id": str(self.id),
            "type": self.kind,
            "user": self.user.payload(),
            "authorizing_integration_owners": self._owners(),
        }

    async def _first_response(self) -> Self:
        try:
            async with asyncio.timeout(self.deadline - self.age):
                await self._answered.wait()
        except TimeoutError:
            raise Unanswered(f"{self!r} got no response in {self.deadline:.0f} s") from None
        return self

    def _owners(self) -> dict[str, str]:
        owners = {"1": str(self.installer.id)} if self.installer else {}
        if is_installed_in(self.channel):
            owners["0"] = str(self.channel.guild.id if self.channel.guild else 0)
        return owners

    def _payload(self) -> Json:
        channel = self.channel
        payload: Json = {
            "id": str(self.id),
            "application_id": str(channel.discord.me.id),
            "type": self.kind,
            "token": self.token,
            "version": 1,
            "data": self.data,
            "channel": channel.payload(),
            "channel_id": str(channel.id),
            "app_permissions": str(channel.permissions),
            "attachment_size_limit": uploads.LARGEST,
            "locale": self.user.locale,
            "context": channel.context,
            "authorizing_integration_owners": self._owners(),
            **channel.guild_field(),
        }
        if guild := channel.guild:
            withheld = Permission.USE_EXTERNAL_APPS if channel.forces_private else 0
            permissions = str(guild.permissions_of(self.user) & ~withheld)
            payload["guild"] = {"id": str(guild.id), "locale": guild.locale, "features": []}
            payload["guild_locale"] = guild.locale
            payload["member"] = {**guild.member_payload(self.user), "permissions": permissions}
        else:
            payload["user"] = self.user.payload()
        if self.source:
            payload["message"] = self.source.payload()
        return payload


def is_installed_in(channel: Channel) -> bool:
    """Return whether the commands are there for everyone, through a server's install."""
    if channel.guild:
        return channel.guild.install is not Install.NOTHING
    return channel.context is Context.BOT_DM and not channel.tokens_only


class Form(NamedTuple):
    opened_by: Interaction
    custom_id: str
    title: str
    components: list[Json]

    @property
    def text(self) -> str:
        """Everything that can be read on the form."""
        fields = ("content", "label", "description", "placeholder")
        lines = (part.get(name) for part in parts(self.components) for name in fields)
        return "\n".join(filter(None, (self.title, *lines)))

    @property
    def inputs(self) -> list[Json]:
        return [part for part in parts(self.components) if part["type"] in (TEXT_INPUT, MENU)]

    def filled_with(self, texts: Sequence[str]) -> Json:
        values = {part["custom_id"]: text for part, text in zip(self.inputs, texts, strict=True)}
        numbers = iter(range(1, 100))

        def submitted(component: Json) -> Json:
            data = {"type": component["type"], "id": component.get("id") or next(numbers)}
            if component["type"] == LABEL:
                data["component"] = submitted(component["component"])
            elif component["type"] == ROW:
                data["components"] = [submitted(each) for each in component["components"]]
            elif component["type"] == TEXT_INPUT:
                data["custom_id"] = component["custom_id"]
                data["value"] = values[component["custom_id"]]
            elif component["type"] == MENU:
                data["custom_id"] = component["custom_id"]
                data["values"] = [values[component["custom_id"]]]
            return data

        return {"custom_id": self.custom_id, "components": list(map(submitted, self.components))}
