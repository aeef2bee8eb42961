"""The actor tries moves, and learns to prefer those that raised its chances."""

import numpy as np

from games.chinese_poker import features, hands
from games.chinese_poker.batch import Batch
from games.chinese_poker.hands import Floats, Ints
from games.chinese_poker.network import CODE_OUTPUTS, PAIR_OUTPUTS, softmax
from games.chinese_poker.packed import FULL_HOUSES, ROW
from tools.training.poker_network.perceptron import Perceptron

CURIOSITY = 0.003
"""The weight of keeping every move in use."""


class Actor:
    def __init__(self, layers: list[Floats], rng: np.random.Generator) -> None:
        self.network = Perceptron(layers)
        self._rng = rng
        self._values: list[list[Floats]] = []
        self._taken: list[Floats] = []
        """The direction of the outputs that makes the chosen moves likelier."""
        self._varied: list[Floats] = []
        """The direction that makes the moves more even."""

    def choose(self, batch: Batch, games: Ints) -> tuple[Ints, Ints]:
        values = self.network.forward(features.seen(batch, batch.seat)[games])
        self._values.append(values)
        self._taken.append(np.zeros_like(values[-1]))
        self._varied.append(np.zeros_like(values[-1]))
        code = self._pick(np.arange(len(games)), CODE_OUTPUTS, batch.legal()[games])
        pair = np.zeros_like(code)
        rows = np.flatnonzero(code // ROW == FULL_HOUSES // ROW)
        pair[rows] = self._pick(rows, PAIR_OUTPUTS, batch.only(games[rows]).pairs_for(code[rows]))
        return code, pair

    def _pick(self, rows: Ints, head: slice, allowed: Ints) -> Ints:
        log_odds = self._values[-1][-1][rows, head]
        chances = softmax(log_odds, hands.bits(allowed[:, None])[:, : log_odds.shape[1]])
        running = chances.cumsum(axis=1)
        picked: Ints = (running > self._rng.random((len(rows), 1)) * running[:, -1:]).argmax(axis=1)
        self._taken[-1][rows, head] = -chances
        self._taken[-1][rows, head.start + picked] += 1
        mean = (chances * log_odds).sum(axis=1, keepdims=True)
        self._varied[-1][rows, head] = chances * (mean - log_odds)
        return picked

    def learn(self, gains: Floats, rate: float) -> None:
        """`gains` has the change in its chances for each choice since it last learned."""
        push = gains[:, None] * np.concatenate(self._taken)
        push += CURIOSITY * np.concatenate(self._varied)
        values = [np.concatenate(depth) for depth in zip(*self._values, strict=True)]
        self.network.learn(values, push, rate)
        self._values, self._taken, self._varied = [], [], []
