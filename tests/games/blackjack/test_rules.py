from itertools import combinations
from random import Random

import pytest

from games.blackjack.rules import (
    Hand,
    Move,
    Reason,
    Rules,
    compare,
    deal,
    forced_move,
    legal_moves,
    play,
    to_move,
    total,
    view,
    winners,
)
from games.cards import DECK
from games.core import IllegalMove
from tests.games.blackjack.hands import dealt

FIRST, TIE = (0,), (0, 1)


@pytest.mark.parametrize(
    ("ranks", "house", "classic"),
    [("A A A 6", 19, 19), ("A A 10", 12, 12), ("A 10", 21, 21), ("A K", 14, 21), ("K Q", 25, 20)],
)
def test_totals(ranks, house, classic):
    hand = dealt(ranks).hands[0]
    assert (total(hand, Rules.HOUSE), total(hand, Rules.CLASSIC)) == (house, classic)


@pytest.mark.parametrize(
    ("rules", "first", "second", "result", "reason"),
    [
        (Rules.HOUSE, 21, 20, FIRST, Reason.HIGHER),
        (Rules.HOUSE, 21, 25, TIE, Reason.BOTH_REACHED_LIMIT),
        (Rules.HOUSE, 22, 26, TIE, Reason.BOTH_REACHED_LIMIT),
        (Rules.HOUSE, 11, 25, FIRST, Reason.OVER),
        (Rules.HOUSE, 18, 18, TIE, Reason.EQUAL),
        (Rules.CLASSIC, 21, 25, FIRST, Reason.OVER),
        (Rules.CLASSIC, 22, 26, TIE, Reason.BOTH_OVER),
        (Rules.CLASSIC, 21, 21, TIE, Reason.EQUAL),
    ],
)
def test_results_in_either_seat(rules, first, second, result, reason):
    assert compare(first, second, rules) == (result, reason)
    assert compare(second, first, rules) == (TIE if result == TIE else (1,), reason)


def test_nobody_is_dealt_a_bust_and_every_other_total_is_dealt():
    rng = Random(1)
    deals = [deal(Rules.HOUSE, rng) for _ in range(2000)]
    for seat in (0, 1):
        assert {total(state.hands[seat], Rules.HOUSE) for state in deals} == set(range(4, 22))


def test_only_a_stand_over_21_on_ones_own_turn_is_forced():
    over = play(dealt("10 9", on_top="K 2"), 0, Move.HIT)
    assert forced_move(view(over, 0)) is None
    assert forced_move(view(play(over, 1, Move.HIT), 0)) is Move.STAND
    assert forced_move(view(dealt("K 8"), 0)) is None


def test_the_share_of_hands_that_are_misdeals():
    over = [total(Hand(cards), Rules.HOUSE) > 21 for cards in combinations(DECK, 2)]
    assert round(100 * sum(over) / len(over), 1) == 8.6


def test_setting_an_ace_is_no_turn_and_shows_nothing():
    state = dealt("A 10")
    low = play(state, 0, Move.ACE_LOW)
    assert total(low.hands[0], Rules.HOUSE) == 11
    assert (view(low, None), view(low, 1)) == (view(state, None), view(state, 1))
    assert play(low, 0, Move.ACE_HIGH) == state


def test_eleven_beats_the_bust_that_21_ties():
    def result(state):
        return winners(play(play(state, 0, Move.STAND), 1, Move.STAND))

    state = dealt("A 10", "K Q")
    assert (result(state), result(play(state, 0, Move.ACE_LOW))) == (TIE, FIRST)


def test_turns_alternate_until_one_stands_and_the_other_goes_on_alone():
    state, movers = dealt("2 3", "2 3", on_top="2 2 3 3"), []
    for move in (Move.HIT, Move.HIT, Move.STAND, Move.HIT, Move.HIT, Move.STAND):
        assert winners(state) is None
        movers.append(to_move(state))
        state = play(state, movers[-1], move)
    assert (movers, winners(state)) == ([0, 1, 0, 1, 1, 1], (1,))


def test_going_over_stays_secret_and_leaves_only_stand():
    over, under = (play(dealt("10 9", on_top=card), 0, Move.HIT) for card in ("K", "A"))
    assert view(over, 1) == view(under, 1)
    assert legal_moves(view(play(over, 1, Move.HIT), 0)) == [Move.STAND]


@pytest.mark.parametrize(
    ("ranks", "seat", "move", "reason"),
    [
        ("2 3", 1, Move.HIT, "not your turn"),
        ("K Q", 0, Move.HIT, "only stand"),
        ("A K", 0, Move.ACE_LOW, "no ace that could"),
        ("A 5", 0, Move.ACE_HIGH, "already counts 11"),
    ],
)
def test_an_illegal_move_says_why(ranks, seat, move, reason):
    with pytest.raises(IllegalMove, match=reason):
        play(dealt(ranks), seat, move)


@pytest.mark.parametrize("move", Move)
def test_standing_is_final(move):
    with pytest.raises(IllegalMove, match="already stood"):
        play(play(dealt("A 5"), 0, Move.STAND), 0, move)
