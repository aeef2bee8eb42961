"""Small ReLU networks, trained by tools/training/poker_network. Each reads one seat's view."""

from functools import cache
from pathlib import Path

import numpy as np
from numpy.typing import NDArray

from games.chinese_poker import hands
from games.chinese_poker.hands import Floats, Ints
from games.chinese_poker.packed import RANKS

ACTOR = Path(__file__).with_name("actor.npz")
"""The actor rates the moves of the seat whose turn it is."""
MIMIC = Path(__file__).with_name("mimic.npz")
"""The mimic has the actor's outputs, but says what an opponent would do, not what is best."""
OBSERVER = Path(__file__).with_name("observer.npz")
"""The observer guesses at the hidden hands and rates the seat's chances, at any turn."""

CODE_OUTPUTS = slice(0, 64)
"""The actor's log odds of making each move, by its code."""
PAIR_OUTPUTS = slice(64, 80)
"""The actor's log odds of each rank as the pair of a full house."""

COUNT_OUTPUTS = slice(0, 5 * RANKS)
"""The observer's log odds, for each rank, that the next player holds none, one, ... four."""
CHANCE_OUTPUT = 5 * RANKS
"""The observer's log odds of winning, if all three play like the actor from here on."""


@cache
def layers(weights: Path) -> list[Floats]:
    with np.load(weights) as stored:
        return [layer.astype(np.float32) for layer in stored.values()]


def evaluate(weights: Path, words: Ints) -> Floats:
    """Return a row of outputs for each row of words, whose bits are the inputs."""
    *hidden, last = layers(weights)
    values = hands.bits(words).astype(np.float32)
    for layer in hidden:
        values = np.maximum(values @ layer, 0)
    return values @ last


def softmax(log_odds: Floats, allowed: NDArray[np.generic] | bool = True) -> Floats:
    """Turn log odds into chances along the last axis, among the `allowed` ones."""
    log_odds = np.where(allowed, log_odds, np.float32(-1e9))
    odds = np.exp((log_odds - log_odds.max(axis=-1, keepdims=True)).clip(min=-30)) * allowed
    chances: Floats = odds / odds.sum(axis=-1, keepdims=True)
    return chances


def chance(log_odds: Floats) -> Floats:
    chances: Floats = (1 + np.tanh(log_odds / 2)) / 2
    return chances
