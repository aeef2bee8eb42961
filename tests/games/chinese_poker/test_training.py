"""The network must meet at the table exactly what it met in training."""

import pytest

from games.chinese_poker import features, network, rules
from games.chinese_poker.baselines import greedy
from games.chinese_poker.packed import code_of, column_of, pack
from tests.games.chinese_poker.positions import states_in_play, view_of

np = pytest.importorskip("numpy", reason="training needs the `tools` extra")

from tools.poker_network import hands  # noqa: E402
from tools.poker_network.batch import Batch  # noqa: E402
from tools.poker_network.perceptron import Perceptron  # noqa: E402


def test_training_games_follow_the_rules_and_show_the_same_features():
    batch = None
    for state in states_in_play(15):
        view = view_of(state)
        if state.history:
            last = state.history[-1].play
            batch.play(np.array([code_of(last)]), np.array([column_of(last.pair or last.rank)]))
        else:
            seats = features.seats_from_mine(view)
            batch = Batch(np.array([[pack(state.hands[seat])] for seat in seats]))
        assert batch.seen().tolist() == [features.words_of(view)]
        assert batch.legal() == sum({1 << code_of(move) for move in rules.legal_moves(view)})
        (code, pair), expected = batch.greedy(), greedy(view)
        assert code == code_of(expected)
        assert expected.pair is None or pair == column_of(expected.pair)


def test_whole_numbers_give_the_outputs_of_the_trainer():
    actor = Perceptron(network.WIDTHS, np.random.default_rng(0))
    weights = np.frombuffer(network.WEIGHTS.read_bytes(), "<i2") / network.SCALE
    for layer in actor.layers:
        layer.flat, weights = weights[: layer.size], weights[layer.size :]
    assert not weights.size
    for state in states_in_play(1):
        words = features.words_of(view_of(state))
        expected = actor.forward(hands.bits(np.array([words])))[-1][0]
        assert network.evaluate(words) == pytest.approx(expected, abs=0.01)
