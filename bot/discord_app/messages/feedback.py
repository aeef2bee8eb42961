"""What the bot says back to a round's chat: reactions, and a few notices."""

from contextlib import AbstractAsyncContextManager, suppress

from bot.discord_app.messages.budget import Priority
from bot.discord_app.messages.channels import BotRequest, Channels
from bot.discord_app.messages.requests import Undelivered
from bot.screens.screen import PublicScreen, Screen

REACTIONS_AT_ONCE = 3
REACTION_WITHIN = 2.0
"""Seconds. A late reaction helps nobody, so one that must wait longer is dropped."""
MOST_NOTICES = 4


class Feedback:
    """The reactions and notices of one round."""

    def __init__(self, channels: Channels, channel_id: int) -> None:
        self._channels = channels
        self._channel_id = channel_id
        self._told: set[Screen] = set()
        self._reactions: dict[int, str] = {}
        self._under_way = 0

    async def react(self, message_id: int, emoji: str) -> None:
        """React to a message, replacing the bot's earlier reaction to it."""
        earlier = self._reactions.get(message_id)
        if self._under_way >= REACTIONS_AT_ONCE or emoji == earlier:
            return
        self._under_way += 1
        try:
            with suppress(Undelivered, TimeoutError):
                async with self._request() as request:
                    await request.react(message_id, emoji)
                self._reactions[message_id] = emoji
                if earlier:
                    async with self._request() as request:
                        await request.unreact(message_id, earlier)
        finally:
            self._under_way -= 1

    def _request(self) -> AbstractAsyncContextManager[BotRequest]:
        return self._channels.request(self._channel_id, Priority.REACTION, within=REACTION_WITHIN)

    async def tell_once(self, message_id: int, language: str, notice: Screen) -> None:
        """Reply to a message, unless the round has had this notice, or too many."""
        if notice in self._told or len(self._told) >= MOST_NOTICES:
            return
        self._told.add(notice)
        nonce = f"{message_id:x}-{len(self._told)}"
        with suppress(Undelivered):
            async with self._channels.request(self._channel_id, Priority.REMINDER) as request:
                await request.post(PublicScreen(notice), language, nonce, reply_to=message_id)
