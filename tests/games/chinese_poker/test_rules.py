from collections import Counter
from itertools import product
from random import Random

import pytest

from games.cards import DECK, JOKERS, Card, Rank, Suit
from games.chinese_poker import rules
from games.chinese_poker.game import ChinesePoker
from games.chinese_poker.plays import PASS, Kind, Play, plays_in
from games.core import IllegalMove
from tests.games.chinese_poker.positions import move, position, states_in_play, view_of


def after(state, *moves):
    for text in moves:
        state = rules.play(state, rules.to_move(state), move(text))
    return state


@pytest.mark.parametrize("seed", range(10))
def test_eighteen_cards_each_and_the_three_of_hearts_leads(seed):
    state = rules.deal(Random(seed))
    assert [len(hand) for hand in state.hands] == [18, 18, 18]
    assert {card for hand in state.hands for card in hand} == set(DECK + JOKERS)
    assert Card(Rank.THREE, Suit.HEARTS) in state.hands[rules.to_move(state)]
    assert rules.legal_moves(view_of(state)) == list(plays_in(view_of(state).hand))


@pytest.mark.parametrize(
    ("on_the_table", "played"),
    [
        ("RJ", "3 3"),
        ("BJ RJ", "3 3 3 4 4"),
        ("2 2 2 A A", "3 3 3 3"),
        ("5 5 5 A A", "6 6 6 3 3"),
        ("A", "2"),
        ("2", "BJ"),
        ("BJ", "RJ"),
        ("2 2", "BJ RJ"),
        ("3 3 3 2 2", "4 4 4 BJ RJ"),
    ],
)
def test_plays_that_beat(on_the_table, played):
    state = after(position(played, "7", "8", to_beat=on_the_table), played)
    assert rules.winners(state) == (0,)
    assert rules.to_move(state) is None


@pytest.mark.parametrize(
    ("on_the_table", "played"),
    [("9", "9"), ("4 4", "2"), ("6 6 6 3 3", "5 5 5 A A"), ("3 3 3 3", "BJ RJ")],
)
def test_plays_that_do_not_beat(on_the_table, played):
    with pytest.raises(IllegalMove, match="doesn't beat"):
        after(position(played, "7", "8", to_beat=on_the_table), played)


@pytest.mark.parametrize("cards", ["7 7 7", "3 4 5 6 7", "7 RJ", "7 7 8 8", "7 7 7 8 RJ"])
def test_nothing_else_is_a_play(cards):
    assert move(cards) is None


@pytest.mark.parametrize(
    ("seat", "play", "reason"),
    [
        (0, PASS, "can't pass"),
        (0, move("8"), "don't have"),
        (0, Play(Kind.FULL_HOUSE, Rank.SEVEN), "don't have"),
        (0, Play(Kind.FULL_HOUSE, Rank.SEVEN, Rank.SEVEN), "don't have"),
        (1, move("8"), "not your turn"),
    ],
)
def test_a_refusal_gives_its_reason(seat, play, reason):
    with pytest.raises(IllegalMove, match=reason):
        rules.play(position("7 7 7", "8", "9"), seat, play)


def test_nobody_moves_after_the_first_is_out():
    with pytest.raises(IllegalMove, match="over"):
        rules.play(after(position("7", "8", "9"), "7"), 1, move("8"))


def test_a_player_who_passed_may_play_again_in_the_same_trick():
    state = after(position("3 4 5", "6 K", "7 8"), "3", "pass", "7", "pass")
    assert rules.legal_moves(view_of(state)) == [move("K"), PASS]


def test_two_passes_give_the_lead_to_the_last_to_play():
    state = after(position("3 4 A", "6 K", "7 8"), "A", "pass", "pass")
    assert rules.to_move(state) == 0
    assert rules.legal_moves(view_of(state)) == [move("3"), move("4")]


def test_a_view_shows_one_hand_and_all_the_sizes():
    state = position("3 4", "5", "6 7 8")
    assert rules.view(state, 1).hands == (None, state.hands[1], None)
    assert rules.view(state, 1).unseen == state.hands[0] + state.hands[2]
    assert rules.view(state, None).hands == (None, None, None)
    assert rules.view(state, None).sizes == (2, 1, 3)
    assert rules.view(state, None, over=True).hands == state.hands


@pytest.mark.parametrize(("to_beat", "expected"), [(None, "4"), ("3", "pass")])
def test_a_timeout_passes_or_leads_the_lowest_single(to_beat, expected):
    view = view_of(position("4 4 9", "5", "6", to_beat=to_beat))
    assert ChinesePoker().timeout_move(view, Random(0)) == move(expected)


def every_shape_of_hand():
    """Which ranks fill a shape does not change how many plays it holds."""
    for jokers, *sets in product(range(3), range(14), range(10), range(7), range(5)):
        counts = list(Counter(dict(enumerate(sets, start=1))).elements())
        if len(counts) <= 13 and sum(counts) + jokers <= rules.HAND_SIZE:
            cards = (
                DECK[4 * at + suit] for at, count in enumerate(counts) for suit in range(count)
            )
            yield (*cards, *JOKERS[:jokers])


def test_no_hand_needs_more_than_nineteen_buttons_for_its_plays():
    held = [list(plays_in(hand)) for hand in every_shape_of_hand()]
    assert max(len({(play.kind, play.rank) for play in plays}) for plays in held) == 19
    assert max(map(len, held)) == 42


@pytest.mark.parametrize(
    ("hand", "to_beat", "forced"), [("4", "9", PASS), ("4 K", "9", None), ("4", None, None)]
)
def test_only_a_pass_is_ever_forced(hand, to_beat, forced):
    view = view_of(position(hand, "5", "6", to_beat=to_beat))
    assert ChinesePoker().forced_move(view) == forced


def test_rewinding_gives_back_each_earlier_state():
    states = list(states_in_play(1))
    assert [rules.rewound(states[-1], at) for at in range(len(states))] == states
