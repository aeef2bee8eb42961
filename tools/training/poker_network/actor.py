"""The actor draws a few moves, makes the first, and learns to prefer the critic's favourite."""

from collections.abc import Callable

import numpy as np

from games.chinese_poker import features
from games.chinese_poker.batch import Batch, Moves
from games.chinese_poker.hands import Floats, Ints
from games.chinese_poker.network import CODE_OUTPUTS, PAIR_OUTPUTS, softmax
from games.chinese_poker.packed import FULL_HOUSES, ROW
from tools.training.poker_network.choices import BARRED, drawn, only_allowed
from tools.training.poker_network.critic import last_movers_chance
from tools.training.poker_network.perceptron import Perceptron

CURIOSITY = 0.003
"""The weight of keeping every move in use."""
COMPARED, LEAST_COMPARED = 3, 0.004
"""So many moves are put to the critic, unless their share of the odds is less than this."""


class Actor:
    def __init__(self, layers: list[Floats], critic: Perceptron, rng: np.random.Generator) -> None:
        self.network = Perceptron(layers)
        self._critic, self._rng = critic, rng
        self._values: list[list[Floats]] = []
        self._taken: list[Floats] = []
        """The direction of the outputs that makes the chosen moves likelier."""
        self._advised: list[Floats] = []
        """The direction that the critic and curiosity ask for."""

    def choose(self, games: Batch, members: Ints) -> Moves:
        values = self.network.forward(features.seen(games, games.seat))
        self._values.append(values)
        self._taken.append(np.zeros_like(values[-1]))
        self._advised.append(np.zeros_like(values[-1]))

        def worth(rows: Ints, code: Ints, pair: Ints | None = None) -> Floats:
            tried = games.only(rows)
            if pair is None:
                odds = only_allowed(values[-1][rows, PAIR_OUTPUTS], tried.pairs_for(code))
                pair = odds.argmax(axis=1)
            tried.play(code, pair)
            return last_movers_chance(self._critic, tried, members[:, rows])

        code = self._pick(np.arange(len(games.floor)), CODE_OUTPUTS, games.legal(), worth)
        pair = np.zeros_like(code)
        if (rows := np.flatnonzero(code // ROW == FULL_HOUSES // ROW)).size:
            pairs = games.pairs_for(code)[rows]
            pair[rows] = self._pick(rows, PAIR_OUTPUTS, pairs, lambda at, p: worth(at, code[at], p))
        return code, pair

    def _pick(
        self, rows: Ints, head: slice, allowed: Ints, worth: Callable[[Ints, Ints], Floats]
    ) -> Ints:
        """Comparing moves on one deal teaches far more than the result of only one of them."""
        log_odds = only_allowed(self._values[-1][-1][rows, head], allowed)
        is_allowed = log_odds > BARRED
        picks: Ints = np.argsort(-drawn(log_odds, self._rng))[:, :COMPARED]
        cells = np.arange(len(rows))[:, None], picks
        is_real = softmax(log_odds[cells], is_allowed[cells]) > LEAST_COMPARED
        is_real[:, 0] = True
        is_weighed = is_real & is_real[:, 1:].any(axis=1, keepdims=True)
        worths = np.zeros(picks.shape, np.float32)
        worths[is_weighed] = worth(rows[np.nonzero(is_weighed)[0]], picks[is_weighed])
        weights = softmax(log_odds[cells], is_real)
        chances = softmax(log_odds, is_allowed)
        mean = (chances * log_odds).sum(axis=1, keepdims=True)
        advised = CURIOSITY * chances * (mean - log_odds)
        advised[cells] += weights * (worths - (weights * worths).sum(axis=1, keepdims=True))
        self._advised[-1][rows, head] = advised
        self._taken[-1][rows, head] = -chances
        self._taken[-1][rows, head.start + picks[:, 0]] += 1
        return picks[:, 0]

    def learn(self, surprises: Floats, rate: float) -> None:
        """`surprises` has, for each choice, how much better it turned out than the critic said."""
        push = surprises[:, None] * np.concatenate(self._taken) + np.concatenate(self._advised)
        values = [np.concatenate(depth) for depth in zip(*self._values, strict=True)]
        self.network.learn(values, push, rate)
        self._values, self._taken, self._advised = [], [], []
