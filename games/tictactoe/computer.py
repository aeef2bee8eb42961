"""The computer: minimax that, below `hard`, does not always look far enough ahead."""

from enum import IntEnum
from functools import cache
from random import Random

from games.core import Level
from games.tictactoe.minimax import WIN_NOW, mover, square_values, winning_squares
from games.tictactoe.rules import Position


class Sight(IntEnum):
    """How many moves ahead a player notices a finished line."""

    NOTHING = 0
    OWN_WIN = 1
    THREATS = 2
    EVERYTHING = 9


SIGHT_PERCENT = {
    Level.EASY: {Sight.NOTHING: 5, Sight.OWN_WIN: 25, Sight.THREATS: 70},
    Level.NORMAL: {Sight.THREATS: 35, Sight.EVERYTHING: 65},
    Level.HARD: {Sight.EVERYTHING: 100},
}


@cache
def best_squares(board: str, sight: Sight) -> list[int]:
    """Return the squares that look best when any result beyond `sight` looks like a tie."""
    values = {
        square: value if WIN_NOW - abs(value) < sight else 0
        for square, value in square_values(board).items()
    }
    best = max(values.values())
    if best == 1 - WIN_NOW:
        # Every square loses at once, but a person would still block one of the two lines.
        return winning_squares(board, 1 - mover(board))
    return [square for square, value in values.items() if value == best]


def choose(view: Position, level: Level, rng: Random) -> int:
    percent = SIGHT_PERCENT[level]
    (sight,) = rng.choices(list(percent), list(percent.values()))
    return rng.choice(best_squares(view.board, sight))
