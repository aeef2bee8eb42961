"""Writing through an interaction's token, which costs nothing of the bot's own budget."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

import discord

from bot.discord_app.messages import rendering
from bot.discord_app.messages.rendering import Pinged
from bot.discord_app.messages.requests import delivered
from bot.screens.screen import PublicScreen, Screen
from bot.tables.table import Reach

LIFE = 14.5 * 60
"""A token lasts 15 minutes; this leaves time for a request to arrive."""
FOLLOW_UPS = 5
"""Discord allows this many follow-ups where only a user has installed the app."""


class Token:
    """All that is kept of an interaction, and only in memory."""

    __slots__ = ("_follow_ups", "_made_at", "_now", "webhook")

    def __init__(self, interaction: discord.Interaction, now: Callable[[], float]) -> None:
        self.webhook = interaction.followup
        self._made_at = interaction.created_at.timestamp()
        self._now = now
        self._follow_ups = 0

    @property
    def age(self) -> float:
        return self._now() - self._made_at

    @property
    def dies_at(self) -> float:
        return self._made_at + LIFE

    def can_follow_up(self, reach: Reach) -> bool:
        return self.age < LIFE and (reach is Reach.BOT or self._follow_ups < FOLLOW_UPS)

    async def send_private(self, screen: Screen, language: str) -> "PrivateHandle":
        self._follow_ups += 1
        send = partial(self.webhook.send, ephemeral=True, wait=True)
        message = await delivered(rendering.send(send, screen, language))
        return PrivateHandle(message.id, self)

    async def send_public(
        self, screen: PublicScreen, language: str, *, ping: Pinged
    ) -> "PublicHandle":
        self._follow_ups += 1
        send = partial(self.webhook.send, wait=True)
        message = await delivered(rendering.send(send, screen, language, ping=ping))
        return PublicHandle(message.id, self, is_hidden=message.flags.ephemeral)


@dataclass(frozen=True, slots=True)
class Handle:
    """One message, by its own id, and a token that can change it."""

    message_id: int
    token: Token

    @property
    def is_live(self) -> bool:
        return self.token.age < LIFE

    async def delete(self) -> None:
        await delivered(self.token.webhook.delete_message(self.message_id))

    async def _edit(self, screen: Screen, language: str) -> None:
        edit = partial(self.token.webhook.edit_message, self.message_id)
        await delivered(rendering.edit(edit, screen, language))


@dataclass(frozen=True, slots=True)
class PrivateHandle(Handle):
    """A handle made only for a message that was sent as ephemeral, or that Discord says is."""

    async def edit(self, screen: Screen, language: str) -> None:
        await self._edit(screen, language)


@dataclass(frozen=True, slots=True)
class PublicHandle(Handle):
    is_hidden: bool = False
    """This is true if Discord made it private, as where a member may not post with apps."""

    async def edit(self, screen: PublicScreen, language: str) -> None:
        await self._edit(screen, language)
