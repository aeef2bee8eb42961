"""The mimic learns the league's moves. It also stands in for the sampler, which is slow."""

import numpy as np

from games.chinese_poker import features
from games.chinese_poker.batch import Batch, Moves
from games.chinese_poker.hands import Flags, Floats, Ints
from games.chinese_poker.network import CODE_OUTPUTS, PAIR_OUTPUTS, softmax
from games.chinese_poker.packed import FULL_HOUSES, ROW
from tools.training.poker_network.choices import drawn, only_allowed
from tools.training.poker_network.perceptron import Perceptron

SHARPNESS = 2
"""The mimic's doubts are not the sampler's slips, so it plays as if it were this much surer."""


class Mimic:
    def __init__(self, layers: list[Floats], rng: np.random.Generator) -> None:
        self.network = Perceptron(layers)
        self._rng = rng
        self._seen: list[tuple[Ints, ...]] = []

    def as_sampler(self, games: Batch, rng: np.random.Generator) -> Moves:
        outputs = self.network.forward(_inputs(games, np.ones(len(games.floor), bool)))[-1]
        odds = only_allowed(outputs[:, CODE_OUTPUTS], games.legal())
        code = drawn(SHARPNESS * odds, rng).argmax(axis=1)
        return code, only_allowed(outputs[:, PAIR_OUTPUTS], games.pairs_for(code)).argmax(axis=1)

    def watch(self, games: Batch, code: Ints, pair: Ints, is_sampler: Flags) -> None:
        """Half of the sampler's moves go unnamed, since in a real game nobody is named."""
        named = is_sampler & (self._rng.random(len(code)) < 0.5)
        self._seen.append((_inputs(games, named), games.legal(), code, games.pairs_for(code), pair))

    def learn(self, rate: float) -> None:
        words, legal, code, pairs, pair = map(np.concatenate, zip(*self._seen, strict=True))
        self._seen = []
        values = self.network.forward(words)
        push = np.zeros_like(values[-1])
        for head, allowed, made in ((CODE_OUTPUTS, legal, code), (PAIR_OUTPUTS, pairs, pair)):
            push[:, head] = -softmax(only_allowed(values[-1][:, head], allowed))
            push[np.arange(len(made)), head.start + made] += 1
        push[code // ROW != FULL_HOUSES // ROW, PAIR_OUTPUTS] = 0
        self.network.learn(values, push, rate)


def _inputs(games: Batch, is_named_sampler: Flags) -> Ints:
    words = features.seen(games, games.seat)
    words[:, -1] |= is_named_sampler.astype(np.int64) << 63
    return words
