"""Slow thinking, done in a worker process so that the event loop never waits for it."""

import asyncio
import logging
import multiprocessing
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from functools import partial
from random import Random
from typing import Any

from bot.tables import worker
from games.core import AnyGame, Level

log = logging.getLogger(__name__)

LONGEST_QUEUE = 20
PATIENCE = 2.0
"""Seconds to wait for the worker, its start included, before settling for less."""
REST_AFTER = 60.0
"""Idle seconds after which the worker gives its memory back."""


class TooBusy(Exception):
    """The worker is dead, stuck or too far behind."""


class Thinker:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._pool: ProcessPoolExecutor | None = None
        self._queued = 0
        self._answers = 0
        self._rest: asyncio.TimerHandle | None = None

    async def choose(self, game: AnyGame, view: Any, level: Level) -> Any:
        try:
            return await self._ask(game.choose, view, level)
        except TooBusy:
            quick = [each for each in Level if each not in game.slow_levels]
            return game.choose(view, quick[-1], self._rng)

    async def hint(self, game: AnyGame, view: Any) -> object:
        """Raises TooBusy rather than pass a weaker move off as the best."""
        if Level.HARD in game.slow_levels:
            return await self._ask(game.hint, view)
        return game.hint(view, self._rng)

    async def _ask(self, think: Callable[..., Any], *args: object) -> Any:
        if self._queued >= LONGEST_QUEUE:
            raise TooBusy
        loop = asyncio.get_running_loop()
        if self._rest:
            self._rest.cancel()
        self._queued += 1
        pool, answers_before = None, self._answers
        try:
            pool = self._pool = self._pool or _new_pool()
            rng = Random(self._rng.getrandbits(64))
            job = loop.run_in_executor(pool, partial(think, *args, rng))
            async with asyncio.timeout(PATIENCE):
                # Shielded, as Python 3.11 fails to clean up a killed pool with cancelled jobs.
                answer = await asyncio.shield(job)
            self._answers += 1
            return answer
        except (BrokenExecutor, OSError) as error:  # a time-out is an OSError too
            if isinstance(error, TimeoutError) and self._answers > answers_before:
                job.cancel()  # the worker is only behind, and a new one would be further behind
            elif pool is self._pool:
                log.warning("The thinking worker failed and will be replaced: %r", error)
                self.stop()
            raise TooBusy from error
        finally:
            self._queued -= 1
            if not self._queued:
                self._rest = loop.call_later(REST_AFTER, self.stop)

    def stop(self) -> None:
        pool, self._pool = self._pool, None
        if pool:
            # Before Python 3.14 an executor has no public way to end a stuck worker.
            for process in list(pool._processes.values()):
                process.kill()
            pool.shutdown(wait=False)


def _new_pool() -> ProcessPoolExecutor:
    # Spawned, not forked: it starts small, and works the same on every system.
    return ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), worker.prepare)
