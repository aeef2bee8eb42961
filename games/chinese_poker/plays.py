"""What counts as a play, and which play beats which."""

from collections import Counter
from enum import IntEnum
from functools import cache, lru_cache
from typing import NamedTuple

from games.cards import Card, Cards, Rank

BOTH_JOKERS = Rank.RED_JOKER
"""The rank under which the two jokers count as a pair."""


class Kind(IntEnum):
    PASS = 0
    SINGLE = 1
    PAIR = 2
    FULL_HOUSE = 3
    BOMB = 4


class Play(NamedTuple):
    """A move, by rank alone: suits never matter."""

    kind: Kind
    rank: Rank = Rank.THREE
    pair: Rank | None = None
    """The pair of a full house."""

    @property
    def ranks(self) -> tuple[Rank, ...]:
        """The rank of each card that the play uses."""
        if self.kind is Kind.PAIR:
            return _pair_of(self.rank)
        if self.kind is Kind.FULL_HOUSE:
            return (self.rank,) * 3 + (_pair_of(self.pair) if self.pair else ())
        return (self.rank,) * self.kind

    def beats(self, other: "Play | None") -> bool:
        return other is None or self[:2] > other[:2]


PASS = Play(Kind.PASS)


def _pair_of(rank: Rank) -> tuple[Rank, Rank]:
    return (Rank.BLACK_JOKER, Rank.RED_JOKER) if rank is BOTH_JOKERS else (rank, rank)


_play = cache(Play)  # there are few, and finding one is quicker than making it


@lru_cache(maxsize=64)  # asked several times in a turn
def plays_in(hand: Cards) -> tuple[Play, ...]:
    """Return every play that a hand holds, lowest first."""
    counts = Counter([card.rank for card in hand])
    ranks = sorted(counts)
    pairs = [rank for rank in ranks if counts[rank] >= 2]
    if Rank.BLACK_JOKER in counts and Rank.RED_JOKER in counts:
        pairs.append(BOTH_JOKERS)
    threes = [rank for rank in ranks if counts[rank] >= 3]
    return (
        *[_play(Kind.SINGLE, rank) for rank in ranks],
        *[_play(Kind.PAIR, rank) for rank in pairs],
        *[_play(Kind.FULL_HOUSE, rank, pair) for rank in threes for pair in pairs if pair != rank],
        *[_play(Kind.BOMB, rank) for rank in threes if counts[rank] == 4],
    )


def play_of(ranks: list[Rank]) -> Play | None:
    """Return the play made of exactly these ranks, if there is one."""
    cards = tuple(Card(rank) for rank in ranks)
    return next((play for play in plays_in(cards) if len(play.ranks) == len(ranks)), None)
