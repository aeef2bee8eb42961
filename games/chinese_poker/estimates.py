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
_CAREFUL_MOVES = 3
_DEALS_COMPARED = 400


class Comparison(NamedTuple):
    rivals: dict[Play, float]
    """This says how often each move won that could have been made instead, the best first."""
    made: float
    """How often the move that was made won."""
    log_odds: float = 0
    """This is how the actor rates the move that was made, against its own favourite."""

    @property
    def best(self) -> float:
        return max(self.made, *self.rivals.values())


def chances(views: list[View]) -> list[float]:
    """Return the chance of winning at each of one seat's views of one game.

    It is the mean of the trials, which are noisy, and the observer, which misses details.
    """
    found = {at: float(not view.hand) for at, view in enumerate(views) if view.to_move is None}
    found |= {at: 1 for at, view in enumerate(views) if at not in found and forced.is_won(view)}
    for mover in range(SEATS):  # one batch for all of a player's turns is much quicker
        turns = [at for at, view in enumerate(views) if at not in found and view.to_move == mover]
        if not turns:
            continue
        me = seat_of(views[0])
        deals = [guesses.guess(views[at], _CHANCE_DEALS, np.random.default_rng(0)) for at in turns]
        trials = Batch.side_by_side(deals)
        rated = network.chance(_rated(trials.only(np.arange(len(turns)) * _CHANCE_DEALS), me))
        won = (
            playout.play_on(trials, me, network.ACTOR)
            .reshape(len(turns), _CHANCE_DEALS)
            .mean(axis=1)
        )
        found |= dict(zip(turns, ((won + rated) / 2).tolist(), strict=True))
    return [found[at] for at in range(len(views))]


def share_of_worse_deals(opening: View) -> float:
    others = Batch.dealt(_DEALS_COMPARED, np.random.default_rng(0))
    ratings = np.concatenate([_rated(others, seat) for seat in range(SEATS)])
    return float((ratings < _rated(Batch.seen_in(opening), seat_of(opening))).mean())


def _rated(games: Batch, seat: int) -> Floats:
    outputs = network.evaluate(network.OBSERVER, features.seen(games, seat))
    return outputs[:, network.CHANCE_OUTPUT]


def glance(view: View, move: Play) -> Comparison:
    """Run a few trials of many moves. The cost is rough, and flatters whichever did best."""
    priors = search.priors_of(view)
    rivals = [rival for rival in priors if rival != move][:_QUICK_MOVES]
    deals = guesses.guess(view, _QUICK_DEALS, np.random.default_rng(1))
    compared = _compared(rivals, playout.try_moves(deals, [move, *rivals], network.ACTOR))
    return compared._replace(log_odds=priors[move])


def study(view: View, move: Play, rivals: list[Play]) -> Comparison:
    """Run many trials on fresh deals, comparing the move with its first few rivals."""
    rivals = rivals[:_CAREFUL_MOVES]
    deals = guesses.guess(view, _CAREFUL_DEALS, np.random.default_rng(2))
    return _compared(rivals, playout.try_moves(deals, [move, *rivals], network.ACTOR))


def _compared(rivals: list[Play], results: Flags) -> Comparison:
    made, *others = results.mean(axis=1).tolist()
    chances = dict(zip(rivals, others, strict=True))
    return Comparison(dict(sorted(chances.items(), key=lambda each: -each[1])), made)
