"""The shipped tables' exploitability, worked out apart from the solver that wrote them."""

from collections import Counter
from functools import cache

import pytest

from games.blackjack.rules import Rules, compare, points
from games.blackjack.strategy import HARD_TOTALS, SOFT_TOTALS, Policy, policy
from games.cards import DECK

PAYOFF = {(0,): 1, (0, 1): 0, (1,): -1}


def is_soft(low, ace):
    return ace and low <= 11


class BestResponse:
    """The best response to a seat's policies, with an infinite deck.

    A hand is its low total, and whether it has an ace.
    """

    def __init__(self, rules, policy_for, seat):
        self.rules, self.policy_for, self.seat = rules, policy_for, seat
        self.cards = Counter(points(card.rank, rules) for card in DECK)
        for name in ("drawn", "holding", "finals", "payoff", "value"):
            setattr(self, name, cache(getattr(self, name)))

    def drawn(self, hand):
        low, ace = hand
        return [((min(low + card, 22), ace or card == 1), n / 52) for card, n in self.cards.items()]

    def step(self, hands, my_cards, i_stood):
        """Play one move of the opponent's.

        Return the totals they stand on and the hands they draw.
        """
        row = self.policy_for(self.rules, self.seat, my_cards, i_stood)
        totals, onward = Counter(), Counter()
        for hand, weight in hands.items():
            soft = is_soft(*hand)
            total = hand[0] + 10 * soft
            hit = row.hit_percent(total, soft=soft) / 100
            low = row.stand_on_eleven / 100 if soft and total == 21 else 0
            totals[total] += weight * (1 - hit) * (1 - low)
            totals[11] += weight * (1 - hit) * low
            for following, chance in self.drawn(hand) if hit else ():
                onward[following] += weight * hit * chance
        return totals, onward

    def holding(self, count):
        """Return the chance of each opposing hand of this many cards, while we keep drawing."""
        if count > 2:
            return self.step(self.holding(count - 1), count - 1 + self.seat, False)[1]
        hands = Counter()
        for first, p in self.drawn((0, False)):
            for both, q in self.drawn(first):
                hands[both] += p * q * (both[0] <= 21)
        return Counter({hand: chance / hands.total() for hand, chance in hands.items() if chance})

    def finals(self, count, they_stood):
        """Return the opponent's final totals, if they have stood or else if we stand now."""
        if they_stood:
            return self.step(self.holding(count), count + self.seat, False)[0]
        finals, hands = Counter(), self.holding(count)
        while hands:
            totals, hands = self.step(hands, count - 1 + self.seat, True)
            finals.update(totals)
        return finals

    def payoff(self, mine, count, they_stood):
        finals = self.finals(count, they_stood).items()
        return sum(
            chance * PAYOFF[compare(mine, theirs, self.rules)[0]] for theirs, chance in finals
        )

    def value(self, hand, count, they_stood):
        low = hand[0]
        values = [self.payoff(t, count, they_stood) for t in (low, low + 10 * is_soft(*hand))]
        if low <= 21 and self.holding(count):
            then = [(count, True)] if they_stood else [(count, True), (count + 1, False)]
            values.append(
                sum(
                    chance * self.value(new, *at) for new, chance in self.drawn(hand) for at in then
                )
            )
        return max(values)

    def gain(self):
        openings = [(2, False)] if self.seat == 1 else [(2, True), (3, False)]
        deals = self.holding(2).items()
        return sum(chance * self.value(hand, *at) for hand, chance in deals for at in openings)


def exploitability_per_100(rules, policy_for):
    return 50 * sum(BestResponse(rules, policy_for, seat).gain() for seat in (0, 1))


@pytest.mark.parametrize("rules", Rules)
def test_the_shipped_table_is_all_but_unexploitable(rules):
    assert 0 <= exploitability_per_100(rules, policy) < 0.005


def test_hitting_until_17_is_exploitable_by_the_known_figure():
    hard, soft = (tuple(100 * (t < 17) for t in totals) for totals in (HARD_TOTALS, SOFT_TOTALS))
    assert round(exploitability_per_100(Rules.HOUSE, lambda *_: Policy(hard, soft, 0)), 2) == 2.20
