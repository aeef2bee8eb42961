"""Requests that take the bot token. Each waits for its place in the budget."""

import asyncio
from collections.abc import AsyncIterator, Awaitable, Callable, Hashable, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from datetime import UTC, datetime
from enum import Enum, auto
from functools import partial
from typing import NamedTuple, TypeGuard, TypeVar
from weakref import WeakValueDictionary

import discord

from bot.discord_app import custom_ids
from bot.discord_app.messages import rendering
from bot.discord_app.messages.budget import Budget, Priority
from bot.discord_app.messages.rendering import Pinged
from bot.discord_app.messages.requests import (
    UNKNOWN_CHANNEL,
    Fault,
    Undelivered,
    delivered,
    unless_refused,
)
from bot.screens.screen import Action, PublicScreen

T = TypeVar("T")

REQUESTS_PER_CHANNEL = 6
"""A channel held up by its own rate limit takes no more of the budget's places than this."""
CLOCK_ERROR = 5.0


class Access(Enum):
    OPEN = auto()
    DENIED = auto()
    """People may still be there, though the bot is kept out."""
    GONE = auto()
    """The channel is deleted, or is a locked thread."""


class Posted(NamedTuple):
    message_id: int
    is_as_sent: bool
    """This is False if Discord kept an earlier try, which said something else."""


class BotRequest:
    """The right to one request in one channel."""

    def __init__(self, client: discord.Client, channel_id: int) -> None:
        self.is_used = False
        self._client = client
        self._channel = client.get_partial_messageable(channel_id)

    async def post(
        self,
        screen: PublicScreen,
        language: str,
        nonce: str,
        *,
        ping: Pinged = False,
        reply_to: int | None = None,
    ) -> Posted:
        """Post a message. Discord merges posts with the same nonce, so a retry is safe."""
        send: Callable[..., Awaitable[discord.Message]] = partial(self._channel.send, nonce=nonce)
        if reply_to:
            reference = discord.MessageReference(
                message_id=reply_to, channel_id=self._channel.id, fail_if_not_exists=False
            )
            send = partial(send, reference=reference)
        message = await self._send(rendering.send(send, screen, language, ping=ping))
        return Posted(message.id, message.content == rendering.sent_content(screen, language))

    async def edit(self, message_id: int, screen: PublicScreen, language: str) -> None:
        message = self._channel.get_partial_message(message_id)
        await self._send(rendering.edit(message.edit, screen, language))

    async def delete(self, message_id: int) -> None:
        await self._send(self._channel.get_partial_message(message_id).delete())

    async def react(self, message_id: int, emoji: str) -> None:
        await self._send(self._channel.get_partial_message(message_id).add_reaction(emoji))

    async def unreact(self, message_id: int, emoji: str) -> None:
        assert self._client.user is not None
        message = self._channel.get_partial_message(message_id)
        await self._send(message.remove_reaction(emoji, self._client.user))

    async def own_post(
        self, action: Action, since: float, *, or_answer: bool = False
    ) -> int | None:
        """Return the id of the bot's post with this button, among the first 100 after `since`.

        Discord remembers a nonce for only a few minutes, and the bot may be down for longer.
        An answer to an interaction counts only with `or_answer`.
        """

        async def read() -> list[discord.Message]:
            after = datetime.fromtimestamp(since - CLOCK_ERROR, UTC)
            return [message async for message in self._channel.history(limit=100, after=after)]

        found = (
            message.id
            for message in await self._send(read())
            if message.author == self._client.user
            if or_answer or message.interaction_metadata is None
            for row in message.components
            for button in getattr(row, "children", ())
            if getattr(button, "custom_id", None) == custom_ids.encode(action)
        )
        return next(found, None)

    async def fetch_channel(self) -> object:
        return await self._send(self._client.fetch_channel(self._channel.id))

    async def _send(self, request: Awaitable[T]) -> T:
        assert not self.is_used
        self.is_used = True
        return await delivered(request)


class Channels:
    def __init__(self, client: discord.Client, budget: Budget) -> None:
        self.budget = budget
        self._client = client
        self._in_channel: WeakValueDictionary[int, asyncio.Semaphore] = WeakValueDictionary()

    @asynccontextmanager
    async def request(
        self,
        channel_id: int,
        priority: Priority,
        *,
        key: Hashable = None,
        within: float | None = None,
    ) -> AsyncIterator[BotRequest]:
        """Wait for the right to one request. Raise TimeoutError after `within` seconds."""
        request = BotRequest(self._client, channel_id)
        in_channel = self._in_channel.setdefault(
            channel_id, asyncio.Semaphore(REQUESTS_PER_CHANNEL)
        )
        async with AsyncExitStack() as held:
            async with asyncio.timeout(within):
                await held.enter_async_context(in_channel)
                await self.budget.take(priority, key or request)
                held.callback(lambda: self.budget.give_back(used=request.is_used))
            yield request

    async def post_once(
        self,
        channel_id: int,
        screen: PublicScreen,
        language: str,
        nonce: str,
        tried_at: float | None,
    ) -> None:
        """Post at background priority, unless an earlier try is found by its first button."""
        if tried_at is not None:
            async with self.request(channel_id, Priority.BACKGROUND) as request:
                if await request.own_post(screen.rows[0][0].action, since=tried_at):
                    return
        async with self.request(channel_id, Priority.BACKGROUND) as request:
            await request.post(screen, language, nonce, ping=True)

    async def in_server(
        self, guild_id: int, priority: Priority, request: Callable[[], Awaitable[T]]
    ) -> T:
        """Make one request about a server itself, such as for its members' roles."""
        async with self.request(guild_id, priority) as place:
            place.is_used = True
            return await delivered(request())

    async def access(self, channel_id: int) -> Access:
        """Return the bot's access to a server's channel, which is open unless known not to be."""
        try:
            channel = await self._channel(channel_id, Priority.URGENT)
        except Undelivered as failure:
            if failure.fault is not Fault.CHANNEL_LOST:
                return Access.OPEN
            return Access.GONE if failure.code == UNKNOWN_CHANNEL else Access.DENIED
        is_locked = isinstance(channel, discord.Thread) and channel.locked
        return Access.GONE if is_locked else Access.OPEN

    async def is_private_thread(self, channel_id: int, priority: Priority) -> bool:
        return _is_private(await self._channel(channel_id, priority))

    async def may_mention(
        self, channel_id: int, user_ids: Sequence[int], priority: Priority
    ) -> list[int]:
        """Return which of these people may be mentioned in a server's channel.

        A mention adds anyone to a private thread, so there only its members may be. Listing them
        takes a privileged intent, so each is asked about in turn.
        """
        members = []
        with unless_refused():
            if not _is_private(thread := await self._channel(channel_id, priority)):
                return list(user_ids)
            for user_id in user_ids:
                with unless_refused():
                    await self.in_server(
                        channel_id, priority, partial(thread.fetch_member, user_id)
                    )
                    members.append(user_id)
        return members

    async def is_seen_by(self, channel_id: int, member: discord.Member) -> bool:
        channel = await self._channel(channel_id, Priority.URGENT)
        holder = channel.parent if isinstance(channel, discord.Thread) else channel
        if not isinstance(holder, discord.abc.GuildChannel):
            return False
        # The overwrites of a channel that the bot cannot view are made up.
        if not all(holder.permissions_for(it).view_channel for it in (member, holder.guild.me)):
            return False
        return bool(await self.may_mention(channel_id, [member.id], Priority.URGENT))

    async def _channel(self, channel_id: int, priority: Priority) -> object:
        if channel := self._client.get_channel(channel_id):
            return channel
        async with self.request(channel_id, priority) as request:  # as for an archived thread
            return await request.fetch_channel()


def _is_private(channel: object) -> TypeGuard[discord.Thread]:
    return isinstance(channel, discord.Thread) and channel.is_private()
