"""The answer to one interaction: given once, and deferred if it is not ready in time.

A deferral is never public, and the original response is edited only once Discord has confirmed that
it is that deferral. So no fault can put something private where others see it.
"""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from enum import Enum, auto
from functools import partial
from typing import Any, TypeVar

import discord

from bot.discord_app.clock import DiscordClock
from bot.discord_app.messages import heights, rendering
from bot.discord_app.messages.foot import Foot
from bot.discord_app.messages.rendering import Pinged
from bot.discord_app.messages.requests import Fault, Undelivered, delivered
from bot.discord_app.messages.tokens import PrivateHandle, PublicHandle, Token
from bot.locales import language_for
from bot.screens.screen import Form, PublicScreen, Screen, note
from bot.screens.shared import refusals
from bot.screens.shared.lobby import COMING
from bot.store.ids import DIRECT_MESSAGES
from bot.tables.table import Person

T = TypeVar("T")

DEFER_AFTER = 1.5
"""Seconds after Discord made the interaction at which it is deferred. Discord allows three."""
SOONEST_DEFERRAL = 0.3
PATIENCE = 4.0
TRIES = 3
_TURNED_DOWN = (Fault.REJECTED, Fault.MESSAGE_LOST, Fault.CHANNEL_LOST)
"""After a response fails with one of these faults, the interaction can still take another."""


class _NoReceipt(Enum):
    TOO_LATE = auto()
    """Another response came first."""
    LOST = auto()
    """The response took effect, or may have, but Discord's answer to it did not arrive."""


def person_of(user: discord.User | discord.Member) -> Person:
    return Person(user.id, user.display_name, username=user.name)


class Answer:
    def __init__(self, interaction: discord.Interaction, clock: DiscordClock, foot: Foot) -> None:
        self.interaction = interaction
        self.person = person_of(interaction.user)
        self.language = language_for(interaction.locale.value)
        self.public_language = ""
        """This is the language of the public message, whose buttons the answer may name."""
        self.has_stored_name = False
        """This is true if the game in question already has the person's present name."""
        self.guild_id = interaction.guild_id or DIRECT_MESSAGES
        self.channel_id = interaction.channel_id or 0
        self.token = Token(interaction, clock.now)
        self._clock = clock
        self._foot = foot
        # `interaction.response` would make a cycle, which only a pause to collect garbage frees.
        self._response = discord.InteractionResponse(interaction)
        self._responding = asyncio.Lock()
        self._is_given = False
        self._is_thinking: bool | None = False
        """This is true while a private "thinking…" stands in for the answer, None if unknown."""
        self._deferring: asyncio.Task[None] | None = None
        """The task is held only because the event loop does not keep it alive."""
        delay = max(DEFER_AFTER - self.token.age, SOONEST_DEFERRAL)
        self._timer = asyncio.get_running_loop().call_later(delay, self._defer_now)

    @property
    def conversation_id(self) -> int | None:
        """Return the channel's id in a DM or group DM between people, and otherwise None."""
        return self.channel_id if self.interaction.context.private_channel else None

    @property
    def records_id(self) -> int:
        return self.conversation_id or self.guild_id

    @property
    def clicked_id(self) -> int | None:
        return self.interaction.message.id if self.interaction.message else None

    @property
    def clicked_privately(self) -> PrivateHandle | None:
        message = self.interaction.message
        return (
            PrivateHandle(message.id, self.token) if message and message.flags.ephemeral else None
        )

    @property
    def typed(self) -> str:
        """Return the text of the form that was sent."""
        submission: Any = self.interaction.data
        parts = submission.get("components", ())
        fields = [
            field for part in parts for field in part.get("components") or [part.get("component")]
        ]
        return next((field["value"] for field in fields if field and field.get("value")), "")

    async def tell(self, *lines: str) -> None:
        await self.private(note(*lines))

    async def private(self, screen: Screen) -> PrivateHandle:
        """Send a new message that only this person sees."""
        return self._shown(await self._send_private(self._beside_public(screen)), screen)

    async def _send_private(self, screen: Screen) -> PrivateHandle:
        if sent := await self._send_first(screen, self.language, ephemeral=True):
            return PrivateHandle(sent.message_id, self.token)
        if await self._shows_thinking() and (filled := await self._fill_in(screen)):
            return filled
        return await _retried(partial(self.token.send_private, screen, self.language))

    async def public(
        self, screen: PublicScreen, language: str, *, ping: Pinged = False
    ) -> PublicHandle:
        """Send a new message for everyone."""
        if sent := await self._send_first(screen, language, ping=ping):
            return sent
        # Fill in "thinking…" first, or the follow-up would take its place and be private too.
        if await self._shows_thinking():
            await self.private(COMING)
        return await self.token.send_public(screen, language, ping=ping)

    async def update(self, screen: Screen) -> None:
        """Redraw the private message that was clicked. A public one is left as it is."""
        screen = self._beside_public(screen)
        if (clicked := self.clicked_privately) is None:
            await self.private(screen)
            return
        if not await self._update_first(screen, self.language):
            await clicked.edit(screen, self.language)
        self._shown(clicked, screen)

    async def update_at_foot(self, screen: Screen) -> None:
        """Like `update`, but a message that has others under it is replaced by one below them."""
        clicked, readers = self.clicked_privately, (self.person.id,)
        if not (clicked and self._foot.hidden(self.channel_id, clicked.message_id, readers)):
            return await self.update(screen)
        await self.withdraw()
        await self.private(screen)
        return None

    async def rewrite(self, sent: PrivateHandle, screen: Screen) -> None:
        """Redraw a private message that this answer has sent."""
        await _retried(partial(sent.edit, self._beside_public(screen), self.language))
        self._shown(sent, screen)

    async def withdraw(self) -> None:
        """Answer by leaving nothing behind: neither a private question nor "thinking…"."""
        if clicked := self.clicked_privately:
            self._foot.deleted({clicked.message_id})
        await self.acknowledge()
        with suppress(Undelivered):
            if clicked:
                await _retried(clicked.delete)
            elif await self._shows_thinking():
                self._is_thinking = False
                await _retried(lambda: delivered(self.interaction.delete_original_response()))

    async def update_public(self, screen: PublicScreen, language: str) -> PublicHandle:
        """Redraw the message that was clicked, for everyone."""
        assert self.clicked_id is not None
        clicked = PublicHandle(self.clicked_id, self.token)
        if not await self._update_first(screen, language):
            await clicked.edit(screen, language)
        return clicked

    async def form(self, form: Form) -> bool:
        modal = rendering.modal(form, self.language)
        self._foot.form_opened(self.clicked_id or 0, self.person.id)
        receipt = await self._respond(partial(self._response.send_modal, modal))
        if receipt is _NoReceipt.TOO_LATE:
            await self.tell(refusals.FORM_TOO_LATE)
        return receipt is not _NoReceipt.TOO_LATE

    async def acknowledge(self) -> None:
        """Answer, if nothing else has, without showing anything yet."""
        is_command = self.interaction.message is None
        defer = partial(self._response.defer, ephemeral=True, thinking=is_command)

        async def request() -> None:
            self._is_thinking = None if is_command else False
            await defer()
            self._is_thinking = is_command

        with suppress(Undelivered):
            await self._respond(request)

    def defer_within(self, seconds: float) -> None:
        loop = asyncio.get_running_loop()
        if loop.time() + seconds < self._timer.when():
            self._timer.cancel()
            self._timer = loop.call_later(seconds, self._defer_now)

    def _shown(self, handle: PrivateHandle, screen: Screen) -> PrivateHandle:
        height = heights.of_screen(screen, is_private=True)
        self._foot.drawn(self.channel_id, handle.message_id, height, self.person.id)
        if screen.is_note:
            self._foot.note_shown(self.channel_id, self.person.id, handle)
        return handle

    def _beside_public(self, screen: Screen) -> Screen:
        return screen._replace(public_language=screen.public_language or self.public_language)

    def _defer_now(self) -> None:
        self._deferring = asyncio.create_task(self.acknowledge())

    async def _shows_thinking(self) -> bool:
        if self._is_thinking is None:
            await self._original()
        return bool(self._is_thinking)

    async def _original(self) -> discord.InteractionMessage:
        message = await _retried(lambda: delivered(self.interaction.original_response()))
        self._is_thinking = message.flags.loading and message.flags.ephemeral
        return message

    async def _fill_in(self, screen: Screen) -> PrivateHandle | None:
        """Write over "thinking…". Return None if its reader has dismissed it."""
        edit = self.interaction.edit_original_response
        self._is_thinking = False
        try:
            message = await _retried(lambda: delivered(rendering.edit(edit, screen, self.language)))
        except Undelivered as failure:
            if failure.fault is Fault.MESSAGE_LOST:
                return None
            self._is_thinking = True
            raise
        return PrivateHandle(message.id, self.token)

    async def _send_first(
        self, screen: Screen, language: str, *, ephemeral: bool = False, ping: Pinged = False
    ) -> PublicHandle | None:
        """Send a message as the first response. Return None if one has been given already."""
        send = partial(self._response.send_message, ephemeral=ephemeral)
        asked_at = self._clock.now()
        receipt = await self._respond(partial(rendering.send, send, screen, language, ping=ping))
        if receipt is _NoReceipt.TOO_LATE:
            return None
        if receipt is not _NoReceipt.LOST and receipt.message_id:
            self._is_thinking = False
            self._clock.heard_receipt(receipt.message_id, asked_at)
            return PublicHandle(receipt.message_id, self.token, receipt.is_ephemeral())
        message = await self._original()
        if message.flags.loading or (ephemeral and not message.flags.ephemeral):
            return None  # it is an earlier response, which Discord had said that it refused
        return PublicHandle(message.id, self.token, message.flags.ephemeral)

    async def _update_first(self, screen: Screen, language: str) -> bool:
        """Edit as the first response. Return False if another came first, or may have."""
        edit = self._response.edit_message
        receipt = await self._respond(partial(rendering.edit, edit, screen, language))
        return not isinstance(receipt, _NoReceipt)

    async def _respond(self, response: Callable[[], Awaitable[T]]) -> T | _NoReceipt:
        async with self._responding:
            if self._is_given:
                return _NoReceipt.TOO_LATE
            self._is_given = True
            self._timer.cancel()
            try:
                # After a stall it is too late for another, and Discord may have taken this one.
                return await _retried(lambda: delivered(response(), PATIENCE), (Fault.PASSING,))
            except Undelivered as failure:
                if failure.fault in (Fault.ANSWERED_ALREADY, Fault.STALLED):
                    return _NoReceipt.LOST
                self._is_given = failure.fault not in _TURNED_DOWN
                raise


async def _retried(
    request: Callable[[], Awaitable[T]], after: tuple[Fault, ...] = (Fault.PASSING, Fault.STALLED)
) -> T:
    """Make a request, and retry without a pause, since someone is waiting."""
    for _ in range(TRIES - 1):
        try:
            return await request()
        except Undelivered as failure:
            if failure.fault not in after:
                raise
    return await request()
