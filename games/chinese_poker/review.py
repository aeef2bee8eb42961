"""What one seat can learn from a game: its chances, its deal and its costliest moves."""

from itertools import islice
from random import Random
from typing import NamedTuple

from games.chinese_poker import features, guesses, network, packed, playout, rules
from games.chinese_poker.packed import code_of, column_of, pack
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import SEATS, State, View

MOST_TURNING_POINTS = 3
LEAST_COST = 0.1


class TurningPoint(NamedTuple):
    turn: int
    """The move's index in the history, so `chances[turn]` is the chance just before it."""
    move: Play
    better: Play
    cost: float
    """The chance of winning that the move gave up: 0.15 is fifteen points."""


class Review(NamedTuple):
    chances: tuple[float, ...]
    """The seat's chance of winning, from 0 to 1: at the deal, and then after every turn."""
    deal: float
    """The share of all deals that give a lower chance than this one did."""
    turning_points: tuple[TurningPoint, ...]
    """In the order of play. There are none if no move was clearly a mistake."""


def review(state: State, seat: int) -> Review:
    """Judge a game, finished or not, by what the seat could see at each turn. Call it in a worker.

    Every figure assumes that from that turn on all three play about as well as the hard computer,
    and a screen must say so. The same game always gets the same review.
    """
    views = [rules.view(rules.rewound(state, at), seat) for at in range(len(state.history) + 1)]
    chances = tuple(map(_chance, views))
    others = [_chance(rules.view(rules.deal(Random(seed)), 0)) for seed in range(50)]
    points = []
    for at, (view, turn) in enumerate(zip(views, state.history, strict=False)):
        if len(moves := rules.legal_moves(view)) > 1:
            values = {move: _chance_after(view, move) for move in moves}
            better = max(moves, key=values.__getitem__)
            points.append(TurningPoint(at, turn.play, better, values[better] - values[turn.play]))
    worst = sorted(points, key=lambda point: -point.cost)[:MOST_TURNING_POINTS]
    return Review(
        chances,
        sum(other < chances[0] for other in others) / len(others),
        tuple(sorted(point for point in worst if point.cost >= LEAST_COST)),
    )


def _deals(view: View) -> list[tuple[int, int]]:
    odds = network.evaluate(features.words_of(view))[network.COUNT_OUTPUTS]
    size = view.sizes[features.seats_from_mine(view)[1]]
    return list(islice(guesses.deals(pack(view.unseen), size, odds, Random(0)), 60))


def _chance(view: View) -> float:
    if view.to_move is None:
        return float(not view.hand)
    if view.to_move == view.seat:
        return max(_chance_after(view, move) for move in rules.legal_moves(view)[:3])
    trick, mine, deals = features.trick_of(view), pack(view.hand), _deals(view)
    if (view.to_move - 1) % SEATS == view.seat:
        return sum(playout.wins_greedily(mine, *deal, *trick) for deal in deals) / len(deals)
    return sum(playout.wins_greedily(mine, b, a, *trick) for a, b in deals) / len(deals)


def _chance_after(view: View, move: Play) -> float:
    code, deals = code_of(move), _deals(view)
    kept = packed.without(pack(view.hand), code, column_of(move.pair or move.rank))
    trick = packed.after(code, *features.trick_of(view))
    return sum(playout.wins_greedily(kept, *deal, *trick) for deal in deals) / len(deals)
