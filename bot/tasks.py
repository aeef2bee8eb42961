"""Small asyncio tools: locks by key, and background work that waits its turn."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Hashable
from weakref import WeakValueDictionary

log = logging.getLogger(__name__)

Work = Callable[[], Awaitable[object]]


class Locks:
    """A lock for each key, which exists only while someone wants it."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[Hashable, asyncio.Lock] = WeakValueDictionary()

    def __getitem__(self, key: Hashable) -> asyncio.Lock:
        return self._locks.setdefault(key, asyncio.Lock())


class BackgroundTasks:
    """One task per key. Work asked for while it runs is merged into one more run."""

    def __init__(self) -> None:
        self._tasks: dict[Hashable, asyncio.Task[None]] = {}
        self._next: dict[Hashable, Work] = {}
        self._timers: dict[Hashable, asyncio.TimerHandle] = {}
        self._is_cancelled = False

    def start(self, key: Hashable, work: Work) -> None:
        self._next[key] = work
        if key not in self._tasks and not self._is_cancelled:
            self._tasks[key] = asyncio.create_task(self._run(key))

    def later(self, delay: float, key: Hashable, call: Callable[[], object]) -> None:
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
        """Cancel all work and start no more, since events can still arrive while the bot stops."""
        self._is_cancelled = True
        for timer in self._timers.values():
            timer.cancel()
        for task in self._tasks.values():
            task.cancel()
