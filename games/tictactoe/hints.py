"""The square that `hard` would take, and why."""

from enum import Enum, auto
from random import Random
from typing import NamedTuple

from games.core import Level
from games.tictactoe.computer import choose
from games.tictactoe.minimax import WIN_NOW, mover, square_values, winning_squares
from games.tictactoe.rules import Position, marked


class Reason(Enum):
    WINS = auto()
    BLOCKS = auto()
    FORKS = auto()
    FORCES_WIN = auto()
    HOLDS_TIE = auto()
    DELAYS_LOSS = auto()


class Hint(NamedTuple):
    move: int
    reason: Reason


def hint(view: Position, rng: Random) -> Hint:
    square = choose(view, Level.HARD, rng)
    return Hint(square, _reason(view.board, square))


def _reason(board: str, square: int) -> Reason:
    seat, value = mover(board), square_values(board)[square]
    if value == WIN_NOW:
        return Reason.WINS
    if value < 0:
        return Reason.DELAYS_LOSS
    if square in winning_squares(board, 1 - seat):
        return Reason.BLOCKS
    if len(winning_squares(marked(board, square, seat), seat)) > 1:
        return Reason.FORKS
    return Reason.FORCES_WIN if value else Reason.HOLDS_TIE
