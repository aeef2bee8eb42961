"""A match shared out among processes."""

import os
import signal
import threading
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import active_children, get_context, parent_process

from bot.cli.arena.match import ArenaMatch, play
from bot.cli.arena.tally import Tally

_PIECES = 500
"""A match is cut into this many pieces, which is enough for a smooth progress bar."""
_MOST_WORKERS = 61
"""The limit of a process pool on Windows."""


def play_all(match: ArenaMatch, workers: int) -> Iterator[Tally]:
    """Play the match, yielding a tally as each piece of it ends."""
    numbers = range(match.games)
    step = max(match.games // _PIECES, 1)
    pieces = [numbers[start : start + step] for start in numbers[::step]]
    workers = min(workers, _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _follow_the_parent)
    try:
        # `map` would cancel its futures, and a pool that then breaks prints a traceback.
        for future in [pool.submit(play, match, piece) for piece in pieces]:
            yield future.result()
    finally:
        for worker in active_children():  # a piece in hand may take minutes more
            worker.terminate()
        pool.shutdown(cancel_futures=True)


def _follow_the_parent() -> None:
    """A worker leaves Ctrl-C to its parent, and ends with it however that ends."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_exit_when_orphaned, daemon=True).start()


def _exit_when_orphaned() -> None:
    parent = parent_process()
    assert parent is not None
    parent.join()
    os._exit(1)
