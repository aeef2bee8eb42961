"""Exactly how often each Tic Tac Toe level loses, by enumerating every line of play."""

from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from games.core import Level
from games.tictactoe.computer import SIGHT_PERCENT, best_squares
from games.tictactoe.rules import Position, free_squares, marked, to_move, winners

BEST_PLAY = "best play"
"""The player who knows the level's habits, and sets the traps most likely to work."""
RANDOM = "random"


def move_chances(board: str, player: str) -> Iterator[tuple[Fraction, int]]:
    if player == RANDOM:
        choices = [(100, free_squares(board))]
    else:
        sights = SIGHT_PERCENT[Level(player)]
        choices = [(percent, best_squares(board, sight)) for sight, percent in sights.items()]
    for percent, squares in choices:
        yield from ((Fraction(percent, 100 * len(squares)), square) for square in squares)


@cache
def win_chance(board: str, players: tuple[str, str], seat: int) -> Fraction:
    """Return the chance that the seat wins from here."""
    if (mover := to_move(board)) is None:
        return Fraction(winners(board) == (seat,))

    def after(square: int) -> Fraction:
        return win_chance(marked(board, square, mover), players, seat)

    if players[mover] == BEST_PLAY:
        return max(map(after, free_squares(board)))
    moves = move_chances(board, players[mover])
    return sum((chance * after(square) for chance, square in moves), Fraction())


def main() -> None:
    empty = Position().board
    print("How often the level loses, as O and as X")
    for level in Level:
        for rival in (BEST_PLAY, Level.HARD, RANDOM):
            as_o, as_x = win_chance(empty, (rival, level), 0), win_chance(empty, (level, rival), 1)
            print(f"{level:<7}to {rival:<10}{float(as_o):>8.2%}{float(as_x):>8.2%}")


if __name__ == "__main__":
    main()
