from random import Random

import pytest

from games.boggle.dice import DICE, roll
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on


@pytest.mark.parametrize("size", [4, 5])
def test_there_is_a_six_sided_die_for_every_place(size):
    assert [len(die) for die in DICE[size].split()] == [6] * size * size


@pytest.mark.parametrize("size", [4, 5])
def test_a_rolled_board_has_forty_common_words_and_a_long_one(size):
    rng = Random(1)
    boards = {roll(size, rng) for _ in range(40)}
    assert len(boards) == 40
    for board in boards:
        common = [word for word in words_on(board) if builtin().is_common(word)]
        assert [len(row) for row in board] == [size] * size
        assert len(common) >= 40
        assert max(map(len, common)) >= 6
