"""A small network, trained by tools/poker_network, that rates moves and guesses at hidden hands.

It runs on whole numbers, so every platform gets the same outputs.
"""

from array import array
from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from operator import mul
from pathlib import Path
from struct import iter_unpack

from games.chinese_poker.packed import ones

WORD = 64
WIDTHS = (9 * WORD, 192, 128, 160)
CODE_OUTPUTS = slice(0, 64)
"""Log odds of making each move, by its code."""
PAIR_OUTPUTS = slice(64, 80)
"""Log odds of each rank as the pair of a full house."""
COUNT_OUTPUTS = slice(80, 160)
"""Five rows: log odds that the next player holds none, one, ... four cards of each rank."""

WEIGHTS = Path(__file__).with_name("network.bin")
"""Each layer in turn, a row for each input: little-endian 16-bit multiples of 1 / SCALE."""
SCALE = 256


@cache
def _layers() -> list[list[Sequence[int]]]:
    with WEIGHTS.open("rb") as file:
        return [
            [
                array("h", row)
                for row in iter_unpack(f"<{outputs}h", file.read(2 * inputs * outputs))
            ]
            for inputs, outputs in pairwise(WIDTHS)
        ]


def evaluate(words: Sequence[int]) -> list[float]:
    """The outputs, when the inputs are the bits of these words."""
    first, *later = layers = _layers()
    rows = [first[WORD * at + bit] for at, word in enumerate(words) for bit in ones(word)]
    values = [sum(column) for column in zip(*rows, strict=True)]
    for layer in later:
        firing = [value for value in values if value > 0]
        rows = [row for row, value in zip(layer, values, strict=True) if value > 0]
        values = [sum(map(mul, firing, column)) for column in zip(*rows, strict=True)]
    return [value / SCALE ** len(layers) for value in values]
