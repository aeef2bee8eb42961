"""The answer to one interaction: given once, and deferred if it is not ready in time."""

import asyncio
from contextlib import suppress
from typing import Any, NamedTuple

import discord
from discord import InteractionResponseType as Response

from bot.discord_app import markup
from bot.discord_app.markup import Payload
from bot.discord_app.wire import TOKEN_SECONDS, Fault, Handle, Undelivered, Wire
from bot.screens import refusals
from bot.screens.lobby import COMING
from bot.screens.screen import Form, Screen, note
from bot.store.rows import DIRECT_MESSAGES
from bot.tables.table import Person

DEFER_AFTER = 1.5
RETRIES = 2
_PRIVATE = {"flags": discord.MessageFlags(ephemeral=True).value}
_TURNED_DOWN = (Fault.REJECTED, Fault.MESSAGE_LOST, Fault.CHANNEL_LOST)
"""Faults of a response that leave the interaction open to another."""


class Sent(NamedTuple):
    message_id: int
    handle: Handle


class Reply:
    def __init__(self, wire: Wire, interaction: discord.Interaction, now: float) -> None:
        self.interaction = interaction
        self.person = Person(interaction.user.id, interaction.user.display_name)
        self.guild_id = interaction.guild_id or DIRECT_MESSAGES
        self.channel_id = interaction.channel_id or 0
        self.handle = Handle(interaction.token, now + TOKEN_SECONDS)
        self._wire = wire
        self._answered = False
        self._thinking = False
        """A private "thinking…" stands in for a command's answer."""
        self._deferring: asyncio.Task[None] | None = None
        self._timer = asyncio.get_running_loop().call_later(DEFER_AFTER, self._defer_soon)

    @property
    def on_private_message(self) -> bool:
        message = self.interaction.message
        return message is not None and message.flags.ephemeral

    async def tell(self, *lines: str) -> None:
        await self.private(note(*lines))

    async def private(self, screen: Screen) -> Sent:
        payload = markup.message(screen)
        return await self._first_message(payload | _PRIVATE) or await self._later(payload, _PRIVATE)

    async def public(self, screen: Screen, *, ping: bool = False) -> Sent:
        payload = markup.message(screen, ping=ping)
        if sent := await self._first_message(payload):
            return sent
        if self._thinking:  # or the follow-up would take its place, and be private too
            await self.private(COMING)
        return await self._later(payload, {})

    async def update(self, screen: Screen) -> None:
        """Redraw the message that was clicked."""
        payload = markup.message(screen)
        if await self._answer(Response.message_update, payload) is None:
            await self._wire.edit_by_token(self.handle, payload)

    async def form(self, form: Form) -> bool:
        opened = await self._answer(Response.modal, markup.modal(form)) is not None
        if not opened:
            await self.tell(refusals.FORM_TOO_LATE)
        return opened

    async def acknowledge(self) -> None:
        """Answer, if nothing else has, without showing anything yet."""
        if self._deferring:
            await self._deferring
        else:
            await self._defer()

    def defer_within(self, seconds: float) -> None:
        self._timer.cancel()
        self._timer = asyncio.get_running_loop().call_later(seconds, self._defer_soon)

    def _defer_soon(self) -> None:
        self._deferring = self._deferring or asyncio.create_task(self._defer())

    async def _defer(self) -> None:
        if self._answered:
            return
        self._thinking = self.interaction.message is None
        with suppress(Undelivered):
            if self._thinking:
                await self._respond(
                    {"type": Response.deferred_channel_message.value, "data": _PRIVATE}
                )
            else:
                await self._respond({"type": Response.deferred_message_update.value})

    async def _answer(self, kind: Response, data: Payload) -> Any:
        """Give the first response. None if that has been given already."""
        if self._deferring:
            await self._deferring
        return None if self._answered else await self._respond({"type": kind.value, "data": data})

    async def _respond(self, payload: Payload, retries: int = RETRIES) -> Any:
        self._answered = True
        self._timer.cancel()
        try:
            return await self._wire.answer(self.interaction, payload) or {}
        except Undelivered as failure:
            if failure.fault is Fault.ANSWERED_ALREADY and retries < RETRIES:
                return {}  # only the receipt of an earlier try was lost
            if failure.fault is Fault.PASSING and retries:
                return await self._respond(payload, retries - 1)
            self._answered = failure.fault not in _TURNED_DOWN
            raise

    async def _first_message(self, payload: Payload) -> Sent | None:
        receipt = await self._answer(Response.channel_message, payload)
        if receipt is None:
            return None
        message_id = receipt.get("interaction", {}).get("response_message_id")
        shown = {key: payload[key] for key in ("content", "allowed_mentions")}
        return Sent(
            int(message_id or await self._wire.edit_by_token(self.handle, shown)), self.handle
        )

    async def _later(self, payload: Payload, flags: Payload) -> Sent:
        if self._thinking:
            self._thinking = False
            return Sent(await self._wire.edit_by_token(self.handle, payload), self.handle)
        message_id = await self._wire.follow_up(self.handle.token, payload | flags)
        return Sent(message_id, self.handle._replace(followup_id=message_id))
