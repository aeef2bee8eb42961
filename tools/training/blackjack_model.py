"""The Blackjack duel with an infinite deck, in which a strategy's worth can be computed exactly.

A hand is a total and whether it is soft. A strategy is an array of chances, indexed by
[seat, whether the opponent has stood, the opponent's card count, hand, action]. A player's own
card count follows from those while both draw, and no longer matters once the opponent has stood.
"""

from collections.abc import Callable

import numpy as np
from numpy.typing import NDArray

from games.blackjack.rules import LIMIT, Rules, compare, points
from games.blackjack.strategy import HARD_TOTALS, SOFT_TOTALS
from games.cards import DECK

Array = NDArray[np.float64]
Hand = tuple[int, bool]

BUST = (LIMIT + 1, False)
HANDS = [*((t, False) for t in HARD_TOTALS), *((t, True) for t in SOFT_TOTALS), BUST]
HIT, STAND, STAND_LOW = ACTIONS = range(3)
DRAWING, STOOD = 0, 1
MOST_CARDS = LIMIT + 1
SHAPE = (2, 2, MOST_CARDS + 2, len(HANDS), len(ACTIONS))
LEGAL = np.array([((total, soft) != BUST, True, soft) for total, soft in HANDS])


def with_card(hand: Hand, card: int) -> Hand:
    total, soft = hand
    low = total - 10 * soft + card
    if (soft or card == 1) and low + 10 <= LIMIT:
        return low + 10, True
    return min((low, False), BUST)


class Duel:
    def __init__(self, rules: Rules) -> None:
        cards = [points(card.rank, rules) for card in DECK]

        def chances(hands: list[Hand]) -> Array:
            return np.array([hands.count(hand) / len(hands) for hand in HANDS])

        dealt = [with_card(with_card((0, False), a), b) for a in cards for b in cards]
        self.deal = chances([hand for hand in dealt if hand != BUST])
        self.draw = np.array([chances([with_card(hand, c) for c in cards]) for hand in HANDS])
        # The payoff of each way to stand on each hand, against each of the opponent's.
        totals = [total - low * soft for total, soft in HANDS for low in (0, 10)]
        payoffs = {(0,): 1.0, (0, 1): 0.0, (1,): -1.0}
        self.payoff = np.array([[payoffs[compare(a, b, rules)[0]] for b in totals] for a in totals])

    def reach(self, strategy: Array, seat: int) -> Array:
        """Return the chance that the seat's own cards and moves bring it to each decision."""
        reach = np.zeros(SHAPE[1:-1])
        holding = self.deal
        if seat == 1:
            reach[STOOD, 2] = holding
        for count in range(2 + seat, MOST_CARDS + 2):
            reach[DRAWING, count] = holding
            holding = holding * strategy[seat, DRAWING, count, :, HIT] @ self.draw
            reach[STOOD, count] = holding
        # Alone, a seat passes through hand after hand at the same opponent's card count.
        arriving = reach[STOOD].copy()
        for _ in range(MOST_CARDS):
            arriving = arriving * strategy[seat, STOOD, ..., HIT] @ self.draw
            reach[STOOD] += arriving
        return reach

    def action_values(self, strategy: Array, seat: int, worth: Callable[[Array], Array]) -> Array:
        """Return each action's payoff, weighted by the chance that the opponent leads to it.

        `worth` turns the actions' values into the decisions', and so says how the seat plays on.
        """
        other = 1 - seat
        standing = self.reach(strategy, other)[..., None] * strategy[other, ..., STAND:]
        against = (standing.reshape(*SHAPE[1:3], -1) @ self.payoff.T).reshape(standing.shape)
        values = np.zeros(SHAPE[1:])
        for count in range(2, MOST_CARDS + 1):
            values[DRAWING, count, :, STAND:] = against[STOOD, count - seat]
            values[STOOD, count, :, STAND:] = against[DRAWING, count + other]
        for _ in range(MOST_CARDS):
            drawn = worth(values) @ self.draw.T
            values[STOOD, ..., HIT] = drawn[STOOD]
            values[DRAWING, :-1, :, HIT] = drawn[STOOD, :-1] + drawn[DRAWING, 1:]
        return values

    def gain(self, strategy: Array, opponent: Array) -> float:
        """Return wins less losses per 100 games, over both seats."""
        return sum(self._per_100(opponent, seat, following(strategy[seat])) for seat in (0, 1)) / 2

    def exploitability(self, strategy: Array) -> float:
        """Return what the exact best response gains on the strategy."""
        return sum(self._per_100(strategy, seat, _best) for seat in (0, 1)) / 2

    def _per_100(self, opponent: Array, seat: int, worth: Callable[[Array], Array]) -> float:
        decisions = worth(self.action_values(opponent, seat, worth))
        first = decisions[DRAWING, 2] if seat == 0 else decisions[DRAWING, 3] + decisions[STOOD, 2]
        return 100 * float(first @ self.deal)


def following(chances: Array) -> Callable[[Array], Array]:
    return lambda values: np.einsum("...a,...a", values, chances)


def _best(values: Array) -> Array:
    best: Array = np.where(LEGAL, values, -np.inf).max(axis=-1)
    return best


def hitting_until(target: int) -> Array:
    chances = [(total < target, total >= target, 0) for total, _ in HANDS]
    return np.broadcast_to(np.array(chances, float), SHAPE)
