"""Hands and plays as bits, for the network and the search.

A hand is four rows of sixteen bits with a column for each rank: the first row has the ranks held at
least once, the second those held twice, and so on. A play's code is the bit of its rank in the row
of its kind. So a set of plays is one integer too, in which a higher bit beats a lower one.
"""

from collections import Counter
from collections.abc import Iterable, Iterator

from games.cards import Card, Rank
from games.chinese_poker.plays import PASS, Kind, Play
from games.chinese_poker.rules import View

ROW = 16
RANKS = len(Rank)
FULL_ROW = (1 << ROW) - 1
PAIRS, FULL_HOUSES, BOMBS = ROW, 2 * ROW, 3 * ROW
"""The first code of each kind after the singles."""
PASS_CODE = 62
"""A pass has a code above every play's, because it comes last among the legal moves."""

COLUMNS = tuple(sum(1 << ROW * row + rank for row in range(4)) for rank in range(RANKS))
JOKER_PAIR = RANKS - 1
JOKER_BITS = 0b11 << RANKS - 2


def column_of(rank: Rank) -> int:
    return rank - Rank.THREE


def code_of(play: Play) -> int:
    return PASS_CODE if play == PASS else ROW * (play.kind - Kind.SINGLE) + column_of(play.rank)


def copies(column: int, count: int) -> int:
    """Return a hand of nothing but `count` cards of one rank."""
    return COLUMNS[column] & (1 << ROW * count) - 1


def pack(cards: Iterable[Card]) -> int:
    counts = Counter(card.rank for card in cards)
    return sum(copies(column_of(rank), count) for rank, count in counts.items())


def lowest(bits: int) -> int:
    return (bits & -bits).bit_length() - 1


def ones(bits: int) -> Iterator[int]:
    while bits:
        yield lowest(bits)
        bits &= bits - 1


def pairs_in(hand: int) -> int:
    return hand >> PAIRS & FULL_ROW | (hand & JOKER_BITS == JOKER_BITS) << JOKER_PAIR


def plays_in(hand: int) -> int:
    pairs = pairs_in(hand)
    if pairs.bit_count() < 2:  # a three counts as a pair too, and needs another
        hand &= ~(FULL_ROW << FULL_HOUSES)
    return hand | pairs << PAIRS


def moves(hand: int, floor: int) -> Iterator[tuple[int, int]]:
    """Yield the code of each play from `floor` up, highest first, and the hand that it leaves."""
    plays = plays_in(hand) >> floor << floor
    while plays:
        code = plays.bit_length() - 1
        plays ^= 1 << code
        is_full_house = FULL_HOUSES <= code < BOMBS
        for pair in ones(pairs_in(hand) & ~(1 << code % ROW)) if is_full_house else [0]:
            yield code, without(hand, code, pair)


def without(hand: int, code: int, pair: int) -> int:
    """Return what a move leaves of a hand. Only a full house looks at `pair`."""
    if code == PASS_CODE:
        return hand
    if code == PAIRS + JOKER_PAIR:
        return hand ^ JOKER_BITS
    column = hand & COLUMNS[code % ROW]
    hand ^= column ^ column >> ROW * (code // ROW + 1)
    return without(hand, PAIRS + pair, 0) if FULL_HOUSES <= code < BOMBS else hand


def after(code: int, floor: int, passed: bool) -> tuple[int, bool]:
    """Return the lowest code that may follow a move, and whether one more pass ends the trick."""
    if code != PASS_CODE:
        return code + 1, False
    return (0, False) if passed else (floor, True)


def trick_of(view: View) -> tuple[int, bool]:
    """Return the lowest code that may be played, and whether one more pass ends the trick."""
    last = view.to_beat
    return (code_of(last.play) + 1, last != view.history[-1]) if last else (0, False)
