"""A seat's chance of winning, judged from its view, if the actor plays on in every seat.

The trials start from fixed seeds, so a position always gets the same figures.
"""

from typing import NamedTuple

import numpy as np

from games.chinese_poker import features, forced, guesses, network, playout, search
from games.chinese_poker.batch import Batch, seat_of
from games.chinese_poker.hands import Flags, Floats
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import SEATS, View

_CHANCE_DEALS = 64
_QUICK_DEALS = 32
_QUICK_MOVES = 6
_CAREFUL_DEALS = 300
_CAREFUL_MOVES = 2
_DEALS_COMPARED = 400


class Comparison(NamedTuple):
    rivals: list[Play]
    """Other moves than the one that was made, the best first."""
    cost: float
    """By how much the best of them is likelier to win."""


def chance(view: View) -> float:
    """Trials are noisy and the observer misses details, so this is halfway between them."""
    if view.to_move is None:
        return float(not view.hand)
    if forced.is_won(view):
        return 1.0
    me = seat_of(view)
    trials = playout.play_on(guesses.guess(view, _CHANCE_DEALS, np.random.default_rng(0)), me)
    return float(trials.mean() + network.chance(_rated(Batch.seen_in(view), me))[0]) / 2


def share_of_worse_deals(opening: View) -> float:
    others = Batch.dealt(_DEALS_COMPARED, np.random.default_rng(0))
    ratings = np.concatenate([_rated(others, seat) for seat in range(SEATS)])
    return float((ratings < _rated(Batch.seen_in(opening), seat_of(opening))).mean())


def _rated(games: Batch, seat: int) -> Floats:
    outputs = network.evaluate(network.OBSERVER, features.observed(games, seat))
    return outputs[:, network.CHANCE_OUTPUT]


def glance(view: View, move: Play) -> Comparison:
    """A few trials of many moves. The cost is rough, and flatters whichever came out best."""
    rivals = [rival for rival in search.priors_of(view) if rival != move][:_QUICK_MOVES]
    deals = guesses.guess(view, _QUICK_DEALS, np.random.default_rng(1))
    return _compared(rivals, playout.try_moves(deals, [move, *rivals]))


def study(view: View, move: Play, rivals: list[Play]) -> Comparison:
    """Many trials on fresh deals, against the first few rivals."""
    rivals = rivals[:_CAREFUL_MOVES]
    deals = guesses.guess(view, _CAREFUL_DEALS, np.random.default_rng(2))
    return _compared(rivals, playout.try_moves(deals, [move, *rivals]))


def _compared(rivals: list[Play], results: Flags) -> Comparison:
    made, *others = results.mean(axis=1).tolist()
    chances = dict(zip(rivals, others, strict=True))
    return Comparison(sorted(rivals, key=lambda rival: -chances[rival]), max(others) - made)
