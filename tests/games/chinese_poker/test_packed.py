"""The fast code on bits must agree with the rules on cards."""

import numpy as np
import pytest

from games.chinese_poker import features, guesses, hands, network, packed, playout, rules, search
from games.chinese_poker.batch import Batch, seat_of, seats_from
from games.chinese_poker.packed import code_of, column_of, pack
from games.chinese_poker.plays import PASS
from tests.games.chinese_poker.positions import position, states_in_play, view_of

STATES = list(states_in_play(8))
JOKER_ENDINGS = [
    position(hand, "4 5 6", "A", to_beat=to_beat)
    for hand in ("BJ RJ", "9 9 9 BJ RJ", "9 9 J BJ RJ")
    for to_beat in (None, "2 2", "3 3 3 K K", "K K K 3 3")
]


def batch_of(state):
    batch = Batch.seen_in(view_of(state))
    held = [[pack(state.hands[seat])] for seat in seats_from(state.first_leader)]
    batch.hold([0, 1, 2], np.array(held))
    return batch


def test_packed_moves_are_the_rules_moves():
    for state in STATES + JOKER_ENDINGS:
        view = view_of(state)
        floor, passed = packed.trick_of(view)
        expected = set()
        for move in rules.legal_moves(view):
            later = rules.view(rules.play(state, view.seat, move), view.seat)
            assert packed.after(code_of(move), floor, passed) == packed.trick_of(later)
            if move != PASS:
                expected.add((code_of(move), pack(later.hand)))
        assert set(packed.moves(pack(view.hand), floor)) == expected


def test_a_batch_plays_by_the_rules_and_shows_the_networks_what_a_view_does():
    batch = None
    for state in STATES:
        view = view_of(state)
        if state.history:
            last = state.history[-1].play
            batch.play(np.array([code_of(last)]), np.array([column_of(last.pair or last.rank)]))
        else:
            batch = batch_of(state)
        assert batch.legal() == sum({1 << code_of(move) for move in rules.legal_moves(view)})
        other = rules.view(state, len(state.history) // 3 % 3)
        from_view = features.seen(Batch.seen_in(other), seat_of(other))
        assert features.seen(batch, seat_of(other)).tolist() == from_view.tolist()


def wins_by_the_rules(state, seat):
    while (mover := rules.to_move(state)) is not None:
        state = rules.play(state, mover, next(iter(search.priors_of(view_of(state)))))
    return rules.winners(state) == (seat,)


def test_a_trial_ends_as_the_game_would():
    for state in STATES[20::90] + JOKER_ENDINGS:
        view = view_of(state)
        moves = rules.legal_moves(view)[:3]
        results = playout.try_moves(batch_of(state), moves, network.ACTOR)
        expected = [wins_by_the_rules(rules.play(state, view.seat, m), view.seat) for m in moves]
        assert results[:, 0].tolist() == expected


def test_guessed_deals_share_out_exactly_the_unseen_cards():
    for number, state in enumerate(STATES[::10]):
        view = rules.view(state, number % 3)
        dealt = guesses.guess(view, 5, np.random.default_rng(0)).hands
        mine, *others = dealt[seats_from(seat_of(view))]
        assert (mine == pack(view.hand)).all()
        assert (hands.joined(*others) == pack(view.unseen)).all()
        assert (hands.size(others[0]) == view.sizes[(view.seat + 1) % 3]).all()


def test_guessed_deals_follow_the_observers_odds(monkeypatch):
    outputs = np.zeros((1, 76), np.float32)
    outputs[0, 2] = np.log(8)  # that the next player holds two threes
    monkeypatch.setattr(guesses.network, "evaluate", lambda name, words: outputs)
    view = view_of(position("K", "3 4", "3 4"))
    following = guesses.guess(view, 2000, np.random.default_rng(0)).hands[1]
    assert (following == packed.copies(0, 2)).mean() == pytest.approx(0.8, abs=0.03)
    assert (following == packed.copies(1, 2)).mean() == pytest.approx(0.1, abs=0.03)
