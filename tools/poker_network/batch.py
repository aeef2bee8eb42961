"""Many games at once, in step: seat 0 leads in all of them."""

import numpy as np

from games.cards import DECK, JOKERS
from games.chinese_poker.features import MOST_SURPRISES
from games.chinese_poker.packed import (
    FULL_HOUSES,
    FULL_ROW,
    PAIRS,
    PASS_CODE,
    RANKS,
    ROW,
    column_of,
)
from games.chinese_poker.rules import HAND_SIZE, SEATS
from games.chinese_poker.tactics import NEARLY_OUT
from tools.poker_network import hands
from tools.poker_network.hands import Flags, Ints

_DECK = np.array([column_of(card.rank) for card in DECK + JOKERS])


def deal(games: int, rng: np.random.Generator) -> Ints:
    """Hands by seat and game. The deck's first three stays with the leader, as the 3 of hearts."""
    decks = np.tile(_DECK, (games, 1))
    decks[:, 1:] = rng.permuted(decks[:, 1:], axis=1)
    dealt = decks.reshape(games, SEATS, HAND_SIZE, 1)
    return hands.pack((dealt == np.arange(RANKS)).sum(axis=2)).T.copy()


class Batch:
    def __init__(self, dealt: Ints) -> None:
        self.hands = dealt.copy()
        self.groups, self.partners = hands.groups(dealt)
        self.played = np.zeros_like(dealt)
        self.declined = np.zeros_like(dealt)
        self.surprises = np.zeros_like(dealt)
        self.floor = np.zeros_like(dealt[0])
        self.passes = np.zeros_like(dealt[0])
        self.seat = 0

    @property
    def seats(self) -> list[int]:
        """In playing order, from the one to move."""
        return [(self.seat + step) % SEATS for step in range(SEATS)]

    @property
    def live(self) -> Flags:
        return np.asarray(self.hands.all(axis=0))

    def legal(self) -> Ints:
        plays: Ints = hands.plays_in(self.hands[self.seat]) >> self.floor << self.floor
        return plays | np.where(self.floor, 1 << PASS_CODE, 0)

    def pairs_for(self, code: Ints) -> Ints:
        return hands.pairs_in(self.hands[self.seat]) & ~(1 << code % ROW)

    def greedy(self) -> tuple[Ints, Ints]:
        """The code of `greedy`'s move, and the pair if that is a full house."""
        legal, sizes = self.legal(), hands.size(self.hands[self.seats])
        whole = legal & self.groups[self.seat]
        # With two cards any pair goes out, and with five any full house.
        rows = np.select(
            [sizes[0] == 2, sizes[0] == 5], [FULL_ROW << PAIRS, FULL_ROW << FULL_HOUSES]
        )
        fallback = np.where(sizes[1:].min(axis=0) <= NEARLY_OUT, legal, 1 << PASS_CODE)
        code = hands.lowest(np.where(legal & rows, legal & rows, np.where(whole, whole, fallback)))
        partner = self.partners[self.seat] >> 4 * (code % ROW) & 0xF
        return code, np.where(whole >> code & 1, partner, hands.lowest(self.pairs_for(code)))

    def play(self, code: Ints, pair: Ints) -> None:
        seat = self.seat
        code = np.where(self.live, code, PASS_CODE)
        cards = hands.cards_of(code, pair)
        self.hands[seat] = hands.without(self.hands[seat], cards)
        self.groups[seat], self.partners[seat] = hands.groups(self.hands[seat])
        self.played[seat] = hands.joined(self.played[seat], cards)
        self.surprises[seat] += self.declined[seat] >> code & 1
        self.declined[seat] |= (1 << code) - (1 << self.floor)
        passed = code == PASS_CODE
        self.floor = np.where(passed, self.floor * (self.passes == 0), code + 1)
        self.passes = (passed & (self.floor > 0)).astype(np.int64)
        self.seat = (seat + 1) % SEATS

    def _sizes_and_pass(self) -> Ints:
        bars = (1 << hands.size(self.hands[self.seats])) - 1
        word: Ints = bars[0] | bars[1] << HAND_SIZE | bars[2] << 2 * HAND_SIZE
        return word | np.where(self.passes, 1 << 3 * HAND_SIZE, 0)

    def seen(self) -> Ints:
        """What the seat to move knows: the words of games/chinese_poker/features.py."""
        me, *others = self.seats
        habits = (1 << self.surprises[others].clip(max=MOST_SURPRISES)) - 1
        extras = 1 << self.seats.index(0) | habits[0] << 3 | habits[1] << 5
        words = [
            self.hands[me],
            self.groups[me],
            hands.joined(*self.hands[others]),
            *self.played[others],
            *self.declined[others],
            1 << self.floor,
            self._sizes_and_pass() | extras << 3 * HAND_SIZE + 1,
        ]
        return np.stack(words, axis=1)

    def exposed(self, is_greedy: Flags) -> Ints:
        """Every hand and who holds it, for the critic alone."""
        _, following, previous = is_greedy[self.seats]
        extras = following | previous << 1
        words = [
            *self.hands[self.seats],
            *self.groups[self.seats],
            1 << self.floor,
            self._sizes_and_pass() | extras << 3 * HAND_SIZE + 1,
        ]
        return np.stack(words, axis=1)
