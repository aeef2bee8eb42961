"""The critic rates everyone's chances with all hands open. Only training uses it."""

from pathlib import Path

import numpy as np

from games.chinese_poker import hands
from games.chinese_poker.batch import Batch, seats_from
from games.chinese_poker.features import bar, word
from games.chinese_poker.hands import Flags, Ints

WEIGHTS = Path(__file__).with_name("critic.npz")


def exposed(batch: Batch, is_greedy: Flags) -> Ints:
    """Every hand and how its holder plays."""
    seats = seats_from(batch.seat)
    players = word(
        (bar(hands.size(batch.hands[seats]), 8), 8),
        (bar(hands.size(batch.groups[seats]), 11), 11),
        (is_greedy[seats].astype(np.int64), 1),
    )
    words = [
        *batch.hands[seats],
        *batch.groups[seats],
        batch.legal(),
        (1 << batch.floor) - 1,
        word(*((player, 20) for player in players), (batch.passes, 1)),
    ]
    return np.stack(words, axis=1)
