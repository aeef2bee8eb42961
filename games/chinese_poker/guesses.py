"""Games that fit a seat's view, each as likely as the observer thinks it is."""

import numpy as np
from numpy.typing import NDArray

from games.chinese_poker import features, hands, network
from games.chinese_poker.batch import Batch, seat_of, seats_from
from games.chinese_poker.hands import Floats, Ints
from games.chinese_poker.packed import RANKS
from games.chinese_poker.rules import HAND_SIZE, View

Odds = NDArray[np.float64]

COUNTS = np.arange(5)


def guess(view: View, count: int, rng: np.random.Generator) -> Batch:
    known = Batch.seen_in(view)
    me, *others = seats_from(seat_of(view))
    outputs = network.evaluate(network.OBSERVER, features.seen(known, me))
    unseen = hands.counts(hands.joined(*known.hands[others]))
    odds = odds_of_counts(outputs[:, network.COUNT_OUTPUTS], unseen)
    following = _draw(odds, int(hands.size(known.hands[others[0], 0])), count, rng)
    games = known.only(np.zeros(count, np.int64))
    games.hold(others, hands.pack(np.stack([following, unseen - following])))
    return games


def odds_of_counts(log_odds: Floats, unseen: Ints) -> Odds:
    """Return the odds that the next player holds so many of a rank, by rank, count and game."""
    chances = network.softmax(log_odds.reshape(-1, RANKS, len(COUNTS)), unseen[..., None] >= COUNTS)
    return np.ascontiguousarray(chances.transpose(1, 2, 0), np.float64)


def odds_of_totals(odds: Odds) -> Odds:
    """Return the odds of holding so many cards below a rank, by rank, total and game.

    Spare rows of zeros follow the possible totals, so that a negative total has no odds.
    """
    totals = np.zeros((RANKS + 1, HAND_SIZE + len(COUNTS), odds.shape[-1]))
    totals[0, 0] = 1
    possible = np.arange(HAND_SIZE + 1)
    for rank in range(RANKS):
        below = totals[rank, possible[:, None] - COUNTS]
        totals[rank + 1, possible] = np.einsum("tcg,cg->tg", below, odds[rank])
    return totals


def _draw(odds: Odds, size: int, count: int, rng: np.random.Generator) -> Ints:
    """Draw hands, as counts by rank. The odds of the totals keep every hand the right size."""
    totals = odds_of_totals(odds)[..., 0]
    held = np.zeros((count, RANKS), np.int64)
    needed = np.full(count, size)
    for rank in reversed(range(RANKS)):
        running = (totals[rank, needed[:, None] - COUNTS] * odds[rank, :, 0]).cumsum(axis=1)
        held[:, rank] = (running > rng.random((count, 1)) * running[:, -1:]).argmax(axis=1)
        needed -= held[:, rank]
    return held
