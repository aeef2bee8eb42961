"""Many games at once, in step. Seats are numbered from the first leader."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Self

import numpy as np

from games.cards import DECK, JOKERS
from games.chinese_poker import hands
from games.chinese_poker.hands import Flags, Ints
from games.chinese_poker.packed import PASS_CODE, RANKS, ROW, after, code_of, column_of, pack
from games.chinese_poker.rules import HAND_SIZE, SEATS, View

Moves = tuple[Ints, Ints]
"""Moves hold a code for each game, and the rank of the pair if the code is a full house."""

_DECK = np.array([column_of(card.rank) for card in DECK + JOKERS])


@dataclass
class Batch:
    """Each array has a column for each game, and all but the last two a row for each seat."""

    seat: int
    """It is this seat's turn in every game."""
    hands: Ints
    groups: Ints
    played: Ints
    declined: Ints
    """The plays a seat could have made, had it held them, instead of a higher one or a pass."""
    surprises: Ints
    """How often a seat made a play that it had declined, and so was holding back."""
    floor: Ints
    """The lowest code that may be played."""
    passes: Ints

    @classmethod
    def starting_with(cls, dealt: Ints) -> Self:
        played, declined, surprises = np.zeros((3, *dealt.shape), np.int64)
        floor, passes = np.zeros((2, dealt.shape[1]), np.int64)
        return cls(0, dealt, hands.groups(dealt)[0], played, declined, surprises, floor, passes)

    @classmethod
    def dealt(cls, games: int, rng: np.random.Generator) -> Self:
        """Deal new games. The deck's first three stays with the leader, as the 3 of hearts."""
        decks = np.tile(_DECK, (games, 1))
        decks[:, 1:] = rng.permuted(decks[:, 1:], axis=1)
        cards = decks.reshape(games, SEATS, HAND_SIZE, 1)
        return cls.starting_with(hands.pack((cards == np.arange(RANKS)).sum(axis=2)).T.copy())

    @classmethod
    def seen_in(cls, view: View) -> Self:
        """Make a batch of one game from a view. The unseen cards are shared out in order."""
        unseen, me = view.unseen, seat_of(view)
        split = view.sizes[(view.first_leader + me + 1) % SEATS]
        held = np.array([[pack(view.hand)], [pack(unseen[:split])], [pack(unseen[split:])]])
        batch = cls.starting_with(np.roll(held, me, axis=0))
        for seat in range(SEATS):
            batch.played[seat] = pack(c for turn in view.history[seat::SEATS] for c in turn.cards)
        floor, passed = 0, False
        for at, turn in enumerate(view.history):
            batch._note(at % SEATS, code_of(turn.play), floor)
            floor, passed = after(code_of(turn.play), floor, passed)
        batch.seat = len(view.history) % SEATS
        batch.floor[:], batch.passes[:] = floor, passed
        return batch

    @classmethod
    def side_by_side(cls, batches: list[Self]) -> Self:
        """Join batches into one. The same seat must be to move in each."""
        seats, *fields = zip(*(vars(each).values() for each in batches), strict=True)
        return cls(seats[0], *(np.concatenate(field, axis=-1) for field in fields))

    def only(self, games: Ints) -> "Batch":
        """Copy the games with these indexes, which may repeat."""
        seat, *arrays = vars(self).values()
        return Batch(seat, *(array.take(games, axis=-1) for array in arrays))

    def hold(self, seats: int | list[int], held: Ints) -> None:
        self.hands[seats] = held
        self.groups[seats] = hands.groups(held)[0]

    @property
    def live(self) -> Flags:
        return np.asarray(self.hands.all(axis=0))

    def legal(self) -> Ints:
        plays: Ints = hands.plays_in(self.hands[self.seat]) >> self.floor << self.floor
        return plays | np.where(self.floor, 1 << PASS_CODE, 0)

    def pairs_for(self, code: Ints) -> Ints:
        return hands.pairs_in(self.hands[self.seat]) & ~(1 << code % ROW)

    def play(self, code: Ints, pair: Ints) -> None:
        seat = self.seat
        cards = hands.cards_of(code, pair)
        self.hold(seat, hands.without(self.hands[seat], cards))
        self.played[seat] = hands.joined(self.played[seat], cards)
        self._note(seat, code, self.floor)
        passed = code == PASS_CODE
        self.floor = np.where(passed, self.floor * (self.passes == 0), code + 1)
        self.passes = (passed & (self.floor > 0)).astype(np.int64)
        self.seat = (seat + 1) % SEATS

    def play_out(self, choose: Callable[["Batch"], Moves]) -> Flags:
        """Play every game to its end, using up the batch. Return who won, by seat and game."""
        games, unfinished = self, np.arange(len(self.floor))
        won = self.hands == 0
        while (live := games.live).any():
            if not live.all():
                games, unfinished = games.only(np.flatnonzero(live)), unfinished[live]
            mover = games.seat
            games.play(*choose(games))
            won[mover, unfinished] = games.hands[mover] == 0
        return np.asarray(won)

    def _note(self, seat: int, code: Ints | int, floor: Ints | int) -> None:
        self.surprises[seat] += self.declined[seat] >> code & 1
        self.declined[seat] |= (1 << code) - (1 << floor)


def seat_of(view: View) -> int:
    """Return the viewer's seat in a batch."""
    assert view.seat is not None, "the public does not play"
    return (view.seat - view.first_leader) % SEATS


def seats_from(seat: int) -> list[int]:
    """Return all the seats in playing order, starting with `seat`."""
    return [(seat + step) % SEATS for step in range(SEATS)]
