"""The computer's three levels."""

from random import Random

from games.chinese_poker.baselines import greedy
from games.chinese_poker.plays import PASS, Kind, Play
from games.chinese_poker.rules import View, legal_moves
from games.chinese_poker.tactics import going_out, groups, opponent_sizes, unbeatable, whole_plays
from games.core import Level

_CARELESSNESS = 0.85
"""How often `easy` picks any of its three lowest groups."""


def choose(view: View, level: Level, rng: Random) -> Play:
    if last_play := going_out(view):
        return last_play
    if level is Level.HARD:
        from games.chinese_poker import search  # loads numpy, which the other levels do without

        return search.best_move(view, rng)
    if level is Level.EASY:
        return _easy(view, rng)
    return _normal(view)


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
