"""What goes on in each channel: whether a message is still in sight, and who awaits an answer."""

import asyncio
from collections.abc import Iterable

from cachetools import FIFOCache, LRUCache

BURIED_BY = 5
"""This many newer messages push a message off a phone's screen."""
CHANNELS = 2000
DELETIONS = 2000


class Activity:
    def __init__(self) -> None:
        self._latest: LRUCache[int, tuple[int, ...]] = LRUCache(CHANNELS)
        self._unheard: LRUCache[int, int] = LRUCache(CHANNELS)
        self._deleted: FIFOCache[int, None] = FIFOCache(DELETIONS)
        self.answering: dict[tuple[int, int], asyncio.Event] = {}
        """There is an event for each (channel, person) whose latest interaction is unanswered."""

    async def answered(self, channel_id: int, user_ids: Iterable[int]) -> bool:
        """Wait for any answers on their way to these people. Return whether there were any."""
        events = [self.answering.get((channel_id, user_id)) for user_id in user_ids]
        for event in filter(None, events):
            await event.wait()
        return any(events)

    def posted(self, channel_id: int, message_id: int) -> None:
        if message_id not in (latest := self._latest.get(channel_id, ())):
            kept = [each for each in latest if each not in self._deleted]
            self._latest[channel_id] = (*kept[-BURIED_BY:], message_id)

    def glimpsed(self, channel_id: int, last_id: int | None) -> None:
        """Note the last message that a click names. Where the bot is absent, it hears no chat."""
        if last_id and last_id not in self._latest.get(channel_id, ()):
            self._unheard[channel_id] = last_id

    def deleted(self, message_ids: Iterable[int]) -> None:
        self._deleted.update(dict.fromkeys(message_ids))

    def was_deleted(self, message_id: int) -> bool:
        return message_id in self._deleted

    def is_buried(self, channel_id: int, message_id: int, last_id: int | None = None) -> bool:
        """Say whether newer messages have pushed this one out of sight.

        `last_id` is the channel's last message. If we missed that one, we may have missed many.
        """
        under = [each for each in self._latest.get(channel_id, ()) if each > message_id]
        last_id = last_id or self._unheard.get(channel_id)
        if last_id and last_id > message_id and last_id not in under:
            return not self.was_deleted(last_id)
        return sum(each not in self._deleted for each in under) >= BURIED_BY
