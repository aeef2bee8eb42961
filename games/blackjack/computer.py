"""The computer's three ways of playing a hand."""

from random import Random

from games.blackjack import strategy
from games.blackjack.rules import LIMIT, Move, View, ace_fits, low_total, total
from games.cards import Suit
from games.core import Level

NORMAL_TARGET = 17
RASH_TARGET = 20
TIMID_TARGET = 12


def choose(view: View, level: Level, rng: Random) -> Move:
    if level is Level.HARD:
        return _equilibrium(view, rng)
    if view.hand.ace_low and ace_fits(view.hand.cards, view.rules):
        return Move.ACE_HIGH
    target = NORMAL_TARGET if level is Level.NORMAL else _easy_target(view)
    return Move.HIT if total(view.hand, view.rules) < target else Move.STAND


def _easy_target(view: View) -> int:
    """Choose the total to stand on. It follows the first card's colour, so it lasts all hand."""
    red = view.hand.cards[0].suit in (Suit.HEARTS, Suit.DIAMONDS)
    return RASH_TARGET if red else TIMID_TARGET


def _equilibrium(view: View, rng: Random) -> Move:
    assert view.seat is not None, "the public makes no move"
    opponent, hand = 1 - view.seat, view.hand
    policy = strategy.policy(view.rules, view.seat, view.sizes[opponent], view.stood[opponent])
    soft = ace_fits(hand.cards, view.rules)
    best_total = low_total(hand.cards, view.rules) + 10 * soft
    hit_percent = policy.hit_percent(best_total, soft=soft)
    low_percent = policy.stand_on_eleven if soft and best_total == LIMIT else 0
    if soft and hand.ace_low and hit_percent < 100:
        # A low ace that the policy allows is taken as decided, so the ace never flips back.
        return Move.STAND if low_percent else Move.ACE_HIGH
    if rng.randrange(100) < hit_percent:
        return Move.HIT
    return Move.ACE_LOW if rng.randrange(100) < low_percent else Move.STAND
