from itertools import cycle, islice

from bot.store.ratings import COMPUTERS, NEWCOMER, rating, updated
from games.core import Level

WIN, LOSS, TIE = [0, 1], [1, 0], [0, 0]


def after(level, results, games, skill=NEWCOMER):
    for places in islice(cycle(results), games):
        skill, _ = updated([skill, COMPUTERS[level]], places)
    return skill


def test_beating_easy_a_hundred_times_earns_less_than_beating_normal_once():
    farmed = rating(after(Level.EASY, [WIN], 100))
    assert rating(NEWCOMER) < farmed < rating(after(Level.NORMAL, [WIN], 1))
    assert farmed < rating(after(Level.HARD, [TIE], 3))


def test_a_harder_level_is_worth_more():
    easy, normal, hard = (rating(after(level, [WIN, WIN, LOSS], 30)) for level in Level)
    assert easy < normal < hard


def test_losing_to_a_level_that_was_outgrown_still_costs():
    strong = after(Level.HARD, [WIN], 10)
    assert after(Level.NORMAL, [WIN], 5, strong) == strong
    assert rating(after(Level.NORMAL, [LOSS], 1, strong)) < rating(strong)
