"""Games that fit a seat's view, each as likely as the observer thinks it is."""

from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from games.chinese_poker import features, hands, network
from games.chinese_poker.batch import Batch, seat_of, seats_from
from games.chinese_poker.hands import Flags, Floats, Ints
from games.chinese_poker.packed import RANKS
from games.chinese_poker.rules import HAND_SIZE, SEATS, View

Odds = NDArray[np.float64]

COUNTS = np.arange(5)


class Guesses(NamedTuple):
    games: Batch
    is_greedy: Flags
    """By seat and game: who is taken to play like `greedy`, and not like the actor."""

    def only(self, games: Ints) -> "Guesses":
        return Guesses(self.games.only(games), self.is_greedy[:, games])


def guess(view: View, count: int, rng: np.random.Generator, *, styles: bool = False) -> Guesses:
    """With `styles`, it also guesses how the opponents play."""
    known = Batch.seen_in(view)
    me, *others = seats_from(seat_of(view))
    outputs = network.evaluate(network.OBSERVER, features.observed(known, me))
    unseen = hands.counts(hands.joined(*known.hands[others]))
    odds = odds_of_counts(outputs[:, network.COUNT_OUTPUTS], unseen)
    following = _draw(odds, int(hands.size(known.hands[others[0], 0])), count, rng)
    games = known.only(np.zeros(count, np.int64))
    games.hold(others, hands.pack(np.stack([following, unseen - following])))
    is_greedy = np.zeros((SEATS, count), bool)
    if styles:
        greediness = network.chance(outputs[:, network.GREEDY_OUTPUTS])
        is_greedy[others] = rng.random(count) < greediness.T
    return Guesses(games, is_greedy)


def side_by_side(guesses: list[Guesses]) -> Guesses:
    """All as one batch. The same seat must be to move in each."""
    seats, *fields = zip(*(vars(each.games).values() for each in guesses), strict=True)
    games = Batch(seats[0], *(np.concatenate(field, axis=-1) for field in fields))
    return Guesses(games, np.concatenate([each.is_greedy for each in guesses], axis=-1))


def odds_of_counts(log_odds: Floats, unseen: Ints) -> Odds:
    """By rank, count and game: the odds that the next player holds so many, each rank alone."""
    chances = network.softmax(log_odds.reshape(-1, RANKS, len(COUNTS)), unseen[..., None] >= COUNTS)
    return np.ascontiguousarray(chances.transpose(1, 2, 0), np.float64)


def odds_of_totals(odds: Odds) -> Odds:
    """By rank, total and game: the odds of holding so many cards of all the ranks below it.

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
    """Hands as counts by rank. Knowing the totals' odds, none comes out the wrong size."""
    totals = odds_of_totals(odds)[..., 0]
    held = np.zeros((count, RANKS), np.int64)
    needed = np.full(count, size)
    for rank in reversed(range(RANKS)):
        running = (totals[rank, needed[:, None] - COUNTS] * odds[rank, :, 0]).cumsum(axis=1)
        held[:, rank] = (running > rng.random((count, 1)) * running[:, -1:]).argmax(axis=1)
        needed -= held[:, rank]
    return held
