"""The computer's three ways of playing a hand."""

from random import Random

from games.blackjack.rules import Move, View, ace_fits, total
from games.core import Level


def choose(view: View, level: Level, rng: Random) -> Move:
    if view.hand.ace_low and ace_fits(view.hand.cards, view.rules):
        return Move.ACE_HIGH
    return Move.HIT if total(view.hand, view.rules) < 17 else Move.STAND
