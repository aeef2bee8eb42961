"""One timer for all that falls due. The database says what does, so a restart forgets nothing."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import nullcontext, suppress
from functools import partial
from math import inf
from typing import NamedTuple

from sqlalchemy import Connection

from bot.store.rows import Shards, StoreUnavailable
from bot.store.store import RETRY_AFTER_OUTAGE, Store
from bot.tables.refusals import Refused
from bot.tables.uptime import Uptime
from bot.tasks import Chores

log = logging.getLogger(__name__)

BATCH = 50
NEAR = 15 * 60
"""A timer stops while the host sleeps, so the clock is read every second this near a deadline."""
LONGEST_SLEEP = 60.0
POLL_WHEN_SHARDED = 5.0
"""Another process may change one of our rows, and only the database will tell."""
LATE = 2.0
"""A timer that rings so many seconds late shows that the process was paused, or the host asleep."""
STOPPED = 30.0
"""A row that is so many seconds overdue shows that nothing is attending to it."""
RETRY_AFTER_ERROR = 60.0
WAITING_AT_ONCE = 4
"""Of the rows that can wait: so few that no live deadline or move queues behind them."""


class Duty(NamedTuple):
    """A kind of row that has a `due_at`."""

    soonest: Callable[[Connection, Shards | None, int], list[tuple[int, float]]]
    """So many ids that are due first, and when."""
    wake: Callable[[int], Awaitable[float | None]]
    """Does what is due, and gives the time at which the row is due next, if there is one."""
    postpone: Callable[[Connection, int, float], None]
    at_once: int | None = None
    """Set where many fall due together and wait their turn, so that lateness is no fault."""


class Scheduler:
    def __init__(
        self,
        store: Store,
        chores: Chores,
        shards: Shards | None,
        now: Callable[[], float],
        uptime: Uptime,
        on_lost_time: Callable[[], None],
    ) -> None:
        self._store = store
        self._chores = chores
        self._shards = shards
        self._now = now
        self._uptime = uptime
        self._on_lost_time = on_lost_time
        self._duties: dict[Duty, asyncio.Semaphore | nullcontext[None]] = {}
        self._awake: set[tuple[Duty, int]] = set()
        self._backlogged: set[Duty] = set()
        self._is_running = False
        self._timer: asyncio.Handle | None = None
        self._next_due = self._rings_at = inf
        store.on_outage.append(lambda: self.expect(now() + RETRY_AFTER_OUTAGE))

    def add(self, duty: Duty) -> None:
        self._duties[duty] = asyncio.Semaphore(duty.at_once) if duty.at_once else nullcontext()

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

    def saved(self, duty: Duty, key: int, due: float) -> None:
        """Hear of a row's new `due_at`. One that has come needs no looking up."""
        if due > self._now() or not self._is_running:
            self.expect(due)
        else:
            self._begin(duty, key)

    async def lateness(self) -> float:
        """Of the oldest due row. Asks the database, so it shows whatever has stopped the clocks."""
        firsts = [
            await self._store.read(duty.soonest, self._shards, 1)
            for duty in self._duties
            if not duty.at_once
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
            for duty in self._duties:
                self._chores.start(duty, partial(self._look_up, duty))
        self._set_timer()
        self._uptime.note()

    async def _look_up(self, duty: Duty) -> None:
        try:
            soonest = await self._store.read(duty.soonest, self._shards, BATCH)
        except StoreUnavailable:
            return  # the outage has set the timer
        except Exception:
            self.expect(self._now() + RETRY_AFTER_ERROR)  # or every clock would stop
            raise
        now = self._now()
        due = [key for key, due_at in soonest if due_at <= now]
        if len(due) < len(soonest):
            self.expect(soonest[len(due)][1])
        (self._backlogged.add if len(due) == BATCH else self._backlogged.discard)(duty)
        for key in due:
            self._begin(duty, key)

    def _begin(self, duty: Duty, key: int) -> None:
        # Each by itself, so that no clock waits while a computer thinks at another table.
        if (duty, key) not in self._awake:
            self._awake.add((duty, key))
            self._chores.start((duty, key), partial(self._attend, duty, key))

    async def _attend(self, duty: Duty, key: int) -> None:
        try:
            async with self._duties[duty]:
                await self._uptime.awake()
                due = await self._wake(duty, key)
        except StoreUnavailable:
            return
        finally:
            self._awake.remove((duty, key))
        if duty not in self._backlogged:
            if due is not None:
                self.expect(due)
        elif self._is_running and not (duty.at_once and self._has_plenty_in_hand(duty)):
            self._chores.start(duty, partial(self._look_up, duty))

    def _has_plenty_in_hand(self, duty: Duty) -> bool:
        return sum(each is duty for each, _ in self._awake) > BATCH // 2

    async def _wake(self, duty: Duty, key: int) -> float | None:
        try:
            with suppress(Refused):  # deleted, or set aside as unreadable
                return await duty.wake(key)
        except StoreUnavailable:
            raise
        except Exception:
            log.exception("What was due for %d failed", key)
            self.expect(again := self._now() + RETRY_AFTER_ERROR)
            await self._store.write(duty.postpone, key, again)
        return None
