"""The computer's three levels, and the strengths around them."""

from itertools import pairwise
from random import Random

from games.chinese_poker.baselines import greedy
from games.chinese_poker.plays import PASS, Kind, Play
from games.chinese_poker.rules import View, legal_moves
from games.chinese_poker.tactics import (
    going_out,
    groups,
    opponent_is_nearly_out,
    opponent_sizes,
    unbeatable,
    whole_plays,
)
from games.core import Level

_CARELESSNESS = 0.85
"""How often `easy` picks any of its three lowest groups."""


STRENGTHS = {Level.EASY: 0.35, Level.NORMAL: 0.6, Level.HARD: 1.0}
_TIMIDITY, _SHOWINESS = 0.45, 0.6
"""How often a beginner passes when they could play, and how often they play high."""


def choose_at(view: View, strength: float, rng: Random) -> Play:
    """Make each move as one of the two nearest levels would, the nearer one more often."""
    steps = [(None, 0.0), *STRENGTHS.items()]
    (lower, low), (upper, high) = next(pair for pair in pairwise(steps) if strength <= pair[1][1])
    level = upper if rng.uniform(low, high) <= strength else lower
    return choose(view, level, rng) if level else going_out(view) or _beginner(view, rng)


def choose(view: View, level: Level, rng: Random) -> Play:
    if last_play := going_out(view):
        return last_play
    if level is Level.HARD:
        from games.chinese_poker import search  # loads numpy, which the other levels do without

        return search.best_move(view, rng)
    if level is Level.EASY:
        return _easy(view, rng)
    return _normal(view)


def _beginner(view: View, rng: Random) -> Play:
    """Hold back for no reason, or spend the best cards early, but always with whole groups."""
    if not (choices := whole_plays(view)):
        return PASS
    if view.to_beat and not opponent_is_nearly_out(view) and rng.random() < _TIMIDITY:
        return PASS
    alike = [play for play in choices if play.kind is choices[0].kind]
    return rng.choice(alike[-2:]) if rng.random() < _SHOWINESS else choices[0]


def _easy(view: View, rng: Random) -> Play:
    """Keep sets together whatever the danger, and often spend more than is needed."""
    choices = whole_plays(view) or [PASS]
    return rng.choice(choices[:3]) if rng.random() < _CARELESSNESS else choices[0]


def _normal(view: View) -> Play:
    """Play as `greedy`, but take a forced win, and offer no low single to a player's last card."""
    held, choices = groups(view.hand), whole_plays(view)
    sure = unbeatable(view, held)
    if len(held - sure) <= 1 and (winners := [play for play in choices if play in sure]):
        return winners[0]
    move = greedy(view)
    if move.kind is not Kind.SINGLE or min(opponent_sizes(view)) > 1:
        return move
    sets = (play for play in choices if play.kind is not Kind.SINGLE)
    return next(sets, max(play for play in legal_moves(view) if play.kind is Kind.SINGLE))
