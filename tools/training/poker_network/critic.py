"""The critic rates everyone's chances with all hands open. Only training uses it."""

from pathlib import Path

import numpy as np

from games.chinese_poker import hands, network
from games.chinese_poker.batch import Batch, seats_from
from games.chinese_poker.features import bar, word
from games.chinese_poker.hands import Floats, Ints
from tools.training.poker_network import league
from tools.training.poker_network.perceptron import Perceptron

WEIGHTS = Path(__file__).with_name("critic.npz")


def exposed(batch: Batch, members: Ints) -> Ints:
    """Encode every hand and who holds it, starting from the seat to move."""
    seats = seats_from(batch.seat)
    players = word(
        (bar(hands.size(batch.hands[seats]), 8), 8),
        (bar(hands.size(batch.groups[seats]), 11), 11),
        ((members[seats] > league.SAMPLER).astype(np.int64), 1),
    )
    words = [
        *batch.hands[seats],
        *batch.groups[seats],
        batch.legal(),
        (1 << batch.floor) - 1,
        word(*((player, 20) for player in players), (batch.passes, 1)),
        word(*((1 << member, league.MEMBERS) for member in members[seats])),
    ]
    return np.stack(words, axis=1)


def last_movers_chance(critic: Perceptron, batch: Batch, members: Ints) -> Floats:
    chances = network.softmax(critic.forward(exposed(batch, members))[-1])
    return np.where(batch.live, chances[:, -1], np.float32(1))
