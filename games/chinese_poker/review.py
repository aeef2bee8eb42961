"""What one seat can learn from a game: its chances, its deal and its costliest moves."""

from typing import NamedTuple

from games.chinese_poker import rules
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import State

MOST_TURNING_POINTS = 3
LEAST_COST = 0.1
"""A move that gave up less than this is not called a mistake."""
_LEAST_SUSPECTED = 0.04
_MOST_SUSPECTS = 4


class TurningPoint(NamedTuple):
    turn: int
    """The move's index in the history, so `chances[turn]` is the chance just before it."""
    move: Play
    better: Play
    cost: float
    """The chance of winning that the move gave up: 0.15 is fifteen points."""
    left: float
    """This is the chance of winning that the move left, by the same trials as `cost`."""


class Review(NamedTuple):
    chances: tuple[float, ...]
    """The seat's chance of winning, from 0 to 1: at the deal, and then after every turn."""
    deal: float
    """The share of all deals that give a lower chance than this one did."""
    turning_points: tuple[TurningPoint, ...]
    """The turning points are in order of play. There are none if no move was clearly a mistake."""


def review(state: State, seat: int, skipped: frozenset[int] = frozenset()) -> Review:
    """Judge a game, finished or not, by what the seat could see at each turn. Call it in a worker.

    Every figure assumes that from that turn on all three play about as well as the hard computer,
    and a screen must say so. The same game always gets the same review.
    """
    from games.chinese_poker import estimates  # loads numpy, which showing a review does without

    views = [rules.view(rules.rewound(state, at), seat) for at in range(len(state.history) + 1)]
    glances = {
        at: estimates.glance(views[at], turn.play)
        for at, turn in enumerate(state.history)
        if at not in skipped and len(rules.legal_moves(views[at])) > 1
    }
    points = []
    for at in sorted(glances, key=lambda at: -glances[at].cost)[:_MOST_SUSPECTS]:
        if glances[at].cost >= _LEAST_SUSPECTED:
            move = state.history[at].play
            (better, *_others), cost, left = estimates.study(views[at], move, glances[at].rivals)
            points.append(TurningPoint(at, move, better, cost, left))
    costliest = sorted(points, key=lambda point: -point.cost)[:MOST_TURNING_POINTS]
    return Review(
        tuple(estimates.chances(views)),
        estimates.share_of_worse_deals(views[0]),
        tuple(sorted(point for point in costliest if point.cost >= LEAST_COST)),
    )
