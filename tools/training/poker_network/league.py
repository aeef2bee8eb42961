"""Who sits at the training tables. The rest of the arena's field is kept for testing."""

import numpy as np

from bot.cli.arena.poker_field import Style, habits
from games.chinese_poker.hands import Ints
from games.chinese_poker.rules import SEATS

ACTOR, SAMPLER = 0, 1
SCRIPTS: dict[int, Style] = dict(
    enumerate((habits.greedy, habits.hoarder, habits.passer, habits.slipper, habits.dumper), 2)
)
_SHARES = (0, 0.56, 0.14, 0.09, 0.08, 0.08, 0.05)
"""Each member, by its number above, makes up this share of the actor's opponents."""
MEMBERS = len(_SHARES)
_OPPONENTS = (0.14, 0.1, 0.76)
"""A table has no, one or two opponents this often. The actor takes the other seats."""
_ALIKE = 0.6
"""Two opponents at a table are made the same member this often."""


def seating(games: int, rng: np.random.Generator) -> Ints:
    """Draw a member's number for each seat of each game."""
    drawn = rng.choice(MEMBERS, (SEATS, games), p=_SHARES)
    drawn = np.where(rng.random(games) < _ALIKE, drawn[0], drawn)
    is_opponent = np.arange(SEATS)[:, None] < rng.choice(SEATS, games, p=_OPPONENTS)
    return rng.permuted(np.where(is_opponent, drawn, ACTOR), axis=0)
