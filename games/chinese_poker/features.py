"""Games as the networks read them: a row of 64-bit words for each."""

import numpy as np

from games.chinese_poker import hands
from games.chinese_poker.batch import Batch, seats_from
from games.chinese_poker.hands import Ints
from games.chinese_poker.rules import HAND_SIZE, SEATS


def seen(batch: Batch, seat: int) -> Ints:
    """What one seat knows, for the actor."""
    seats = seats_from(seat)
    others = seats[1:]
    small_facts = word(
        *((bar(size, HAND_SIZE), HAND_SIZE) for size in hands.size(batch.hands[seats])),
        (batch.passes, 1),
        (1 << seats.index(0), SEATS),
        *((bar(surprises, 2), 2) for surprises in batch.surprises[others]),
    )
    words = [
        batch.hands[seat],
        batch.groups[seat],
        hands.joined(*batch.hands[others]),
        *batch.played[others],
        *batch.declined[others],
        1 << batch.floor,
        small_facts,
    ]
    return np.stack(words, axis=1)


def observed(batch: Batch, seat: int) -> Ints:
    """The same and whose turn it is, for the observer."""
    turn = word(
        (1 << seats_from(seat).index(batch.seat), SEATS),
        (bar(hands.size(batch.groups[seat]), 11), 11),
    )
    return np.column_stack([seen(batch, seat), (1 << batch.floor) - 1, turn])


def bar(length: Ints, longest: int) -> Ints:
    """A number as so many ones."""
    return (1 << np.minimum(length, longest)) - 1


def word(*fields: tuple[Ints | int, int]) -> Ints:
    """Values and their widths in bits, from the lowest bit up."""
    word = np.zeros(1, np.int64)
    for value, width in reversed(fields):
        word = word << width | value
    return word
