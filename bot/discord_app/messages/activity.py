"""The latest messages in each channel: enough to tell whether one of ours is still in sight."""

from collections.abc import Iterable

from cachetools import FIFOCache, LRUCache

BURIED_BY = 5
"""Messages under one that push it off a phone's screen."""
CHANNELS = 2000
DELETIONS = 2000


class Activity:
    def __init__(self) -> None:
        self._latest: LRUCache[int, tuple[int, ...]] = LRUCache(CHANNELS)
        self._deleted: FIFOCache[int, None] = FIFOCache(DELETIONS)

    def posted(self, channel_id: int, message_id: int) -> None:
        if message_id not in (latest := self._latest.get(channel_id, ())):
            kept = [each for each in latest if each not in self._deleted]
            self._latest[channel_id] = (*kept[-BURIED_BY:], message_id)

    def deleted(self, message_ids: Iterable[int]) -> None:
        self._deleted.update(dict.fromkeys(message_ids))

    def was_deleted(self, message_id: int) -> bool:
        return message_id in self._deleted

    def is_buried(self, channel_id: int, message_id: int, last_id: int | None = None) -> bool:
        """`last_id` is the channel's last message. If we missed that, we may have missed many."""
        under = [each for each in self._latest.get(channel_id, ()) if each > message_id]
        if last_id and last_id > message_id and last_id not in under:
            return not self.was_deleted(last_id)
        return sum(each not in self._deleted for each in under) >= BURIED_BY
