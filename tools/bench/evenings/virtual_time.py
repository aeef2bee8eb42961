"""A clock for a whole process, which jumps to the next timer whenever there is nothing to do.

Work takes none of its time, so the machine's speed and load change no result.
"""

import asyncio
import multiprocessing.connection
import selectors
import time
from concurrent.futures import ProcessPoolExecutor, ThreadPoolExecutor, wait
from types import SimpleNamespace

_STARTS_AT = 1_800_000_000.0
_TICK = 1e-6
"""Each turn of the loop takes this, or a wait shorter than a float can tell would never end."""
_elapsed = 0.0


def install() -> None:
    """Before any import that keeps `time.monotonic` for itself, as cachetools does."""
    # It polls until the clock has moved, and would do so for ever while a job is waited for.
    multiprocessing.connection.time = SimpleNamespace(**vars(time))
    time.monotonic = lambda: _elapsed
    time.time = lambda: _STARTS_AT + _elapsed
    for executor in (ThreadPoolExecutor, ProcessPoolExecutor):
        executor.submit = _waited_for(executor.submit)


def _waited_for(submit):
    def submit_and_wait(*args, **kwargs):
        job = submit(*args, **kwargs)
        wait([job])
        return job

    return submit_and_wait


class _JumpingSelector(selectors.DefaultSelector):
    def select(self, timeout=None):
        global _elapsed
        ready = super().select(None if timeout is None else 0)
        _elapsed += _TICK + (0 if ready else timeout or 0)
        return ready


class Loop(asyncio.SelectorEventLoop):
    """Both ends of every socket must be on it, as it waits for nobody else."""

    def __init__(self) -> None:
        super().__init__(_JumpingSelector())

    async def getaddrinfo(self, host, *args, **kwargs):
        raise RuntimeError(f"Nothing on virtual time may look up {host}")

    async def sock_connect(self, sock, address):
        if address[0] != "127.0.0.1":
            raise RuntimeError(f"Nothing on virtual time may dial {address[0]}")
        await super().sock_connect(sock, address)
