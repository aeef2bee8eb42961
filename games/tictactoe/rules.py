"""Tic Tac Toe. A board is nine characters, row by row; a move is a square's index."""

from functools import cache

from msgspec import Struct

from games.core import IllegalMove
from games.wording import _

MARKS = "XO"
EMPTY = "."
LINES = ((0, 1, 2), (3, 4, 5), (6, 7, 8), (0, 3, 6), (1, 4, 7), (2, 5, 8), (0, 4, 8), (2, 4, 6))


class Position(Struct, frozen=True):
    """A position is both the state and everyone's view of it, because nothing is hidden."""

    board: str = EMPTY * 9
    moves: tuple[int, ...] = ()


@cache
def winning_line(board: str) -> tuple[int, ...]:
    for a, b, c in LINES:
        if board[a] == board[b] == board[c] != EMPTY:
            return a, b, c
    return ()


def winners(board: str) -> tuple[int, ...] | None:
    if line := winning_line(board):
        return (MARKS.index(board[line[0]]),)
    return None if EMPTY in board else (0, 1)


def to_move(board: str) -> int | None:
    return None if winners(board) else (9 - board.count(EMPTY)) % 2


def free_squares(board: str) -> list[int]:
    return [square for square, mark in enumerate(board) if mark == EMPTY]


def marked(board: str, square: int, seat: int) -> str:
    return board[:square] + MARKS[seat] + board[square + 1 :]


def play(position: Position, seat: int, square: int) -> Position:
    board = position.board
    if winners(board):
        raise IllegalMove(_("This game is over."))
    if seat != to_move(board):
        raise IllegalMove(_("It's not your turn yet."))
    if square not in range(9):
        raise IllegalMove(_("That square isn't on the board."))
    if board[square] != EMPTY:
        raise IllegalMove(_("That square is taken."))
    return Position(marked(board, square, seat), (*position.moves, square))
