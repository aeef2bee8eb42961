"""Moves drawn from a network's odds."""

import numpy as np

from games.chinese_poker import hands
from games.chinese_poker.hands import Floats, Ints

BARRED = np.float32(-1e9)


def only_allowed(log_odds: Floats, allowed: Ints) -> Floats:
    return np.where(hands.bits(allowed[:, None])[:, : log_odds.shape[1]], log_odds, BARRED)


def drawn(log_odds: Floats, rng: np.random.Generator) -> Floats:
    """Add noise, so that the highest is a fair draw and the next a fair draw from the rest."""
    uniform = rng.random(log_odds.shape, np.float32).clip(min=1e-9)
    noisy: Floats = log_odds - np.log(-np.log(uniform))
    return noisy
