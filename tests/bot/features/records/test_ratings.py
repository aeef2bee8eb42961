"""What must hold of every change of rating, and the cases that were once wrong."""

from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.features.records.model import Entrant, GameResult, Outcome, Stake
from bot.features.records.steps import ratings
from bot.features.records.steps.ratings import NEWCOMER, Skill, rating
from games.core import Level
from games.registry import GAMES

WIN, LOSS, TIE = Outcome.WIN, Outcome.LOSS, Outcome.TIE
quick = settings(max_examples=60, derandomize=True, deadline=None)
skills = st.builds(Skill, st.floats(0, 3000), st.integers(0, 5000), st.floats(0, 50))
fields = st.lists(st.integers(0, 8), min_size=2, max_size=30)
opponents = st.tuples(st.sampled_from([*GAMES, "nim"]), st.sampled_from([None, *Level]))


def scored(scores, game="boggle", level=None, computers=1, stakes=()):
    """People are numbered from 0. With a level, the last scores are the computers'."""
    best, people = max(scores), len(scores) - (computers if level else 0)
    won = TIE if scores.count(best) > 1 else WIN
    entrants = tuple(
        Entrant(
            at if at < people else None,
            "",
            won if score == best else LOSS,
            -score,
            stake=dict(enumerate(stakes)).get(at, Stake.FULL),
        )
        for at, score in enumerate(scores)
    )
    return GameResult(1, 1, game, level, 0.0, entrants)


def repeated(finish, times, skill=NEWCOMER):
    for _ in range(times):
        skill = ratings.after(finish, {0: skill}).get(0, skill)
    return skill


@quick
@given(fields, opponents, st.data())
def test_a_loss_never_raises_a_rating_and_a_win_never_lowers_it(scores, against, data):
    each = {"min_size": len(scores), "max_size": len(scores)}
    before = dict(enumerate(data.draw(st.lists(skills, **each))))
    finish = scored(scores, *against, stakes=data.draw(st.lists(st.sampled_from(Stake), **each)))
    for at, new in ratings.after(finish, before).items():
        entrant, change = finish.entrants[at], rating(new) - rating(before[at])
        if entrant.outcome is LOSS or entrant.stake is not Stake.FULL:
            assert change <= 0
        if entrant.outcome is WIN or entrant.stake in (Stake.UNRATED, Stake.DISQUALIFIED):
            assert change >= 0


@quick
@given(fields, opponents, st.floats(500, 2000), st.integers(0, 5000))
def test_from_equal_ratings_a_better_place_gets_more(scores, against, points, games):
    before = dict.fromkeys(range(len(scores)), Skill(points, games))
    after = ratings.after(scored(scores, *against), before)
    for one, other in combinations(after, 2):
        assert (after[one].points > after[other].points) == (scores[one] > scores[other])
        assert (after[one] == after[other]) == (scores[one] == scores[other])


@quick
@given(fields)
def test_among_equals_the_points_won_are_the_points_lost(scores):
    after = ratings.after(scored(scores), {})
    assert sum(skill.points - 1000 for skill in after.values()) == pytest.approx(0, abs=1e-6)


@pytest.mark.parametrize("level", [None, *Level])
@pytest.mark.parametrize("computers_score", [0, 6, 50])
def test_five_newcomers_are_shown_in_the_order_of_their_scores(level, computers_score):
    after = ratings.after(
        scored([7, 7, 5, 4, 3] + ([computers_score] if level else []), level=level), {}
    )
    first, second, third, fourth, fifth = map(rating, after.values())
    assert first == second > third > fourth > fifth


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_eight_losses_to_hard_end_under_a_newcomer(game):
    computers = game.seats - 1
    loss = scored([0, 1, 0][: game.seats], game.name, Level.HARD, computers)
    assert rating(repeated(loss, 8)) < 1000


def test_a_level_below_hard_lifts_nobody_far_above_itself():
    easy, normal, hard = (repeated(scored([1, 0], level=level), 300) for level in Level)
    assert rating(easy) == 1100 < rating(normal) < rating(hard)
    assert repeated(scored([1, 0], level=Level.NORMAL), 5, hard).points == hard.points
    assert repeated(scored([0, 1], level=Level.NORMAL), 1, hard).points < hard.points


def test_a_loss_escaped_by_pasting_is_taken_from_the_next_wins():
    loss, win = scored([0, 1], level=Level.EASY), scored([1, 0], level=Level.HARD)
    escaped = repeated(scored([0, 1], level=Level.EASY, stakes=[Stake.DISQUALIFIED]), 1)
    assert (rating(escaped), escaped.games) == (1000, 0)
    cost = 1000 - repeated(loss, 1).points
    assert repeated(win, 1, escaped).points == pytest.approx(repeated(win, 1).points - cost)


def test_every_game_has_fitted_computers_and_a_new_one_has_defaults():
    assert all(ratings.computers(game) != ratings.UNMEASURED for game in GAMES)
    assert ratings.computers("nim") == ratings.UNMEASURED
    blackjack = [skill.points for skill in ratings.computers("blackjack").values()]
    assert max(blackjack) - min(blackjack) < 75
