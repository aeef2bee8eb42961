"""Small asyncio tools: locks by key, and background work that waits its turn."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from time import perf_counter
from weakref import WeakValueDictionary

log = logging.getLogger(__name__)

QUIET_LAP = 0.00025
"""Seconds within which an event loop with nothing else to do comes round again."""
MOST_LAPS = 30
"""On a machine so slow that no lap is ever quiet, this is all that work waits."""
LONGEST_HOLD = 5.0
"""Seconds after which work stops hoping for a lull, and waits only for the work ahead of it."""

Work = Callable[[], Awaitable[object]]


class Locks:
    """A lock for each key, which exists only while someone wants it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class Lulls:
    """Holds back work that can wait while the event loop is behind, to one piece a lap at most."""

    def __init__(self) -> None:
        self._queue = asyncio.Lock()  # one at a time, or they would all rush in together

    async def wait(self) -> None:
        give_up_at = perf_counter() + LONGEST_HOLD
        async with self._queue:
            for _ in range(MOST_LAPS):
                if (began := perf_counter()) > give_up_at:
                    return
                await asyncio.sleep(0)
                if perf_counter() - began < QUIET_LAP:
                    return


class Chores:
    """One task per key. Work asked for while it runs is merged into one more run."""

    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._next: dict[Hashable, Work] = {}
        self._timers: dict[Hashable, asyncio.TimerHandle] = {}

    def start(self, key: Hashable, work: Work) -> None:
        self._next[key] = work
        if key not in self._tasks:
            self._tasks[key] = asyncio.create_task(self._run(key))

    def later(self, delay: float, key: Hashable, call: Callable[[], None]) -> None:
        """Make a call after a delay, unless one with this key is already waiting."""

        def ring() -> None:
            del self._timers[key]
            call()

        if key not in self._timers:
            self._timers[key] = asyncio.get_running_loop().call_later(delay, ring)

    async def _run(self, key: Hashable) -> None:
        try:
            while work := self._next.pop(key, None):
                try:
                    await work()
                except Exception:
                    log.exception("Background work failed")
        finally:
            del self._tasks[key]

    async def finish(self) -> None:
        while self._tasks:
            await asyncio.wait(self._tasks.values())

    def cancel(self) -> None:
        for timer in self._timers.values():
            timer.cancel()
        for task in self._tasks.values():
            task.cancel()
