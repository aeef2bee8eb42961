"""A match shared out among processes."""

import signal
from collections.abc import Iterator
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from multiprocessing import get_context

from bot.cli.arena.match import Match, play
from bot.cli.arena.tally import Tally

_PIECES = 500
"""Enough for a smooth progress bar and a prompt Ctrl-C."""
_MOST_WORKERS = 61
"""The limit of a process pool on Windows."""


def play_all(match: Match, workers: int) -> Iterator[Tally]:
    """Tallies that add up to the match."""
    numbers = range(match.games)
    step = max(match.games // _PIECES, 1)
    pieces = [numbers[start : start + step] for start in numbers[::step]]
    workers = min(workers, _MOST_WORKERS)
    pool = ProcessPoolExecutor(workers, get_context("spawn"), _leave_ctrl_c_to_the_parent)
    try:
        yield from pool.map(partial(play, match), pieces)
    finally:
        pool.shutdown(cancel_futures=True)


def _leave_ctrl_c_to_the_parent() -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
