"""A seat's exact chance of winning, from what it can see, if both sides play on as `hard` does.

A tie counts as half a win. Every pair of hands that the game could end with is counted, each by
the chance of its cards coming from one deck times the chance of the moves that drew them.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator
from functools import cache
from math import perm, prod
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.blackjack import strategy
from games.blackjack.rules import LIMIT, Move, Rules, compare, points
from games.cards import DECK

Values = tuple[int, ...]
"""What each card of a hand counts, an ace being 1, lowest first."""

_TOTALS = range(LIMIT + 2)
"""The last of these totals stands for every total over the limit."""


class Sighting(NamedTuple):
    """All that a seat knows when it is to move."""

    hand: Values
    stood_with: int | None
    """How many cards the opponent has stood with; None while they still draw."""


class _Endings(NamedTuple):
    """Hands of one size that the opponent may stand with, one to a column."""

    cards: NDArray[np.intp]
    """This holds the value of each card in each hand."""
    earlier: NDArray[np.intp]
    """For each card, this counts the earlier cards of its hand that have the same value."""
    totals: NDArray[np.intp]
    weights: NDArray[np.float64]
    """The chance of the moves that lead to the hand, summed over the orders of its cards."""


class Chances:
    def __init__(self, rules: Rules, seat: int, *, misdeals: bool) -> None:
        self._rules, self._seat, self._misdeals = rules, seat, misdeals
        self._deck = Counter(points(card.rank, rules) for card in DECK)
        results = [[compare(mine, theirs, rules)[0] for theirs in _TOTALS] for mine in _TOTALS]
        self._shares = np.array([[(0 in won) / len(won) for won in row] for row in results])
        self._endings = cache(self._find_endings)
        self._totals = cache(self._weigh_totals)
        self._playing_on = cache(self._weigh_playing_on)

    def of_moves(self, seen: Sighting) -> dict[Move, float]:
        """Return the chance of winning after each move.

        ACE_LOW means standing with the ace as 1. The result is empty if `hard` never plays as the
        opponent did.
        """
        if not (everything := float(self._totals(seen).sum())):
            return {}
        moves = (Move.HIT, Move.STAND, Move.ACE_LOW)[: 2 + _is_soft(seen.hand)]
        return {move: self._wins(seen, move) / everything for move in moves}

    def usual_moves(self, seen: Sighting) -> dict[Move, float]:
        """Return how often `hard` would make each move in the seat's place."""
        stood = seen.stood_with is not None
        return self._hard(self._seat, seen.hand, self._opponent_cards(seen), stood)

    def _wins(self, seen: Sighting, move: Move) -> float:
        """Return the chance of both coming to this sighting and winning from it."""
        if move is Move.HIT:
            return sum(map(self._playing_on, self._after_a_hit(seen)))
        return float(self._shares[_total(seen.hand, move)] @ self._totals(seen))

    def _after_a_hit(self, seen: Sighting) -> Iterator[Sighting]:
        replies = (seen.stood_with,) if seen.stood_with else (None, self._opponent_cards(seen))
        for hand in self._with_a_card(seen.hand):
            yield from (Sighting(hand, stood_with) for stood_with in replies)

    def _opponent_cards(self, seen: Sighting) -> int:
        """Count the opponent's cards. An opponent who has not stood has hit at every turn."""
        return seen.stood_with or len(seen.hand) + self._seat

    def _weigh_playing_on(self, seen: Sighting) -> float:
        moves = self.usual_moves(seen)
        return sum(chance * self._wins(seen, move) for move, chance in moves.items())

    def _weigh_totals(self, seen: Sighting) -> NDArray[np.float64]:
        """Weigh each total that the opponent may end on, if the seat stands now.

        A weight is the chance of both this sighting and that total.
        """
        hand, least = seen.hand, self._opponent_cards(seen)
        mine = prod(self._deck[value] - hand[:at].count(value) for at, value in enumerate(hand))
        left = np.array([self._deck[value] - hand.count(value) for value in range(14)], float)
        totals = np.zeros(len(_TOTALS))
        for size, endings in self._endings(len(hand)).items():
            if size == least or (size > least and not seen.stood_with):
                # Each card is drawn from those of its value that are left, until there are none.
                ways = (left[endings.cards] - endings.earlier).prod(axis=0)
                found = np.bincount(endings.totals, ways * endings.weights, len(_TOTALS))
                totals += found * (mine / perm(len(DECK), len(hand) + size))
        return totals

    def _find_endings(self, my_cards: int) -> dict[int, _Endings]:
        """Find the opponent's final hands, by size, when the seat stands with `my_cards`."""
        dealt = (hand for first in self._with_a_card(()) for hand in self._with_a_card(first))
        hands: dict[Values, float] = dict(
            Counter(hand for hand in dealt if not self._misdeals or sum(hand) <= LIMIT)
        )
        endings, size = {}, 2
        while hands:
            shown = size + 1 - self._seat  # The seat would hold this many if it always hit.
            longer: dict[Values, float] = defaultdict(float)
            stands = []
            for hand, weight in hands.items():
                moves = self._hard(1 - self._seat, hand, min(shown, my_cards), shown > my_cards)
                if hit := moves.pop(Move.HIT, 0):
                    for drawn in self._with_a_card(hand):
                        longer[drawn] += weight * hit
                for move, chance in moves.items():
                    stands.append((hand, _total(hand, move), weight * chance))
            endings[size] = _tabled(stands)
            hands, size = longer, size + 1
        return endings

    def _with_a_card(self, hand: Values) -> Iterator[Values]:
        left = (value for value, copies in self._deck.items() if hand.count(value) < copies)
        return (tuple(sorted((*hand, value))) for value in left)

    def _hard(self, seat: int, hand: Values, other_cards: int, stood: bool) -> dict[Move, float]:
        """Return how often `hard` makes each move that it ever makes here."""
        if sum(hand) > LIMIT:
            return {Move.STAND: 1}
        policy = strategy.policy(self._rules, seat, other_cards, stood)
        soft, total = _is_soft(hand), _total(hand, Move.STAND)
        hit = policy.hit_percent(total, soft=soft) / 100
        low = policy.stand_on_eleven / 100 if soft and total == LIMIT else 0
        moves = {Move.HIT: hit, Move.STAND: (1 - hit) * (1 - low), Move.ACE_LOW: (1 - hit) * low}
        return {move: chance for move, chance in moves.items() if chance}


def _tabled(stands: list[tuple[Values, int, float]]) -> _Endings:
    cards, totals, weights = map(np.array, zip(*stands, strict=True))
    cards = cards.T.copy()
    earlier = np.array([(cards[:at] == row).sum(axis=0) for at, row in enumerate(cards)])
    return _Endings(cards, earlier, totals, weights)


def _is_soft(hand: Values) -> bool:
    return hand[0] == 1 and sum(hand) + 10 <= LIMIT


def _total(hand: Values, move: Move) -> int:
    return min(sum(hand) + 10 * (move is Move.STAND and _is_soft(hand)), _TOTALS[-1])
