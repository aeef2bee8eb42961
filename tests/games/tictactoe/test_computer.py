from collections import Counter
from functools import cache
from random import Random

import pytest

from games.core import Level
from games.tictactoe import rules
from games.tictactoe.computer import Sight, best_squares, choose
from games.tictactoe.hints import Reason, hint
from games.tictactoe.rules import LINES, MARKS, Position, free_squares, marked, to_move, winners
from tools.training.tictactoe_odds import BEST_PLAY, move_chances, win_chance

EMPTY_BOARD = Position().board


def after(board, square):
    return marked(board, square, to_move(board))


@cache
def open_boards():
    boards, layer = [], {EMPTY_BOARD}
    while layer:
        boards += sorted(layer)
        following = {after(board, square) for board in layer for square in free_squares(board)}
        layer = {board for board in following if not winners(board)}
    return boards


@cache
def forced_winners(board):
    """Return the result under best play, worked out without the computer's own minimax."""
    if result := winners(board):
        return result
    results = {forced_winners(after(board, square)) for square in free_squares(board)}
    seat = to_move(board)
    return next(result for result in ((seat,), (0, 1), (1 - seat,)) if result in results)


def threats(board, seat):
    return {
        square
        for line in LINES
        for square in line
        if board[square] == "." and [board[at] for at in line].count(MARKS[seat]) == 2
    }


@pytest.mark.parametrize("seat", [0, 1])
def test_hard_never_loses_over_all_lines(seat):
    @cache
    def results(board):
        if result := winners(board):
            return {result}
        mine = to_move(board) == seat
        squares = best_squares(board, Sight.EVERYTHING) if mine else free_squares(board)
        return set().union(*(results(after(board, square)) for square in squares))

    assert results(EMPTY_BOARD) == {(seat,), (0, 1)}


def test_hard_never_lets_a_result_slip():
    for board in open_boards():
        for square in best_squares(board, Sight.EVERYTHING):
            assert forced_winners(after(board, square)) == forced_winners(board)


def test_hard_takes_the_quickest_win():
    for board in open_boards():
        if wins := threats(board, to_move(board)):
            assert set(best_squares(board, Sight.EVERYTHING)) == wins


def test_hard_varies_among_equal_moves():
    rng = Random(1)
    assert {choose(Position("....X...."), Level.HARD, rng) for _ in range(60)} == {0, 2, 6, 8}


def test_normal_misses_forks_but_never_a_win_or_a_block():
    for board in open_boards():
        seat = to_move(board)
        if urgent := threats(board, seat) or threats(board, 1 - seat):
            assert {square for _, square in move_chances(board, Level.NORMAL)} <= urgent
    corner_walks_into_a_fork = 2
    assert corner_walks_into_a_fork in {at for _, at in move_chances("X...O...X", Level.NORMAL)}


@pytest.mark.parametrize("level", Level)
def test_the_enumeration_uses_the_chances_that_the_computer_plays(level):
    board, rng = "X.O.X....", Random(1)
    played = Counter(choose(Position(board), level, rng) for _ in range(2000))
    for square in range(9):
        expected = sum(chance for chance, at in move_chances(board, level) if at == square)
        assert played[square] / 2000 == pytest.approx(float(expected), abs=0.025)


@pytest.mark.slow
def test_best_play_beats_each_level_as_often_as_documented():
    beaten = [win_chance(EMPTY_BOARD, (BEST_PLAY, level), 0) for level in Level]
    assert [round(float(chance), 3) for chance in beaten] == [0.95, 0.414, 0]


def test_every_hint_is_hards_move_and_its_reason_is_true():
    rng, given = Random(1), set()
    for board in open_boards():
        seat = to_move(board)
        square, reason = hint(Position(board), rng)
        result = rules.play(Position(board), seat, square).board
        true = {
            Reason.WINS: winners(result) == (seat,),
            Reason.BLOCKS: threats(board, 1 - seat) == {square},
            Reason.FORKS: len(threats(result, seat)) >= 2,
            Reason.FORCES_WIN: forced_winners(result) == (seat,),
            Reason.HOLDS_TIE: forced_winners(result) == (0, 1),
            Reason.DELAYS_LOSS: forced_winners(board) == (1 - seat,),
        }
        assert true[reason], (board, square, reason)
        assert square in best_squares(board, Sight.EVERYTHING)
        given.add(reason)
    assert given == set(Reason)
