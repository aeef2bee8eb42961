"""A process for slow work, which starts when it is needed and leaves when it is idle."""

import asyncio
import logging
import multiprocessing
import os
import signal
import threading
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, ProcessPoolExecutor
from typing import ParamSpec, TypeVar

log = logging.getLogger(__name__)

P = ParamSpec("P")
T = TypeVar("T")

REST_AFTER = 60.0
"""Idle seconds after which the process gives its memory back."""
SLOWEST_START = 20.0


class TooBusy(Exception):
    """The worker is dead, stuck or too far behind."""


class _Process:
    def __init__(self) -> None:
        others = set(multiprocessing.active_children())
        self.pool = ProcessPoolExecutor(1, multiprocessing.get_context("spawn"), _settle_in)
        self.pool.submit(os.getpid)  # which starts it
        self.started_at = asyncio.get_running_loop().time()
        self.answers = 0
        self._own = set(multiprocessing.active_children()) - others

    @property
    def is_starting(self) -> bool:
        """Say whether it is still on its first job, which also loads the code and data."""
        age = asyncio.get_running_loop().time() - self.started_at
        return not self.answers and age < SLOWEST_START

    def kill(self) -> None:
        for process in self._own:  # a pool that is shut down would wait for a stuck one
            process.kill()
        self.pool.shutdown(wait=False)


class Worker:
    def __init__(self, *, patience: float, longest_queue: int) -> None:
        self._patience = patience
        self._longest_queue = longest_queue
        self._process: _Process | None = None
        self.queued = 0
        self._rest: asyncio.TimerHandle | None = None

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """Run `work` in the process. Raise TooBusy if no result comes within `patience` seconds."""
        if self.queued >= self._longest_queue:
            raise TooBusy
        try:
            process = self._process = self._process or _Process()
        except OSError as error:
            raise TooBusy from error
        answers, was_starting = process.answers, process.is_starting
        try:
            job = asyncio.wrap_future(process.pool.submit(work, *args, **kwargs))
            self._count(job, process)
            return await asyncio.wait_for(asyncio.shield(job), self._patience)
        except (BrokenExecutor, TimeoutError) as error:
            # Replacing a process that is only behind would put it further behind.
            behind = isinstance(error, TimeoutError) and (was_starting or process.answers > answers)
            if process is self._process and not behind:
                log.warning("A worker process failed and will be replaced: %r", error)
                self.stop()
            raise TooBusy from error

    def _count(self, job: asyncio.Future[T], process: _Process) -> None:
        """Count a job as queued until it is done, even if nobody waits for it any more."""

        def done(_: object) -> None:
            if not job.cancelled():
                job.exception()  # or asyncio would log one that nobody waited for
            process.answers += 1
            self.queued -= 1
            self._stop_unless_used()

        self.queued += 1
        self._stop_unless_used()
        job.add_done_callback(done)

    def _stop_unless_used(self) -> None:
        """Stop the process if no job starts or ends for a minute: it is then idle, or stuck."""
        if self._rest:
            self._rest.cancel()
        self._rest = asyncio.get_running_loop().call_later(REST_AFTER, self.stop)

    def stop(self) -> None:
        if self._process:
            self._process.kill()
        self._process = None


def _settle_in() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C is for the bot to handle
    if hasattr(os, "nice"):
        os.nice(10)  # answering clicks comes first
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    parent = multiprocessing.parent_process()
    assert parent is not None
    parent.join()
    os._exit(0)
