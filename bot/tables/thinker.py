"""Slow thinking, done in a worker process so that the event loop never waits for it."""

import asyncio
import logging
import os
import pickle
import sys
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import partial
from random import Random
from subprocess import PIPE, Popen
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


class _Worker:
    """A plain child process. A multiprocessing pool would add a second, which never retires."""

    def __init__(self) -> None:
        self._process = Popen(
            (sys.executable, "-P", "-m", worker.__name__),
            stdin=PIPE,
            stdout=PIPE,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)},
        )
        self._thread = ThreadPoolExecutor(1, thread_name_prefix="thinker")

    async def run(self, think: Callable[[], Any]) -> Any:
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._relay, think)

    def _relay(self, think: Callable[[], Any]) -> Any:
        questions, answers = self._process.stdin, self._process.stdout
        assert questions
        assert answers
        pickle.dump(think, questions)
        questions.flush()
        return pickle.load(answers)

    def kill(self) -> None:
        self._process.kill()
        self._thread.submit(self._process.communicate)  # closes the pipes, and reaps it
        self._thread.shutdown(wait=False)


class Thinker:
    def __init__(self, rng: Random) -> None:
        self._rng = rng
        self._worker: _Worker | None = None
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
        asked, answers_before = None, self._answers
        try:
            asked = self._worker = self._worker or _Worker()
            rng = Random(self._rng.getrandbits(64))
            async with asyncio.timeout(PATIENCE):
                answer = await asked.run(partial(think, *args, rng))
            self._answers += 1
            return answer
        except (EOFError, pickle.UnpicklingError, OSError) as error:  # a time-out is an OSError too
            # Replacing a worker that is only behind would put it further behind.
            behind = isinstance(error, TimeoutError) and self._answers > answers_before
            if asked is self._worker and not behind:
                log.warning("The thinking worker failed and will be replaced: %r", error)
                self.stop()
            raise TooBusy from error
        finally:
            self._queued -= 1
            if not self._queued:
                self._rest = loop.call_later(REST_AFTER, self.stop)

    def stop(self) -> None:
        if self._worker:
            self._worker.kill()
        self._worker = None
