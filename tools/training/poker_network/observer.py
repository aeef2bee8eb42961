"""The observer is shown one seat's view, and learns what was hidden from it."""

import numpy as np

from games.chinese_poker import features, hands, network
from games.chinese_poker.batch import Batch, seats_from
from games.chinese_poker.guesses import COUNTS, Odds, odds_of_counts, odds_of_totals
from games.chinese_poker.hands import Floats, Ints
from games.chinese_poker.packed import RANKS
from games.chinese_poker.rules import HAND_SIZE, SEATS
from tools.training.poker_network.critic import exposed
from tools.training.poker_network.league import ACTOR
from tools.training.poker_network.perceptron import Perceptron

GUESS_WEIGHT = 0.1
"""The guesses at cards have this weight, where the chance of winning has 1."""


class Observer:
    def __init__(self, layers: list[Floats]) -> None:
        self.network = Perceptron(layers)
        self._seen: list[tuple[Ints, Ints, Floats]] = []

    def watch(self, batch: Batch, seat: int, critic: Perceptron) -> None:
        judged = critic.forward(exposed(batch, np.full_like(batch.hands, ACTOR)))[-1]
        chance = network.softmax(judged)[:, (seat - batch.seat) % SEATS]
        self._seen.append((features.seen(batch, seat), batch.hands[seats_from(seat)[1:]].T, chance))

    def learn(self, rate: float) -> None:
        words, held, chance = map(np.concatenate, zip(*self._seen, strict=True))
        self._seen = []
        values = self.network.forward(words)
        outputs = values[-1]
        following, previous = hands.counts(held.T)
        odds = odds_of_counts(outputs[:, network.COUNT_OUTPUTS], following + previous)
        count_errors = (following[..., None] == COUNTS) - _as_dealt(odds, following.sum(axis=1))
        guess_errors = count_errors.reshape(len(words), -1)
        chance_errors = chance - network.chance(outputs[:, network.CHANCE_OUTPUT])
        push = np.column_stack([GUESS_WEIGHT * guess_errors, chance_errors])
        self.network.learn(values, push.astype(np.float32), rate)


def _as_dealt(odds: Odds, sizes: Ints) -> Odds:
    """Return each count's chance, by game and rank, given that they add up to the hand's size."""
    below, above = odds_of_totals(odds), odds_of_totals(odds[::-1])[::-1]
    games, totals = np.arange(len(sizes)), np.arange(HAND_SIZE + len(COUNTS))
    the_rest = above[1:, (sizes - totals[:, None]).clip(min=-1), games]
    ways = odds.copy()
    for count in COUNTS:
        ways[:, count] *= np.einsum(
            "rtg,rtg->rg", below[:RANKS, : HAND_SIZE + 1], the_rest[:, count:][:, : HAND_SIZE + 1]
        )
    chances: Odds = ways / ways.sum(axis=1, keepdims=True)
    return chances.transpose(2, 0, 1)
