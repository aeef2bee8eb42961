"""Who may review a table and when, and the work of it, done away from the games in play."""

import asyncio
from typing import NamedTuple

from cachetools import LRUCache

from bot import pictures
from bot.pictures.descriptions import Picture
from bot.tables.refusals import Refused, Why
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Table
from bot.workers import TooBusy, Worker

REMEMBERED = 128
LAST_ATTEMPT_SECONDS = 200
"""How far into the next day an attempt at the daily board can run, its form's grace included."""


def seat_of(table: Table, user_id: int) -> int:
    """The seat from which a person reviews. An onlooker at a round gets one that is empty."""
    if not table.game.has_review:
        raise Refused(Why.UNKNOWN_BUTTON)
    seat = table.seat_of(user_id)
    if seat is None and not table.is_shared:
        raise Refused(Why.NOT_YOUR_TABLE)
    if table.state is None:
        raise Refused(Why.NOT_DEALT)
    if not table.ending:
        raise Refused(Why.NOT_OVER)
    return len(table.seats) if seat is None else seat


def opens_at(table: Table) -> float:
    """A daily board's words are secret until nobody can be playing it."""
    return 0 if table.day is None else (table.day + 1) * DAY + LAST_ATTEMPT_SECONDS


class _Key(NamedTuple):
    table_id: int
    seat: int


class Reviews:
    """Two workers, neither of which makes moves: one for slow reviews, one for all the rest."""

    def __init__(self) -> None:
        self._slow = Worker(patience=120, longest_queue=30)
        self._quick = Worker(patience=20, longest_queue=60)
        self._work: LRUCache[_Key, asyncio.Task[object]] = LRUCache(REMEMBERED)
        self._waiting: set[int] = set()
        """The people who have a review in a queue."""

    def begin(self, table: Table, seat: int, user_id: int) -> asyncio.Task[object]:
        """The work that gives the facts, or raises TooBusy. It may be done already, or shared."""
        key = _Key(table.id, seat)
        if key not in self._work:
            if user_id in self._waiting:
                raise Refused(Why.REVIEW_PENDING)
            self._waiting.add(user_id)
            self._work[key] = asyncio.create_task(self._facts(table, key, user_id))
        return self._work[key]

    async def _facts(self, table: Table, key: _Key, user_id: int) -> object:
        worker = self._slow if table.game.slow_review else self._quick
        try:
            skipped = frozenset(table.made_for or ())
            return await worker.run(table.game.review_skipping, table.state, key.seat, skipped)
        except Exception:
            self._work.pop(key, None)  # so that asking again tries again
            raise
        finally:
            self._waiting.remove(user_id)

    async def drawn(self, picture: Picture | None) -> Picture | None:
        """With its PNG. None if the worker is too busy, as no picture is needed."""
        if picture is None:
            return None
        try:
            return picture._replace(png=await self._quick.run(pictures.png, picture.subject))
        except TooBusy:
            return None

    def stop(self) -> None:
        for work in self._work.values():
            work.cancel()
        self._slow.stop()
        self._quick.stop()
