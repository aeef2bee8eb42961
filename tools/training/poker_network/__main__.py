"""Train the shipped networks further, and overwrite them."""

from statistics import mean

import numpy as np

from games.chinese_poker import network
from tools.training.poker_network import critic
from tools.training.poker_network.learner import Learner

SEED = 1
STEPS = 800
STEPS_PER_REPORT = 100


def train() -> Learner:
    learner = Learner(np.random.default_rng(SEED))
    for start in range(0, STEPS, STEPS_PER_REPORT):
        end = start + STEPS_PER_REPORT
        won = mean(learner.step(pace=1 - step / STEPS) for step in range(start, end))
        print(f"step {end} of {STEPS}: wins {won:.1%} against two greedy", flush=True)
    return learner


def save(learner: Learner) -> None:
    for path, trained in (
        (network.ACTOR, learner.actor.network),
        (network.OBSERVER, learner.observer.network),
        (critic.WEIGHTS, learner.critic),
    ):
        np.savez(path, *(layer.astype(np.float16) for layer in trained.layers))


if __name__ == "__main__":
    save(train())
