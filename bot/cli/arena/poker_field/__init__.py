"""Chinese Poker's field: varied opponents to train `hard` against, and others to test it on."""

from collections.abc import Callable
from functools import partial
from random import Random

import numpy as np

from bot.cli.arena.poker_field import habits, searches
from bot.cli.arena.poker_field.counter import counter
from games.chinese_poker.baselines import greedy
from games.chinese_poker.batch import Batch, Moves
from games.chinese_poker.packed import code_of, column_of
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import View, legal_moves

Style = Callable[[Batch, np.random.Generator], Moves]
"""A move in each game, for the seat whose turn it is, from what that seat can see."""


def _move_of(style: Style, view: View, rng: Random) -> Play:
    moves = legal_moves(view)
    if len(moves) == 1:
        return moves[0]
    [code], [pair] = style(Batch.seen_in(view), np.random.default_rng(rng.getrandbits(64)))
    alike = (move for move in moves if code_of(move) == code)
    return next(move for move in alike if not move.pair or column_of(move.pair) == pair)


PLAYERS: dict[str, Callable[[View, Random], Play]] = {
    "greedy": lambda view, rng: greedy(view),
    "sampler": partial(_move_of, searches.sampler),
    "hoarder": partial(_move_of, habits.hoarder),
    "dumper": partial(_move_of, habits.dumper),
    "passer": partial(_move_of, habits.passer),
    "slipper": partial(_move_of, habits.slipper),
    # Never train or tune against the rest: they show how `hard` does against strangers.
    "splitter": partial(_move_of, habits.splitter),
    "counter": lambda view, rng: counter(view),
    "ponderer": partial(_move_of, searches.ponderer),
}
