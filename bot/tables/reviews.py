"""Who may review a table and when, and the work of it, done away from the games in play."""

import asyncio
from collections.abc import Callable, Sequence
from typing import Any, NamedTuple, ParamSpec, TypeVar

from cachetools import LRUCache

from bot import pictures
from bot.pictures.descriptions import Picture
from bot.tables.refusals import NOT_DEALT, NOT_OVER, NOT_YOUR_TABLE, UNKNOWN_BUTTON, Refused
from bot.tables.table import Table
from bot.workers import TooBusy, Worker
from games.wording import _

P = ParamSpec("P")
T = TypeVar("T")
REMEMBERED = 128
Earlier = Sequence[tuple[Any, int]]


def seat_of(table: Table, user_id: int) -> int:
    """Return the seat from which a person reviews. An onlooker at a round gets an empty one."""
    if not table.game.has_review:
        raise Refused(UNKNOWN_BUTTON)
    seat = table.seat_of(user_id)
    if seat is None and not table.is_shared:
        raise Refused(NOT_YOUR_TABLE)
    if table.state is None:
        raise Refused(NOT_DEALT)
    if not table.ending:
        raise Refused(NOT_OVER)
    return len(table.seats) if seat is None else seat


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
        """These people have a review in a queue."""

    def begin(
        self, table: Table, seat: int, user_id: int, earlier: Earlier = ()
    ) -> asyncio.Task[object]:
        """Return the task that works out a review's facts, or fails with TooBusy.

        The task may be finished already, or shared with an earlier request.
        """
        key = _Key(table.id, seat)
        if key not in self._work:
            if user_id in self._waiting:
                raise Refused(_("I'm still working on your last review. Ask again once it's here."))
            self._waiting.add(user_id)
            self._work[key] = asyncio.create_task(self._facts(table, key, user_id, earlier))
        return self._work[key]

    async def _facts(self, table: Table, key: _Key, user_id: int, earlier: Earlier) -> object:
        worker = self._slow if table.game.slow_review else self._quick
        try:
            if earlier:
                return await worker.run(table.game.review_recalling, table.state, key.seat, earlier)
            skipped = frozenset(table.made_for or ())
            return await worker.run(table.game.review_skipping, table.state, key.seat, skipped)
        except Exception:
            self._work.pop(key, None)  # so that asking again tries again
            raise
        finally:
            self._waiting.remove(user_id)

    async def worked_out(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Do some brief work for a feature, where no move waits for it. May raise TooBusy."""
        return await self._quick.run(work, *args, **kwargs)

    async def drawn(self, picture: Picture | None) -> Picture | None:
        """Return the picture with its PNG, or None if the worker is too busy: it is optional."""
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
