"""The trainer must run, and what it saves must be what it trained."""

import numpy as np
import pytest

from games.chinese_poker import features, network
from games.chinese_poker.batch import Batch
from tools.training.poker_network import __main__ as trainer
from tools.training.poker_network import critic, learner


def test_a_step_changes_every_network_and_the_game_reads_what_was_saved(monkeypatch, tmp_path):
    monkeypatch.setattr(learner, "GAMES_PER_STEP", 16)
    rng = np.random.default_rng(0)
    trained = learner.Learner(rng)
    trained.step(pace=1)
    batch = Batch.dealt(3, rng)
    networks = [
        (network, "ACTOR", trained.actor.network, features.seen(batch, 0)),
        (network, "OBSERVER", trained.observer.network, features.observed(batch, 1)),
        (critic, "WEIGHTS", trained.critic, critic.exposed(batch, np.zeros((3, 3), bool))),
    ]
    for module, name, each, words in networks:
        shipped = network.evaluate(getattr(module, name), words)
        assert shipped != pytest.approx(each.forward(words)[-1], abs=0.05)
        monkeypatch.setattr(module, name, tmp_path / f"{name}.npz")
    trainer.save(trained)
    for module, name, each, words in networks:
        saved = network.evaluate(getattr(module, name), words)
        assert saved == pytest.approx(each.forward(words)[-1], abs=0.05)
