import pytest

from games.core import IllegalMove
from games.tictactoe.rules import Position, play, to_move, winners, winning_line


def played(*squares):
    position = Position()
    for turn, square in enumerate(squares):
        position = play(position, turn % 2, square)
    return position


def test_the_first_seat_is_x_and_moves_first():
    assert to_move(Position().board) == 0
    assert played(4, 0) == Position("O...X....", (4, 0))


def test_three_in_a_row_wins():
    board = played(0, 2, 1, 4, 8, 6).board
    assert (winners(board), winning_line(board), to_move(board)) == ((1,), (2, 4, 6), None)


def test_a_full_board_is_a_tie_unless_its_last_mark_makes_a_line():
    assert winners(played(0, 4, 8, 1, 7, 6, 2, 5, 3).board) == (0, 1)
    assert winners(played(0, 1, 2, 3, 4, 5, 7, 6, 8).board) == (0,)


@pytest.mark.parametrize(
    ("squares", "seat", "square", "reason"),
    [
        ((), 1, 0, "not your turn"),
        ((), 0, 9, "isn't on the board"),
        ((), 0, -1, "isn't on the board"),
        ((4,), 1, 4, "taken"),
        ((0, 3, 1, 4, 2), 1, 5, "over"),
    ],
)
def test_an_illegal_move_says_why(squares, seat, square, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(played(*squares), seat, square)
