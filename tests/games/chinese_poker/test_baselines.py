import pytest

from games.chinese_poker.baselines import greedy
from games.chinese_poker.tactics import groups
from tests.games.chinese_poker.positions import move, position, view_of


@pytest.mark.parametrize(
    ("hand", "expected"),
    [
        ("3 4 4 5 5 5 5 BJ RJ", "3, BJ, RJ, 4 4, 5 5 5 5"),
        ("4 4 9 9 K K K", "9 9, K K K 4 4"),
        ("7 7 7", "7, 7 7"),
        ("3 3 3 K K K", "3, K K K 3 3"),
        ("3 3 3 8 8 8 9 9 K K K", "3, 8 8 8 3 3, K K K 9 9"),
    ],
)
def test_groups(hand, expected):
    assert groups(position(hand, "J", "Q").hands[0]) == set(map(move, expected.split(", ")))


@pytest.mark.parametrize(
    ("hand", "opponent", "to_beat", "expected"),
    [
        ("BJ RJ", "4 5 6", None, "BJ RJ"),
        ("3 3 9 K", "4 5 6", None, "9"),
        ("3 3 9 K", "4 5 6", "A", "3 3"),
        ("3 9 9 9 K K", "4 5 6", "4", "9 9 9 K K"),
        ("3 BJ RJ", "4 5 6", "2 2", "pass"),
        ("3 BJ RJ", "4 5", "2 2", "BJ RJ"),
    ],
)
def test_greedy(hand, opponent, to_beat, expected):
    assert greedy(view_of(position(hand, "J J J", opponent, to_beat=to_beat))) == move(expected)
