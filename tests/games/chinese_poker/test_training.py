"""The trainer must run, and what it saves must be what it trained."""

import numpy as np
import pytest

from bot.cli.arena import poker_field
from games.chinese_poker import features, network
from games.chinese_poker.batch import Batch
from tools.training.poker_network import __main__ as trainer
from tools.training.poker_network import critic, league, learner


def test_a_step_changes_every_network_and_the_game_reads_what_was_saved(monkeypatch, tmp_path):
    monkeypatch.setattr(learner, "GAMES_PER_STEP", 16)
    rng = np.random.default_rng(0)
    trained = learner.Learner(rng)
    trained.step(pace=1)
    batch = Batch.dealt(3, rng)
    networks = [
        (network, "ACTOR", trained.actor.network, features.seen(batch, 0)),
        (network, "OBSERVER", trained.observer.network, features.seen(batch, 1)),
        (network, "MIMIC", trained.mimic.network, features.seen(batch, 0)),
        (critic, "WEIGHTS", trained.critic, critic.exposed(batch, league.seating(3, rng))),
    ]
    for module, name, each, words in networks:
        shipped = network.evaluate(getattr(module, name), words)
        assert shipped != pytest.approx(each.forward(words)[-1], abs=0.05)
        monkeypatch.setattr(module, name, tmp_path / f"{name}.npz")
    monkeypatch.setattr(trainer, "GRAIN", 1e-4)
    trainer.save(trained)
    for module, name, each, words in networks:
        saved = network.evaluate(getattr(module, name), words)
        assert saved == pytest.approx(each.forward(words)[-1], abs=0.05)


def test_the_held_out_players_are_not_in_the_league():
    in_league = {style.__name__ for style in league.SCRIPTS.values()} | {"sampler"}
    assert set(poker_field.PLAYERS) - in_league == set(poker_field.HELD_OUT)
