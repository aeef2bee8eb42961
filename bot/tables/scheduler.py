"""One timer for everything that falls due. Due times are stored, so a restart forgets nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial
from math import inf
from typing import NamedTuple

from sqlalchemy import Connection

from bot.store.documents import Documents
from bot.store.rows import Shards, StoreUnavailable
from bot.store.store import RETRY_AFTER_OUTAGE, Store
from bot.tables.refusals import Refused
from bot.tables.uptime import Uptime
from bot.tasks import BackgroundTasks

log = logging.getLogger(__name__)

BATCH = 50
NEAR = 15 * 60
"""A timer stops while the host sleeps, so the clock is read every second this near a deadline."""
LONGEST_SLEEP = 60.0
POLL_WHEN_SHARDED = 5.0
"""Seconds between looks at the database, the only way to see what another process has changed."""
LATE = 2.0
"""A timer that rings so many seconds late shows that the process was paused, or the host asleep."""
STOPPED = 30.0
"""A row that is so many seconds overdue shows that nothing is attending to it."""
RETRY_AFTER_ERROR = 60.0
WAITING_AT_ONCE = 4
"""Only this many rows that can wait are handled at once, so no live deadline or move is held up."""


class TimerSource(NamedTuple):
    """A kind of row that has a `due_at`."""

    soonest: Callable[[Connection, Shards | None, int], list[tuple[int, float]]]
    """This returns the ids that are due first, up to a limit, each with its time."""
    wake: Callable[[int], Awaitable[float | None]]
    """This does what is due for a row, and returns when the row is next due, if ever."""
    postpone: Callable[[Connection, int, float], None]
    at_once: int | None = None
    """This limits how many rows are handled at once. They queue, so their lateness is no fault."""


class Scheduler:
    def __init__(
        self,
        store: Store,
        background: BackgroundTasks,
        shards: Shards | None,
        now: Callable[[], float],
        uptime: Uptime,
        on_lost_time: Callable[[], None],
    ) -> None:
        self._store = store
        self._background = background
        self._shards = shards
        self._now = now
        self._uptime = uptime
        self._on_lost_time = on_lost_time
        self._sources: dict[TimerSource, asyncio.Semaphore | nullcontext[None]] = {}
        self._awake: set[tuple[TimerSource, int]] = set()
        self._backlogged: set[TimerSource] = set()
        self._is_running = False
        self._timer: asyncio.Handle | None = None
        self._next_due = self._rings_at = inf
        store.on_outage.append(lambda: self.expect(now() + RETRY_AFTER_OUTAGE))

    def add(self, source: TimerSource) -> None:
        self._sources[source] = (
            asyncio.Semaphore(source.at_once) if source.at_once else nullcontext()
        )

    def add_documents(
        self, documents: Documents, wake: Callable[[int], Awaitable[float | None]]
    ) -> TimerSource:
        """Add rows that have a `can_wait`, as two queues. Return the one for live deadlines."""
        live = TimerSource(partial(documents.soonest, can_wait=False), wake, documents.postpone)
        waiting = partial(documents.soonest, can_wait=True)
        self.add(live)
        self.add(live._replace(soonest=waiting, at_once=WAITING_AT_ONCE))
        return live

    def start(self) -> None:
        self._is_running = True
        self.expect(self._now())

    def stop(self) -> None:
        self._is_running = False
        if self._timer:
            self._timer.cancel()

    def expect(self, due: float) -> None:
        """Look in the database at this time, if not before."""
        if due < self._next_due and self._is_running:
            self._next_due = due
            self._set_timer()

    def saved(self, source: TimerSource, key: int, due: float) -> None:
        """Take note of a row's new `due_at`. If that has passed, wake the row without a query."""
        if due > self._now() or not self._is_running:
            self.expect(due)
        else:
            self._begin(source, key)

    async def lateness(self) -> float:
        """Return how late the oldest due row is. It asks the database, so any stall shows."""
        firsts = [
            await self._store.read(source.soonest, self._shards, 1)
            for source in self._sources
            if not source.at_once
        ]
        return max([0, *(self._now() - due for first in firsts for _, due in first)])

    async def is_on_time(self) -> bool:
        try:
            return await self.lateness() < STOPPED
        except StoreUnavailable:
            return False

    def _set_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
        now = self._now()
        if now - self._rings_at > LATE:
            self._uptime.paused(since=self._rings_at)
            self._on_lost_time()
        left = max(0.0, self._next_due - now)
        wait = min(left, 1.0 if left < NEAR else LONGEST_SLEEP)
        self._rings_at = now + wait
        loop = asyncio.get_running_loop()
        self._timer = loop.call_later(wait, self._ring) if wait else loop.call_soon(self._ring)

    def _ring(self) -> None:
        if (now := self._now()) >= self._next_due:
            self._next_due = now + POLL_WHEN_SHARDED if self._shards else inf
            for source in self._sources:
                self._background.start(source, partial(self._look_up, source))
        self._set_timer()
        self._uptime.note()

    async def _look_up(self, source: TimerSource) -> None:
        try:
            soonest = await self._store.read(source.soonest, self._shards, BATCH)
        except StoreUnavailable:
            return  # the outage has set the timer
        except Exception:
            self.expect(self._now() + RETRY_AFTER_ERROR)  # or every clock would stop
            raise
        now = self._now()
        due = [key for key, due_at in soonest if due_at <= now]
        if len(due) < len(soonest):
            self.expect(soonest[len(due)][1])
        (self._backlogged.add if len(due) == BATCH else self._backlogged.discard)(source)
        for key in due:
            self._begin(source, key)

    def _begin(self, source: TimerSource, key: int) -> None:
        # Each row has its own task, so that no clock waits while a computer thinks elsewhere.
        if (source, key) not in self._awake:
            self._awake.add((source, key))
            self._background.start((source, key), partial(self._attend, source, key))

    async def _attend(self, source: TimerSource, key: int) -> None:
        try:
            async with self._sources[source]:
                await self._uptime.awake()
                due = await self._wake(source, key)
        except StoreUnavailable:
            return
        finally:
            self._awake.remove((source, key))
        if source not in self._backlogged:
            if due is not None:
                self.expect(due)
        elif self._is_running and not (source.at_once and self._has_plenty_in_hand(source)):
            self._background.start(source, partial(self._look_up, source))

    def _has_plenty_in_hand(self, source: TimerSource) -> bool:
        return sum(each is source for each, _ in self._awake) > BATCH // 2

    async def _wake(self, source: TimerSource, key: int) -> float | None:
        try:
            with suppress(Refused):  # deleted, or set aside as unreadable
                return await source.wake(key)
        except StoreUnavailable:
            raise
        except Exception:
            log.exception("What was due for %d failed", key)
            self.expect(again := self._now() + RETRY_AFTER_ERROR)
            await self._store.write(source.postpone, key, again)
        return None
