"""Plays `hard` for match.py, in whichever checkout is on the path, and times it."""

import pickle
import sys
from contextlib import suppress
from random import Random
from time import process_time

from games.chinese_poker import rules
from games.chinese_poker.computer import choose
from games.chinese_poker.plays import Play
from games.core import Level


def timed(view: rules.View, rng: Random) -> tuple[Play, float]:
    started = process_time()
    return choose(view, Level.HARD, rng), process_time() - started


if __name__ == "__main__":
    opening = rules.deal(Random(0))
    timed(rules.view(opening, opening.first_leader), Random(0))  # loading is not a move's cost
    with suppress(EOFError):
        while True:
            views, rng = pickle.load(sys.stdin.buffer)
            pickle.dump([timed(view, rng) for view in views], sys.stdout.buffer)
            sys.stdout.flush()
