"""The computer's three levels."""

from random import Random

from games.chinese_poker.baselines import greedy
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import View
from games.core import Level


def choose(view: View, level: Level, rng: Random) -> Play:
    return greedy(view, rng)
