from random import Random

import numpy as np
import pytest

from bot.cli.arena.poker_field import PLAYERS, habits, searches
from games.chinese_poker import hands, rules
from games.chinese_poker.baselines import greedy
from games.chinese_poker.batch import Batch, seats_from
from games.chinese_poker.packed import code_of, column_of
from tests.games.chinese_poker.positions import move, position, states_in_play, view_of

VIEWS = [view_of(state) for state in states_in_play(4)]
OTHERS = ("4 4 5 6 7 8 10 10", "5 6 7 8 J Q Q")


@pytest.mark.parametrize("name", PLAYERS)
def test_every_move_is_legal(name):
    for view in VIEWS[::9]:
        assert PLAYERS[name](view, Random(0)) in rules.legal_moves(view)


def test_greedy_in_a_batch_is_the_arenas_greedy():
    endings = [view_of(position(hand, "4 5 6", "A")) for hand in ("BJ RJ", "9 9 9 BJ RJ")]
    for view in VIEWS + endings:
        [code], [pair] = habits.greedy(Batch.seen_in(view), np.random.default_rng(0))
        expected = greedy(view)
        assert code == code_of(expected)
        assert not expected.pair or pair == column_of(expected.pair)


@pytest.mark.parametrize(
    "style",
    [habits.hoarder, habits.dumper, habits.passer, habits.slipper, searches.sampler],
)
def test_in_training_nobody_looks_at_another_hand(style):
    games = Batch.dealt(40, np.random.default_rng(0))
    swapped = games.only(np.arange(40))
    swapped.hold([1, 2], games.hands[[2, 1]])
    first, second = (style(each, np.random.default_rng(1)) for each in (games, swapped))
    assert np.array_equal(first, second)


@pytest.mark.parametrize(
    ("name", "hand", "to_beat", "moves"),
    [
        ("hoarder", "3 4 6 7 9 J A 2", "K", {"pass"}),
        ("hoarder", "3 A 2", "K", {"A"}),
        ("dumper", "3 4 6 7 9 J A 2", "8", {"9", "2"}),
        ("passer", "3 4 6 7 9 9 J", "K", {"9 9", "pass"}),
        ("splitter", "3 4 6 7 9 9 A A", "K", {"A"}),
        ("counter", "3 3 6 7 9 J A", None, {"3 3"}),
        ("counter", "3 4 6 7 9 J 2", "A", {"pass"}),
        ("sampler", "3 2", None, {"2"}),
    ],
)
def test_each_style_shows_its_habit(name, hand, to_beat, moves):
    others = ("4", "5") if name == "sampler" else OTHERS
    view = view_of(position(hand, *others, to_beat=to_beat))
    assert {PLAYERS[name](view, Random(seed)) for seed in range(12)} == set(map(move, moves))


def test_a_search_deals_the_unseen_cards_evenly():
    games = Batch.seen_in(view_of(position("K", "3", "3 3 4")))
    following, previous = searches._random_deals(games, 2000, np.random.default_rng(0))
    unseen = hands.joined(*games.hands[seats_from(games.seat)[1:]])
    assert (hands.joined(following, previous) == unseen).all()
    assert hands.counts(following[0]).mean(axis=0)[:2] == pytest.approx([0.75, 0.25], abs=0.03)
