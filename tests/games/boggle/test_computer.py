from functools import cache
from itertools import pairwise
from random import Random
from statistics import mean, median

import pytest

from games.boggle import dice, rules
from games.boggle.computer import choose
from games.boggle.dictionary import builtin
from games.boggle.hints import hint
from games.boggle.rules import COMPUTER, HOST, Plan, Words
from games.boggle.solver import words_on
from games.core import Level


@cache
def boards(size):
    rng = Random(1)
    return [dice.roll(size, rng) for _ in range(40)]


@cache
def plans(level, seconds=180, size=4):
    """Return each board's finds, which the rules have accepted."""
    rng = Random(2)
    states = [rules.start(board, seconds, 0, computer=True) for board in boards(size)]
    return [
        rules.play(state, COMPUTER, choose(rules.view(state, COMPUTER), level, rng)).plan
        for state in states
    ]


def words_of(level):
    return [word for plan in plans(level) for _, word in plan]


@pytest.mark.parametrize("size", [4, 5])
def test_median_words_in_three_minutes(size):
    medians = [median(map(len, plans(level, size=size))) for level in Level]
    assert medians == pytest.approx([7, 16, 38], rel=0.1)


def test_the_count_scales_with_the_round():
    counts = [median(map(len, plans(Level.NORMAL, seconds))) for seconds in (45, 360)]
    assert counts == pytest.approx([4, 32], rel=0.1)


@pytest.mark.parametrize("seconds", [30, 600])
@pytest.mark.parametrize("level", Level)
def test_finds_are_sayable_distinct_and_inside_the_round(level, seconds):
    for plan in plans(level, seconds):
        assert len({word for _, word in plan}) == len(plan) > 0
        assert all(0 < at < seconds and builtin().is_sayable(word) for at, word in plan)


@pytest.mark.parametrize("level", Level)
def test_finds_are_spread_over_the_round(level):
    minutes = [at // 60 for plan in plans(level) for at, _ in plan]
    assert all(0.25 < minutes.count(minute) / len(minutes) < 0.42 for minute in range(3))


def test_higher_levels_know_longer_and_rarer_words():
    easy, normal, hard = (mean(map(len, words_of(level))) for level in Level)
    assert easy < normal < hard
    assert [len(set(map(builtin().tier, words_of(level)))) for level in Level] == [1, 2, 3]


def test_related_words_come_together():
    def related(sheets):
        return sum(a[:3] == b[:3] or a[-3:] == b[-3:] for s in sheets for a, b in pairwise(s))

    rng, sheets = Random(3), [[word for _, word in plan] for plan in plans(Level.HARD)]
    assert related(sheets) > 3 * related([rng.sample(sheet, len(sheet)) for sheet in sheets])


def test_a_board_with_no_words_gives_an_empty_plan_and_no_hint():
    state = rules.start(("xxxx",) * 4, 180, 0, computer=True)
    assert choose(rules.view(state, COMPUTER), Level.HARD, Random(0)) == Plan(())
    assert hint(rules.view(state, HOST), Random(0)) is None


def test_hints_lead_to_every_sayable_word_and_then_stop():
    rng, state = Random(4), rules.start(("pers", "latg", "xxqi", "xxxt"), 180, 0, computer=True)
    state = rules.tick(rules.play(state, COMPUTER, Plan(((1, "plate"),))), 2)
    left = sorted(filter(builtin().is_sayable, words_on(state.board)))
    while left:
        start, length = hint(rules.view(state, HOST), rng)
        word = next(word for word in left if word.startswith(start) and len(word) == length)
        left.remove(word)
        state = rules.play(state, rng.choice([HOST, 2]), Words((word,), 3))
    assert hint(rules.view(state, HOST), rng) is None
