"""Work that may take minutes: it says how far it has got, and tidies up if it is stopped."""

import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager

from bot import progress

_STOPS = [getattr(signal, name) for name in ("SIGTERM", "SIGHUP") if hasattr(signal, name)]


@contextmanager
def long_work(name: str) -> Iterator[None]:
    heard = [number for number in _STOPS if signal.getsignal(number) is signal.SIG_DFL]
    for number in heard:
        signal.signal(number, lambda number, _: sys.exit(128 + number))
    try:
        with progress.reported(name):
            yield
    finally:
        for number in heard:
            signal.signal(number, signal.SIG_DFL)
