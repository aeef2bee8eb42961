"""Whether the process is falling behind, so that games in progress must come first."""

import asyncio
from math import exp
from time import monotonic

from bot.tables.refusals import Overloaded
from games.wording import _

SWAMPED = _("I'm swamped, and running games come first. Try again in a minute!")
MOST_WAIT = 0.008
"""Seconds of average wait for the event loop above which new games are refused.

Queues grow without limit from about twice this, and a game that is let in adds its moves later.
"""
AVERAGED_OVER = 1.0
LONGEST_WAIT = 0.05
LONGEST_COUNTED = 0.02
"""One wait counts for at most this many seconds, so a lone stall or burst is not overload."""


class Backlog:
    """An average of how long interactions wait for the event loop.

    A slow Discord or database is left out: their delays are covered by deferring the answer.
    """

    def __init__(self) -> None:
        self._average, self._noted_at = 0.0, monotonic()

    def note(self) -> None:
        """Measure how long the event loop keeps an interaction waiting. Call it as one arrives."""
        asyncio.get_running_loop().call_soon(self._count, monotonic())

    def _count(self, arrived_at: float) -> None:
        now = monotonic()
        weight = min(now - self._noted_at, LONGEST_COUNTED) / AVERAGED_OVER
        self._average = self._faded(now) + weight * min(now - arrived_at, LONGEST_WAIT)
        self._noted_at = now

    def _faded(self, now: float) -> float:
        return self._average * exp((self._noted_at - now) / AVERAGED_OVER)

    def require_room(self) -> None:
        """Raise Overloaded if the bot is too far behind to start a new game."""
        if self._faded(monotonic()) > MOST_WAIT:
            raise Overloaded(SWAMPED)
