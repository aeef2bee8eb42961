"""Games as the networks read them: a row of 64-bit words for each."""

import numpy as np

from games.chinese_poker import hands
from games.chinese_poker.batch import Batch, seats_from
from games.chinese_poker.hands import Ints
from games.chinese_poker.packed import FULL_ROW, ROW
from games.chinese_poker.rules import HAND_SIZE, SEATS

_KINDS = FULL_ROW << ROW * np.arange(4)[:, None]


def seen(batch: Batch, seat: int) -> Ints:
    """Encode what one seat knows. The last word's highest bit is left for the mimic's training."""
    seats = seats_from(seat)
    others = seats[1:]
    groups, unseen = batch.groups[seat], hands.joined(*batch.hands[others])
    table = word(
        *((size, HAND_SIZE) for size in bar(hands.size(batch.hands[seats]), HAND_SIZE)),
        (batch.passes, 1),
        (1 << seats.index(0), SEATS),
        *((surprises, 2) for surprises in bar(batch.surprises[others], 2)),
    )
    tallies = word(
        (1 << seats.index(batch.seat), SEATS),
        (bar(hands.size(groups), 11), 11),
        *((count, 5) for count in bar(hands.size(groups & _KINDS), 5)),
        *((count, 5) for count in bar(hands.size(unseen & _KINDS[1:]), 5)),
        (bar(hands.size(groups & batch.declined[seat]), 3), 3),
        (bar(batch.surprises[seat], 2), 2),
    )
    words = [
        batch.hands[seat],
        groups,
        unseen,
        *batch.played[others],
        *batch.declined[others],
        1 << batch.floor,
        table,
        (1 << batch.floor) - 1,
        tallies,
    ]
    return np.stack(words, axis=1)


def bar(length: Ints, longest: int) -> Ints:
    """Encode a number as a run of that many one bits."""
    return (1 << np.minimum(length, longest)) - 1


def word(*fields: tuple[Ints | int, int]) -> Ints:
    """Pack pairs of a value and its width in bits into one word, from the lowest bit up."""
    word = np.zeros(1, np.int64)
    for value, width in reversed(fields):
        word = word << width | value
    return word
