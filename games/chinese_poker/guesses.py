"""Deals of the unseen cards, each as likely as the network thinks it is."""

from bisect import bisect
from collections.abc import Iterator, Sequence
from itertools import accumulate
from math import exp
from random import Random

from games.chinese_poker.packed import COLUMNS, ROW, copies


def deals(
    unseen: int, size: int, log_odds: Sequence[float], rng: Random
) -> Iterator[tuple[int, int]]:
    """Endless pairs of hands: `size` cards for the next player, and the rest for the other.

    `log_odds` rates each number of cards of each rank on its own. Tabulating the odds of every
    total first lets a deal be drawn rank by rank, and never come out the wrong size.
    """
    ranks = []
    odds_of_total = [1.0] + [0.0] * size
    for column, bits in enumerate(COLUMNS):
        if not (left := (unseen & bits).bit_count()):
            continue
        counts = range(left + 1)
        odds = [exp(log_odds[ROW * count + column] - log_odds[column]) for count in counts]
        running = [
            list(accumulate(odds[n] * odds_of_total[total - n] for n in counts if n <= total))
            for total in range(size + 1)
        ]
        odds_of_total = [each[-1] for each in running]
        ranks.append((running, [(copies(column, n), copies(column, left - n)) for n in counts]))
    ranks.reverse()
    while True:
        following = previous = 0
        needed = size
        for running, shares in ranks:
            count = bisect(running[needed], rng.random() * running[needed][-1])
            following |= shares[count][0]
            previous |= shares[count][1]
            needed -= count
        yield following, previous
