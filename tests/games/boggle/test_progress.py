"""The continuous strength, the ranks and the habits."""

from random import Random
from statistics import mean

import pytest
from msgspec.structs import replace

from games.boggle import computer, ranks, rules
from games.boggle.board import points
from games.boggle.dictionary import Tier, builtin
from games.boggle.habits import Kind, habit
from games.boggle.solver import words_on
from games.registry import GAMES

BOGGLE = GAMES["boggle"]
BOARD = ("pers", "latg", "sine", "ters")


def views(count, **options):
    for seed in range(count):
        state = BOGGLE.start(BOGGLE.with_defaults(options), Random(seed), 0)
        yield rules.view(state, rules.COMPUTER)


def finds(view, strength):
    return [word for _, word in computer.choose_at(view, strength, Random(view.board[0])).finds]


@pytest.mark.parametrize("options", [{}, {"size": 5}, {"seconds": 30}, {"language": "es"}])
def test_strength_runs_from_a_word_or_two_to_nine_tenths_and_can_be_read_back(options):
    boards = list(views(6, **options))
    assert all(1 <= len(finds(view, 0)) <= 2 for view in boards)
    scores = {at: [sum(map(points, finds(view, at))) for view in boards] for at in (0.4, 1)}
    shares = map(
        ranks.share, scores[1], *zip(*((v.board, v.language) for v in boards), strict=True)
    )
    assert mean(shares) == pytest.approx(0.9, abs=0.04)
    assert mean(map(computer.strength_shown, boards, scores[0.4])) == pytest.approx(0.4, abs=0.07)


def test_a_weak_computer_finds_short_everyday_words():
    weak, strong = ([word for view in views(10) for word in finds(view, at)] for at in (0.05, 0.8))
    assert mean(builtin().tier(word) is Tier.EVERYDAY for word in weak) > 0.9
    assert mean(map(len, weak)) < mean(map(len, strong)) - 0.3


def test_the_points_to_the_next_rank_are_exactly_enough():
    short = sorted(word for word in words_on(BOARD) if points(word) == 1)
    for count in range(40):
        now = ranks.standing(short[:count], BOARD, "en")
        assert ranks.standing(short[: count + now.to_next - 1], BOARD, "en").rank == now.rank
        assert ranks.standing(short[: count + now.to_next], BOARD, "en").rank == now.rank + 1


def round_with(*words):
    state = replace(BOGGLE.start(BOGGLE.with_defaults({}), Random(0), 0), board=BOARD)
    return BOGGLE.play(state, 0, rules.Words(words, 1)), 0


def test_a_habit_is_the_costliest_kind_of_miss_over_recent_rounds():
    latest = round_with("plane", "plant")
    alone = habit([latest])
    assert alone.example.kind is Kind.ENDINGS
    assert alone.example.missed.startswith(alone.example.found)
    assert habit([latest, latest])[1:] == (alone.points, 2, 2 * alone.points)
    assert habit([round_with("zzz"), latest]) is None
