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
"""A style picks a move in each game of a batch, from what the seat to move can see."""

STYLES: dict[str, Style] = {
    "sampler": searches.sampler,
    "hoarder": habits.hoarder,
    "dumper": habits.dumper,
    "passer": habits.passer,
    "slipper": habits.slipper,
    "splitter": habits.splitter,
    "ponderer": searches.ponderer,
}
HELD_OUT = ("splitter", "ponderer", "counter")
"""Never train or tune against these: they show how `hard` does against strangers."""


def moves_of(style: Style, views: list[View], rng: Random) -> list[Play]:
    """Return the style's move for each view. All the games must be at the same turn."""
    games = Batch.side_by_side([Batch.seen_in(view) for view in views])
    codes, pairs = style(games, np.random.default_rng(rng.getrandbits(64)))
    return list(map(_as_play, views, codes, pairs))


def _as_play(view: View, code: int, pair: int) -> Play:
    alike = (move for move in legal_moves(view) if code_of(move) == code)
    return next(move for move in alike if not move.pair or column_of(move.pair) == pair)


def _move_of(style: Style, view: View, rng: Random) -> Play:
    moves = legal_moves(view)
    return moves[0] if len(moves) == 1 else moves_of(style, [view], rng)[0]


PLAYERS: dict[str, Callable[[View, Random], Play]] = {
    "greedy": lambda view, rng: greedy(view),
    **{name: partial(_move_of, style) for name, style in STYLES.items()},
    "counter": lambda view, rng: counter(view),
}
