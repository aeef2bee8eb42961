"""Train the shipped networks further, and overwrite them."""

import numpy as np

from games.chinese_poker import network
from tools.training.poker_network import critic
from tools.training.poker_network.learner import Learner

SEED = 1
STEPS = 3000
STEPS_PER_REPORT = 100
GRAIN = 1 / 128
"""Weights are saved as multiples of this, which halves the files."""


def train() -> Learner:
    learner = Learner(np.random.default_rng(SEED))
    for start in range(0, STEPS, STEPS_PER_REPORT):
        end = start + STEPS_PER_REPORT
        won = np.mean([learner.step(pace=1 - step / STEPS) for step in range(start, end)], axis=0)
        shares = " ".join(f"{share:.1%}" for share in won)
        print(f"step {end} of {STEPS}, against two of each in the league: {shares}", flush=True)
    return learner


def save(learner: Learner) -> None:
    for path, trained in (
        (network.ACTOR, learner.actor.network),
        (network.MIMIC, learner.mimic.network),
        (network.OBSERVER, learner.observer.network),
        (critic.WEIGHTS, learner.critic),
    ):
        rounded = (np.round(layer / GRAIN) * GRAIN for layer in trained.layers)
        np.savez_compressed(path, *(layer.astype(np.float16) for layer in rounded))


if __name__ == "__main__":
    save(train())
