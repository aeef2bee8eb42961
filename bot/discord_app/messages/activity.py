"""Who has just pressed something in each channel, and who is waiting for an answer."""

import asyncio
from collections.abc import Callable, Iterable
from math import inf

from cachetools import TTLCache

IDLE_AFTER = 120.0
"""Seconds after their last press at which a person no longer counts as watching."""


class Activity:
    def __init__(self, now: Callable[[], float]) -> None:
        self.answering: dict[tuple[int, int], asyncio.Event] = {}
        """There is an event for each (channel, person) whose latest interaction is unanswered."""
        self._now = now
        self._pressed_at: TTLCache[tuple[int, int], float] = TTLCache(inf, IDLE_AFTER, now)

    def pressed(self, channel_id: int, user_id: int) -> None:
        self._pressed_at[channel_id, user_id] = self._now()

    def idle_in(self, channel_id: int, user_id: int) -> float:
        """Return the seconds until a person counts as idle, which is 0 if they already do."""
        return max(0, self._pressed_at.get((channel_id, user_id), -inf) + IDLE_AFTER - self._now())

    async def answered(self, channel_id: int, user_ids: Iterable[int]) -> bool:
        """Wait for any answers on their way to these people. Return whether there were any."""
        events = [self.answering.get((channel_id, user_id)) for user_id in user_ids]
        for event in filter(None, events):
            await event.wait()
        return any(events)
