"""The fast code on bits must agree with the rules on cards."""

from collections import Counter
from itertools import islice
from math import log
from random import Random

import pytest

from games.chinese_poker import features, guesses, packed, playout, rules
from games.chinese_poker.baselines import greedy
from games.chinese_poker.packed import ROW, code_of, column_of, copies, pack
from games.chinese_poker.plays import plays_in
from tests.games.chinese_poker.positions import position, states_in_play, view_of

STATES = list(states_in_play(20))
JOKER_ENDINGS = [
    position(hand, "4 5 6", "A", to_beat=to_beat)
    for hand in ("BJ RJ", "9 9 9 BJ RJ", "9 9 J BJ RJ")
    for to_beat in (None, "2 2", "3 3 3 K K", "K K K 3 3")
]


def test_packed_moves_are_the_rules_moves():
    for state in STATES:
        view = view_of(state)
        hand = pack(view.hand)
        assert packed.plays_in(hand) == sum({1 << code_of(play) for play in plays_in(view.hand)})
        for move in rules.legal_moves(view):
            later = rules.view(rules.play(state, view.seat, move), view.seat)
            code, pair = code_of(move), column_of(move.pair or move.rank)
            assert packed.without(hand, code, pair) == pack(later.hand)
            assert packed.after(code, *features.trick_of(view)) == features.trick_of(later)


def just_after_a_move(state):
    """The arguments of a playout for whoever moved last."""
    view = view_of(state)
    following, previous, mine = (pack(state.hands[at]) for at in features.seats_from_mine(view))
    return mine, following, previous, *features.trick_of(view)


def wins_by_the_rules(state, seat, options):
    if winners := rules.winners(state):
        return winners == (seat,)
    view = view_of(state)
    moves = options(view) if view.seat == seat else [greedy(view)]
    return any(wins_by_the_rules(rules.play(state, view.seat, m), seat, options) for m in moves)


def test_a_playout_ends_as_three_greedy_players_would():
    for state in STATES[::4] + JOKER_ENDINGS:
        seat = (rules.to_move(state) - 1) % 3
        expected = wins_by_the_rules(state, seat, lambda view: [greedy(view)])
        assert playout.wins_greedily(*just_after_a_move(state)) == expected


def test_a_solved_ending_finds_every_win_including_those_that_greedy_misses():
    missed = 0
    for state in (state for state in STATES if sum(map(len, state.hands)) <= 16):
        expected = wins_by_the_rules(state, (rules.to_move(state) - 1) % 3, rules.legal_moves)
        assert playout.can_win(*just_after_a_move(state)) == expected
        missed += expected and not playout.wins_greedily(*just_after_a_move(state))
    assert missed


def test_guessed_deals_share_out_exactly_the_unseen_cards():
    rng = Random(0)
    for view in map(view_of, STATES[::10]):
        unseen, size = pack(view.unseen), view.sizes[(view.seat + 1) % 3]
        log_odds = [rng.gauss(0, 3) for _ in range(5 * ROW)]
        for following, previous in islice(guesses.deals(unseen, size, log_odds, rng), 5):
            assert following.bit_count() == size
            for column in packed.COLUMNS:
                shares = (following & column).bit_count() + (previous & column).bit_count()
                assert shares == (unseen & column).bit_count()


def test_guessed_deals_follow_the_odds():
    log_odds = [0.0] * 5 * ROW
    log_odds[2 * ROW] = log(8)  # that the next player holds both of the lowest rank
    deals = guesses.deals(copies(0, 2) | copies(1, 2), 2, log_odds, Random(0))
    held = Counter(following for following, _ in islice(deals, 2000))
    assert held[copies(0, 2)] / 2000 == pytest.approx(0.8, abs=0.03)
    assert held[copies(1, 2)] / 2000 == pytest.approx(0.1, abs=0.03)
