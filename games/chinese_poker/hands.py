"""Packed hands (see packed.py), a whole array of them at a time."""

import numpy as np
from numpy.typing import NDArray

from games.chinese_poker import packed
from games.chinese_poker.packed import (
    BOMBS,
    FULL_HOUSES,
    FULL_ROW,
    JOKER_BITS,
    JOKER_PAIR,
    PAIRS,
    PASS_CODE,
    RANKS,
    ROW,
)

Ints = NDArray[np.int64]
Flags = NDArray[np.bool_]
Floats = NDArray[np.float32]

_COLUMNS = np.array([*packed.COLUMNS, 0])
_FIRST_ROWS = np.array([*((1 << ROW * rows) - 1 for rows in range(4)), -1])
_HIGHEST = np.array([max(row.bit_length() - 1, 0) for row in range(1 << ROW)])


def bits(words: Ints) -> NDArray[np.uint8]:
    """Unpack each row of words into a row of zeros and ones, lowest bit first."""
    as_bytes = np.ascontiguousarray(words, "<i8").view(np.uint8)
    return np.unpackbits(as_bytes, axis=-1, bitorder="little")


def size(hand: Ints) -> Ints:
    return np.bitwise_count(hand).astype(np.int64)


def lowest(codes: Ints) -> Ints:
    return size((codes & -codes) - 1)


def pack(held: Ints) -> Ints:
    """Pack hands that are given as counts by rank, along the last axis."""
    hand: Ints = (_COLUMNS[:RANKS] & _FIRST_ROWS[held]).sum(axis=-1)
    return hand


def counts(hand: Ints) -> Ints:
    """Unpack hands into counts by rank, along a new last axis."""
    return size(hand[..., None] & _COLUMNS[:RANKS])


def pairs_in(hand: Ints) -> Ints:
    pairs: Ints = hand >> PAIRS & FULL_ROW | (hand & JOKER_BITS == JOKER_BITS) << JOKER_PAIR
    return pairs


def plays_in(hand: Ints) -> Ints:
    pairs = pairs_in(hand)
    usable = np.where(size(pairs) > 1, -1, ~(FULL_ROW << FULL_HOUSES))
    return hand & usable | pairs << PAIRS


def groups(hand: Ints) -> tuple[Ints, Ints]:
    """Return the plays that `greedy` sees, and the pair for each three, four bits to a rank."""
    exactly = hand & ~(hand >> ROW)
    singles, pairs, threes = (exactly >> row & FULL_ROW for row in (0, PAIRS, FULL_HOUSES))
    full_houses, partners = np.zeros_like(hand), np.zeros_like(hand)
    while threes.any():
        split = threes & -threes * (pairs == 0)
        singles, pairs, threes = singles | split, pairs | split, threes ^ split
        three, pair = _HIGHEST[threes], pairs & -pairs * (threes != 0)
        taken = threes & 1 << three
        partners |= _HIGHEST[pair] << 4 * three
        full_houses, pairs, threes = full_houses | taken, pairs ^ pair, threes ^ taken
    whole = singles | pairs << PAIRS | full_houses << FULL_HOUSES | hand >> BOMBS << BOMBS
    return whole, partners


def cards_of(code: Ints, pair: Ints) -> Ints:
    """Return the cards of a move, as a hand."""
    rows, column = code // ROW + 1, code % ROW
    cards = _COLUMNS[column] & _FIRST_ROWS[rows]
    cards |= (_COLUMNS[pair] & _FIRST_ROWS[2]) * (rows == 3)
    jokers = (code == PAIRS + JOKER_PAIR) | (rows == 3) & (pair == JOKER_PAIR)
    cards = np.where(jokers, cards & ~_COLUMNS[JOKER_PAIR] | JOKER_BITS, cards)
    return np.where(code == PASS_CODE, 0, cards)


def without(hand: Ints, cards: Ints) -> Ints:
    for row in range(4):
        columns = (cards >> ROW * row & FULL_ROW) * _COLUMNS[0]
        hand = hand & ~columns | (hand & columns) >> ROW
    return hand


def joined(hand: Ints, cards: Ints) -> Ints:
    for row in range(4):
        ranks = cards >> ROW * row & FULL_ROW
        hand = hand | (hand & ranks * _COLUMNS[0]) << ROW | ranks
    return hand
