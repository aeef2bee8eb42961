"""Every request to Discord, through discord.py's request layer and its rate limiting."""

import asyncio
from collections.abc import Awaitable
from enum import Enum, auto
from typing import Any, NamedTuple

import aiohttp
import discord
from discord.http import MultipartParameters, Route
from discord.webhook.async_ import async_context

from bot.discord_app.markup import Payload

PATIENCE = 15.0
"""Seconds after which a request counts as lost, discord.py's own retries included."""
TOKEN_SECONDS = 14.5 * 60
"""An interaction token lasts 15 minutes; this leaves time for a request to arrive."""


class Fault(Enum):
    PASSING = auto()
    ANSWERED_ALREADY = auto()
    TOKEN_DEAD = auto()
    MESSAGE_LOST = auto()
    """Deleted, or no longer editable."""
    CHANNEL_LOST = auto()
    REJECTED = auto()


_FAULTS = {
    40060: Fault.ANSWERED_ALREADY,
    **dict.fromkeys((10015, 10062, 50027), Fault.TOKEN_DEAD),
    **dict.fromkeys((10008, 30046, 50083), Fault.MESSAGE_LOST),
    **dict.fromkeys((10003, 10004, 50001, 50007, 50013, 160005), Fault.CHANNEL_LOST),
}


class Undelivered(Exception):
    """Says what went wrong without the request's address, which may hold a token."""

    def __init__(self, fault: Fault, cause: str) -> None:
        super().__init__(f"{fault.name}: {cause}")
        self.fault = fault


class Handle(NamedTuple):
    """A way to edit a message at no cost to the bot's 50 requests a second."""

    token: str
    expires_at: float
    followup_id: int | None = None
    """None for the interaction's own message."""


class Posted(NamedTuple):
    message_id: int
    is_as_sent: bool
    """False if Discord kept an earlier try, which said something else."""


class Wire:
    def __init__(self, client: discord.Client) -> None:
        self._client = client
        # Apart from the client's own, so that answers never queue for a connection.
        self._session = aiohttp.ClientSession(
            connector=aiohttp.TCPConnector(limit=0), cookie_jar=aiohttp.DummyCookieJar()
        )

    async def close(self) -> None:
        await self._session.close()

    async def answer(self, interaction: discord.Interaction, payload: Payload) -> Any:
        """Only for a new message is a receipt asked for, as it holds the message's id."""
        route = Route(
            "POST",
            "/interactions/{webhook_id}/{webhook_token}/callback",
            webhook_id=interaction.id,
            webhook_token=interaction.token,
        )
        is_new = payload["type"] == discord.InteractionResponseType.channel_message.value
        query = {"with_response": "1"} if is_new else None
        return await _delivered(
            async_context.get().request(route, self._session, payload=payload, params=query)
        )

    async def follow_up(self, token: str, payload: Payload) -> int:
        return int((await self._by_token("POST", token, "", payload))["id"])

    async def edit_by_token(self, handle: Handle, payload: Payload) -> int:
        return int((await self._by_token("PATCH", handle.token, _path(handle), payload))["id"])

    async def delete_by_token(self, handle: Handle) -> None:
        await self._by_token("DELETE", handle.token, _path(handle), None)

    async def _by_token(self, method: str, token: str, path: str, payload: Payload | None) -> Any:
        route = Route(
            method,
            "/webhooks/{webhook_id}/{webhook_token}" + path,
            webhook_id=self._client.application_id,
            webhook_token=token,
        )
        return await _delivered(async_context.get().request(route, self._session, payload=payload))

    async def post(self, channel_id: int, payload: Payload, nonce: str) -> Posted:
        """Discord makes one message of all the posts with the same nonce, so a retry is safe."""
        body = _body(payload | {"nonce": nonce, "enforce_nonce": True})
        message = await _delivered(self._client.http.send_message(channel_id, params=body))
        return Posted(int(message["id"]), message["content"] == payload["content"])

    async def edit(self, channel_id: int, message_id: int, payload: Payload) -> None:
        await _delivered(
            self._client.http.edit_message(channel_id, message_id, params=_body(payload))
        )

    async def delete(self, channel_id: int, message_id: int) -> None:
        await _delivered(self._client.http.delete_message(channel_id, message_id))

    async def react(self, channel_id: int, message_id: int, emoji: str) -> None:
        await _delivered(self._client.http.add_reaction(channel_id, message_id, emoji))


def _body(payload: Payload) -> MultipartParameters:
    return MultipartParameters(payload=payload, multipart=None, files=None)


def _path(handle: Handle) -> str:
    return f"/messages/{handle.followup_id or '@original'}"


async def _delivered(request: Awaitable[Any]) -> Any:
    try:
        async with asyncio.timeout(PATIENCE):
            return await request
    except discord.HTTPException as error:
        passing = error.status == 429 or error.status >= 500
        fault = _FAULTS.get(error.code, Fault.PASSING if passing else Fault.REJECTED)
        raise Undelivered(fault, str(error)) from None
    except (OSError, aiohttp.ClientError) as error:
        raise Undelivered(Fault.PASSING, type(error).__name__) from None
