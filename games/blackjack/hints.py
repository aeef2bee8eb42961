"""The move that `hard` would make, and why."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from games.blackjack.computer import choose
from games.blackjack.rules import LIMIT, Move, View, low_total, points
from games.cards import DECK
from games.core import Level


class Reason(Enum):
    OVER = auto()
    """Stand: nothing else is allowed."""
    CANNOT_BUST = auto()
    WORTH_THE_RISK = auto()
    TOO_RISKY = auto()
    HIGH_ENOUGH = auto()
    """Stand: no card would bust the hand, but a big one would drop its ace from 11 to 1."""
    ELEVEN_BEATS_BUST = auto()
    """Count the ace as 1: 11 beats a bust, where 21 would only tie."""
    ACE_IS_BETTER_HIGH = auto()


class Hint(NamedTuple):
    move: Move
    reason: Reason
    bust_chance: float


def hint(view: View, rng: Random) -> Hint:
    move, chance = choose(view, Level.HARD, rng), _bust_chance(view)
    return Hint(move, _reason(view, move, chance), chance)


def _bust_chance(view: View) -> float:
    """Return the share of the cards this seat has not seen that would take it over 21."""
    room = LIMIT - low_total(view.hand.cards, view.rules)
    unseen = [card for card in DECK if card not in view.hand.cards]
    return sum(points(card.rank, view.rules) > room for card in unseen) / len(unseen)


def _reason(view: View, move: Move, bust_chance: float) -> Reason:
    match move:
        case Move.ACE_LOW:
            return Reason.ELEVEN_BEATS_BUST
        case Move.ACE_HIGH:
            return Reason.ACE_IS_BETTER_HIGH
        case Move.HIT:
            return Reason.WORTH_THE_RISK if bust_chance else Reason.CANNOT_BUST
        case Move.STAND if low_total(view.hand.cards, view.rules) > LIMIT:
            return Reason.OVER
        case Move.STAND:
            return Reason.TOO_RISKY if bust_chance else Reason.HIGH_ENOUGH
