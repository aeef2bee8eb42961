"""What every square is worth when both sides play their best."""

from functools import cache

from games.tictactoe.rules import EMPTY, free_squares, marked, winning_line

WIN_NOW = 10
"""A win is worth one less for each further move it takes; a loss is negative and a tie 0."""


def mover(board: str) -> int:
    return (9 - board.count(EMPTY)) % 2


def winning_squares(board: str, seat: int) -> list[int]:
    """Return the squares where one more mark would give the seat three in a row."""
    return [square for square in free_squares(board) if winning_line(marked(board, square, seat))]


def square_values(board: str) -> dict[int, int]:
    """Return each free square's worth to the side to move."""
    seat = mover(board)
    return {square: _value(marked(board, square, seat)) for square in free_squares(board)}


@cache
def _value(board: str) -> int:
    """Return the board's worth to the side that has just moved."""
    if winning_line(board):
        return WIN_NOW
    reply = max(square_values(board).values(), default=0)
    return -reply + (reply > 0) - (reply < 0)
