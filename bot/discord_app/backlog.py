"""Whether the process is falling behind, so that games in progress must come first."""

import asyncio
from math import exp
from time import monotonic

from bot.tables.refusals import Refused, Why

MOST_WAIT = 0.008
"""Seconds for one turn in the event loop. Queues run away from about twice this, and a game that is
let in brings its moves later."""
AVERAGED_OVER = 1.0
LONGEST_WAIT = 0.05
LONGEST_COUNTED = 0.02
"""Seconds that one wait stands for, so that a lone stall or a burst is not taken for overload."""


class Backlog:
    """An average of how long interactions wait for the event loop.

    A slow Discord or database is left out: their delays are covered by deferring the answer.
    """

    def __init__(self) -> None:
        self._average, self._noted_at = 0.0, monotonic()

    def note(self) -> None:
        """Called as an interaction arrives, to see how long the event loop keeps it waiting."""
        asyncio.get_running_loop().call_soon(self._count, monotonic())

    def _count(self, arrived_at: float) -> None:
        now = monotonic()
        weight = min(now - self._noted_at, LONGEST_COUNTED) / AVERAGED_OVER
        self._average = self._faded(now) + weight * min(now - arrived_at, LONGEST_WAIT)
        self._noted_at = now

    def _faded(self, now: float) -> float:
        return self._average * exp((self._noted_at - now) / AVERAGED_OVER)

    def require_room(self) -> None:
        """For a new game."""
        if self._faded(monotonic()) > MOST_WAIT:
            raise Refused(Why.OVERLOADED)
