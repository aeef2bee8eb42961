"""The moves that gave a result away."""

from enum import IntEnum
from typing import NamedTuple

from games.tictactoe.minimax import mover, square_values
from games.tictactoe.rules import Position, marked


class Outlook(IntEnum):
    """How the game ends for the side to move, if both play their best."""

    LOSS = -1
    TIE = 0
    WIN = 1


class Slip(NamedTuple):
    seat: int
    number: int
    """The game's moves are numbered from 1."""
    board: str
    """This is the board as it stood before the move."""
    played: int
    had: Outlook
    left: Outlook
    keeping: tuple[int, ...]
    """The squares that would have kept what the mover had."""
    is_own_choice: bool = True
    """This is false if the table made the move for a person."""


def review(state: Position, seat: int, skipped: frozenset[int] = frozenset()) -> tuple[Slip, ...]:
    """Find the slips of both sides, because one side's mistake is the other's chance."""
    board, slips = Position().board, []
    for number, played in enumerate(state.moves, 1):
        outlooks = {square: _outlook(value) for square, value in square_values(board).items()}
        had = max(outlooks.values())
        if outlooks[played] < had:
            keeping = tuple(square for square, outlook in outlooks.items() if outlook is had)
            slip = Slip(mover(board), number, board, played, had, outlooks[played], keeping)
            slips.append(slip._replace(is_own_choice=number - 1 not in skipped))
        board = marked(board, played, mover(board))
    return tuple(slips)


def _outlook(value: int) -> Outlook:
    return Outlook((value > 0) - (value < 0))
