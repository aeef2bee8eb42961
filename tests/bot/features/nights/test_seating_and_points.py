from collections import Counter
from decimal import ROUND_HALF_UP, Decimal
from itertools import combinations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from bot.features.nights.model import Match, PlannedRound, Player
from bot.features.nights.steps import people, points, rounds, seating
from tests.bot.features.nights.evening import Evening

QUICK = settings(max_examples=30, derandomize=True, deadline=None)


@pytest.mark.parametrize(
    ("score", "others", "worth"),
    [
        (3, [2], 10),
        (2, [2], 5),
        (0, [-4, -9], 10),
        (-4, [0, -9], 5),
        (-9, [0, -4], 0),
        (-4, [0, -4], 3),
        (7, [7, 1], 8),
        (4, [], 10),
    ],
)
def test_what_a_round_is_worth(score, others, worth):
    assert points.share(score, others) == worth


@pytest.mark.parametrize(
    ("won", "games", "worth"),
    [((3, 2), 5, (6, 4)), ((2, 2), 5, (5, 5)), ((1, 0), 2, (8, 3)), ((0, 0), 0, (5, 5))],
)
def test_a_duel_pays_each_their_share_of_the_games_played(won, games, worth):
    assert points.awarded(Match((0, 1), won, 1), PlannedRound("blackjack", {}), games) == worth


@QUICK
@given(st.integers(0, 5), st.lists(st.integers(0, 5), min_size=1, max_size=29))
def test_points_are_the_share_beaten_rounded_half_up(score, others):
    beaten = sum(Decimal(1 if score > other else 0.5 if score == other else 0) for other in others)
    assert points.share(score, others) == (10 * beaten / len(others)).quantize(1, ROUND_HALF_UP)


@QUICK
@given(
    st.integers(2, 30),
    st.sampled_from([None, "blackjack", "chinesepoker"]),
    st.lists(st.lists(st.integers(1, 30), max_size=3), min_size=8, max_size=8),
    st.integers(0, 1000),
)
def test_seating_and_standings_as_people_come_and_go(count, game, comings_and_goings, seed):
    evening = Evening(count, game, rounds=8, seed=seed)
    night, at, with_computers, totals = evening.night, evening.at, Counter(), Counter()
    for user_ids in comings_and_goings:
        night, seats = rounds.begin(night, at), night.planned.game.seats
        groups = [match.people for match in night.matches]
        assert sorted(player for group in groups for player in group) == night.present
        if night.planned.game.as_round:
            assert len(groups) == 1
        else:
            assert all(len(group) == seats for group in groups[:-1])
            short = groups[-1] if len(groups[-1]) < seats else ()
            if any(with_computers[player] for player in short):
                assert all(with_computers[each] or each in short for each in night.present)
            with_computers.update(short)
        results = [
            replace(match, scores=tuple(at.rng.randrange(4) for _ in match.scores))
            for match in night.matches
        ]
        for user_id in user_ids:
            if night.number_of(user_id) not in night.present:
                night = people.join(night, Player(user_id, ""), at)
            elif len(night.present) > 1:
                night = people.leave(night, user_id, at)
        night = rounds.scored(replace(night, matches=tuple(results)), 0)
        for match in results:
            totals.update(points.earned(match))
    table = points.standings(night)
    assert night.is_over
    assert [each.points for each in table] == sorted((each.points for each in table), reverse=True)
    assert all(each.points == totals[each.player] <= 80 for each in table)
    assert len(table) == len(night.players)


def every_pairing(players):
    if not players:
        yield []
    for other in players[1:]:
        for rest in every_pairing([each for each in players[1:] if each != other]):
            yield [(players[0], other), *rest]


@QUICK
@given(st.sampled_from([4, 6, 8]), st.randoms(use_true_random=True))
def test_a_small_night_has_no_repeat_that_any_seating_would_avoid(count, rng):
    earlier = []
    for _ in range(8):
        met = Counter(map(frozenset, earlier))
        tables = seating.seated(rng.sample(range(count), count), 2, earlier, [])
        fewest = min(
            sum(met[frozenset(pair)] for pair in pairs) for pairs in every_pairing(range(count))
        )
        assert sum(met[frozenset(pair)] for pair in tables) == fewest
        earlier += tables


@pytest.mark.parametrize("seats", [2, 3])
def test_thirty_people_sit_by_rank_and_never_meet_twice(seats):
    earlier = seating.seated(range(30), seats, [], [])
    assert earlier == [tuple(range(first, first + seats)) for first in range(0, 30, seats)]
    for _ in range(5):
        earlier += seating.seated(range(30), seats, earlier, [])
    met = Counter(frozenset(pair) for table in earlier for pair in combinations(table, 2))
    assert set(met.values()) == {1}


def two_rounds(boggle, blackjack):
    played = ((Match((0, 1), boggle, 1),), (Match((0, 1), blackjack, 2),))
    return replace(Evening(2, rounds=2).night, rounds=played)


def test_equal_points_go_to_the_higher_boggle_total_and_then_are_shared():
    assert points.champions(points.standings(two_rounds((8, 9), (5, 0)))) == [1]
    assert points.champions(points.standings(two_rounds((8, 8), (2, 2)))) == [0, 1]


def test_the_closest_finish_is_in_proportion_to_the_score():
    assert points.closest_finish(two_rounds((20, 22), (3, 2))) == (0, (1, 0), (22, 20))
    assert points.closest_finish(two_rounds((9, 9), (5, 0))) is None


def test_nobody_is_champion_without_a_point():
    pointless = ((Match((0, 1), (0, 0), 1, points=(0, 0)),),)
    night = replace(Evening(2, rounds=1).night, rounds=pointless)
    assert points.champions(points.standings(night)) == []
