"""Trouble on demand.

Each fault takes a method ("*" for any) and a regular expression to look for in the path, and
strikes `times` times; None means until it is released.
"""

import asyncio
import re
from dataclasses import dataclass, field

from bot.demo.stand_in.refusals import Refusal
from tests.loopback.rate_limits import RateLimited


@dataclass(eq=False)
class Fault:
    method: str
    path: str
    times: int | None
    refusal: Refusal | None = None
    stalls: bool = False
    stalls_answer: bool = False
    resets: bool = False
    applied: bool = True
    hits: int = 0
    released: asyncio.Event = field(default_factory=asyncio.Event)

    def release(self):
        """Stop striking, and let stalled requests take effect."""
        self.released.set()

    @property
    def loses_answer(self):
        return bool(self.refusal or self.resets)

    def strikes(self, method, path):
        spent = self.released.is_set() or self.hits == self.times
        return not spent and self.method in ("*", method) and re.search(self.path, path)


class Faults:
    def __init__(self):
        self._faults = []

    def fail(self, method, path, status, code=0, *, applied=False, times=1):
        """With `applied`, the request takes effect all the same, as behind a failing proxy."""
        return self._add(Fault(method, path, times, Refusal(status, code), applied=applied))

    def rate_limit(self, method, path, retry_after, *, is_global=False, times=1):
        refusal = RateLimited(retry_after, is_global=is_global)
        return self._add(Fault(method, path, times, refusal, applied=False))

    def reset(self, method, path, *, applied=False, times=1):
        """Cut the connection. With `applied`, the request takes effect and the answer is lost."""
        return self._add(Fault(method, path, times, resets=True, applied=applied))

    def stall(self, method, path, *, times=1):
        return self._add(Fault(method, path, times, stalls=True))

    def stall_answer(self, method, path, *, times=1):
        """The request takes effect at once, and its answer waits."""
        return self._add(Fault(method, path, times, stalls_answer=True))

    def release_all(self):
        for fault in self._faults:
            fault.release()

    def striking(self, method, path):
        for fault in self._faults:
            if fault.strikes(method, path):
                fault.hits += 1
                return fault
        return None

    def _add(self, fault):
        self._faults.append(fault)
        return fault
