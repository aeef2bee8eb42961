"""What one seat can learn from a game: its chances, its deal and its costliest moves."""

from random import Random
from statistics import mean
from typing import TYPE_CHECKING, NamedTuple

from games.chinese_poker import computer, rules
from games.chinese_poker.hints import Hint, reason_for
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import State, View
from games.core import Level

if TYPE_CHECKING:
    from games.chinese_poker.estimates import Comparison

MOST_TURNING_POINTS = 3
LEAST_COST = 0.1
"""A move that gave up this much chance of winning is a mistake."""
LEAST_SHARE, SMALLEST_COST = 0.4, 0.03
"""So is one that gave up this share of the chance that there was, if it cost this much at least."""
HOPELESS = 0.1
"""A game in which the chance never reached this was nearly unwinnable."""
GOOD_ACCURACY = 0.85
FEWEST_TO_JUDGE = 3
_MOST_SUSPECTS, _SUSPECT_FROM = 4, 0.3
_TRIALS_TELL = 0.15
"""Below this chance, a few trials win too seldom to tell one move from another."""
_ODDS_HALVE = 4
"""A move's accuracy halves as the actor rates it this far below its favourite, in log odds."""


class TurningPoint(NamedTuple):
    turn: int
    """The move's index in the history, so `chances[turn]` is the chance just before it."""
    move: Play
    better: Hint
    good_moves: tuple[Play, ...]
    """These are the better move, and any other that was found to be nearly as good."""


class Review(NamedTuple):
    chances: tuple[float, ...]
    """The seat's chance of winning, from 0 to 1: at the deal, and then after every turn."""
    deal: float
    """The share of all deals that give a lower chance than this one did."""
    turning_points: tuple[TurningPoint, ...]
    """The turning points are in order of play. There are none if no move was clearly a mistake."""
    accuracy: float | None = None
    """This is how near the seat's choices came to the best, from 0 to 1, if it made enough."""

    @property
    def is_well_played(self) -> bool:
        return not self.turning_points and (self.accuracy or 0) >= GOOD_ACCURACY

    @property
    def was_hopeless(self) -> bool:
        return max(self.chances) < HOPELESS


def review(state: State, seat: int, skipped: frozenset[int] = frozenset()) -> Review:
    """Judge a game, finished or not, by what the seat could see at each turn. Call it in a worker.

    Every figure assumes that from that turn on all three play about as well as the hard computer,
    and a screen must say so. The same game always gets the same review.
    """
    from games.chinese_poker import estimates  # loads numpy, which showing a review does without

    views = [rules.view(rules.rewound(state, at), seat) for at in range(len(state.history) + 1)]
    moves = [turn.play for turn in state.history]
    judged = {
        at: estimates.glance(views[at], move)
        for at, move in enumerate(moves)
        if at not in skipped and len(rules.legal_moves(views[at])) > 1
    }
    suspects = sorted(judged, key=lambda at: -_gravity(judged[at]))[:_MOST_SUSPECTS]
    suspects = [at for at in suspects if _is_suspect(views[at], moves[at], judged[at])]
    for at in suspects:
        studied = estimates.study(views[at], moves[at], list(judged[at].rivals))
        judged[at] = studied._replace(log_odds=judged[at].log_odds)
    mistakes = [at for at in suspects if _gravity(judged[at]) >= 1]
    mistakes.sort(key=lambda at: judged[at].made - judged[at].best)
    chances, points = estimates.chances(views), []
    for at in sorted(mistakes[:MOST_TURNING_POINTS]):
        # The careful figures replace the rough ones, so that a move has one pair everywhere.
        chances[at : at + 2] = judged[at].best, judged[at].made
        points.append(_turning_point(views[at], moves[at], judged[at]))
    return Review(
        tuple(chances),
        estimates.share_of_worse_deals(views[0]),
        tuple(points),
        mean(map(_accuracy, judged.values())) if len(judged) >= FEWEST_TO_JUDGE else None,
    )


def _is_suspect(view: View, move: Play, compared: "Comparison") -> bool:
    """A move that a hint would have advised is never held against its player."""
    is_doubtful = _gravity(compared) > _SUSPECT_FROM
    return is_doubtful and move != computer.choose(view, Level.HARD, Random(0))


def _gravity(compared: "Comparison") -> float:
    """Measure what a move cost, such that 1 or more is a mistake."""
    least = min(LEAST_COST, max(SMALLEST_COST, LEAST_SHARE * compared.best))
    return (compared.best - compared.made) / least


def _accuracy(compared: "Comparison") -> float:
    """Rate a move by the share of the chance that it kept, and by what the actor thinks of it."""
    by_actor: float = 2 ** (compared.log_odds / _ODDS_HALVE)
    if compared.best < _TRIALS_TELL:
        return by_actor
    kept = compared.made / compared.best
    return 1 if kept == compared.made == 1 else (kept + by_actor) / 2


def _turning_point(view: View, move: Play, compared: "Comparison") -> TurningPoint:
    enough = compared.best - (compared.best - compared.made) / 3
    good = tuple(rival for rival, chance in compared.rivals.items() if chance >= enough)
    return TurningPoint(len(view.history), move, Hint(good[0], reason_for(view, good[0])), good)
