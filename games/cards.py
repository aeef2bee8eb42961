"""Playing cards."""

from collections.abc import Sequence
from enum import IntEnum, StrEnum
from random import Random

from msgspec import Struct

from games.wording import joined, pgettext


class Rank(IntEnum):
    """Ranks are listed in climbing order, the only order that any of the games needs."""

    THREE = 3
    FOUR = 4
    FIVE = 5
    SIX = 6
    SEVEN = 7
    EIGHT = 8
    NINE = 9
    TEN = 10
    JACK = 11
    QUEEN = 12
    KING = 13
    ACE = 14
    TWO = 15
    BLACK_JOKER = 16
    RED_JOKER = 17

    @property
    def label(self) -> str:
        return _LABELS[self - Rank.THREE]

    @property
    def title(self) -> str:
        """The label, as a player reads it: a joker's is translated."""
        return _TITLES.get(self, self.label)


_LABELS = (*"3456789", "10", *"JQKA2", "Black Joker", "Red Joker")
_TITLES = {
    Rank.BLACK_JOKER: pgettext("card", "Black Joker"),
    Rank.RED_JOKER: pgettext("card", "Red Joker"),
}


class Suit(StrEnum):
    CLUBS = "♣"
    DIAMONDS = "♦"
    HEARTS = "♥"
    SPADES = "♠"
    NONE = ""


class Card(Struct, frozen=True, order=True, array_like=True, gc=False):
    rank: Rank
    suit: Suit = Suit.NONE

    def __str__(self) -> str:
        return self.rank.label + self.suit

    @property
    def title(self) -> str:
        return str(self) if self.suit else self.rank.title


Cards = tuple[Card, ...]

DECK = tuple(Card(rank, suit) for rank in Rank if rank <= Rank.TWO for suit in Suit if suit)
JOKERS = (Card(Rank.BLACK_JOKER), Card(Rank.RED_JOKER))


def spelled(cards: Sequence[Card]) -> str:
    return joined(" ", (card.title for card in cards))


def shuffled(cards: Sequence[Card], rng: Random) -> Cards:
    return tuple(rng.sample(cards, len(cards)))
