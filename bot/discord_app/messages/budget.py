"""Spends the bot token's 50 requests a second on what matters most."""

import asyncio
from collections.abc import Hashable
from enum import IntEnum

from bot.store.rows import Shards

PER_SECOND = 47
"""The rest of the 50 are left for discord.py's own requests, and for registering commands."""
WINDOW = 1.0


class Priority(IntEnum):
    URGENT = 0
    """This is for a new grid, a result, or a table that someone is waiting to move at."""
    REMINDER = 1
    """This is also for a public message whose readers each have the same news in private."""
    SCORE = 2
    REACTION = 3
    BACKGROUND = 4


_LEFT_FOR_OTHERS = {
    Priority.REMINDER: 0.07,
    Priority.SCORE: 0.1,
    Priority.REACTION: 0.15,
    Priority.BACKGROUND: 0.5,
}
"""Each priority leaves this share of the places free, so that those above it need not wait."""


class Budget:
    """A request holds a place from its start until a second after its end.

    So however the network delays or bunches them, no second sees more requests than there are
    places; and while Discord makes them wait, no more pile up.
    """

    def __init__(self, shards: Shards | None) -> None:
        """Processes that share a token split its limit in proportion to their shards."""
        share = len(shards.ids) / shards.total if shards else 1
        self._places = self._free = max(1, int(PER_SECOND * share))
        self._waiting: dict[Priority, dict[Hashable, asyncio.Future[None]]] = {
            priority: {} for priority in Priority
        }

    async def take(self, priority: Priority, key: Hashable) -> None:
        """Wait for a place. No two who wait at once may have the same key."""
        turn = self._waiting[priority][key] = asyncio.get_running_loop().create_future()
        self._admit()
        try:
            await turn
        except asyncio.CancelledError:
            if not turn.cancelled():
                self.give_back(used=False)
            for queue in self._waiting.values():
                queue.pop(key, None)
            raise

    def hurry(self, key: Hashable, priority: Priority) -> None:
        """Raise the priority of one who is waiting."""
        for lower in Priority:
            if lower > priority and (turn := self._waiting[lower].pop(key, None)):
                self._waiting[priority][key] = turn
                self._admit()

    def give_back(self, *, used: bool) -> None:
        if used:
            asyncio.get_running_loop().call_later(WINDOW, lambda: self.give_back(used=False))
        else:
            self._free += 1
            self._admit()

    def _admit(self) -> None:
        for priority, queue in self._waiting.items():
            reserve = int(self._places * _LEFT_FOR_OTHERS.get(priority, 0))
            while queue and self._free > reserve:
                if not (turn := queue.pop(next(iter(queue)))).cancelled():
                    self._free -= 1
                    turn.set_result(None)
