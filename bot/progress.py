"""Progress reports for long work. They are plain lines on standard error, which may be a log."""

import sys
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

EVERY = 2.0
"""Seconds between lines. Work that takes less says nothing."""


@dataclass
class Step:
    name: str
    total: int = 0
    done: int = 0

    def __str__(self) -> str:
        return f"{self.name}, {self.done / self.total:.0%}" if self.total else self.name


_step = Step("starting")


def begin(name: str, total: int = 0) -> Step:
    """Start the next step of the work. If it has a `total`, keep its `done` up to date."""
    global _step
    _step = Step(name, total)
    return _step


@contextmanager
def reported(work: str) -> Iterator[None]:
    """Print progress while the block runs. A thread does it, as one query can take a long time."""
    began_at, is_over = time.monotonic(), threading.Event()

    def report() -> None:
        while not is_over.wait(EVERY):
            print(f"{work}: {_step} ({time.monotonic() - began_at:.0f} s)", file=sys.stderr)

    begin("starting")
    reporter = threading.Thread(target=report, daemon=True)
    reporter.start()
    try:
        yield
    finally:
        is_over.set()
        reporter.join()
