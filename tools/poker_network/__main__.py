"""Train from nothing and overwrite the shipped weights. About twenty minutes on one core."""

from statistics import mean

import numpy as np

from games.chinese_poker.network import SCALE, WEIGHTS
from tools.poker_network.learner import Learner, Lesson

SEED = 1
STEPS = 5000
STEPS_PER_REPORT = 250
IMITATION_STEPS = 100


def lesson_at(step: int) -> Lesson:
    left = 1 - step / STEPS
    imitation = 0.2 * max(1 - step / IMITATION_STEPS, 0)
    return Lesson(rate=0.025 * left, curiosity=0.002 + 0.004 * left, imitation=imitation)


def train() -> Learner:
    learner = Learner(np.random.default_rng(SEED))
    for start in range(0, STEPS, STEPS_PER_REPORT):
        end = start + STEPS_PER_REPORT
        won = mean(learner.step(lesson_at(step)) for step in range(start, end))
        print(f"step {end} of {STEPS}: wins {won:.1%} against two greedy", flush=True)
    return learner


def save(learner: Learner) -> None:
    rounded = (np.rint(layer * SCALE).astype("<i2") for layer in learner.actor.layers)
    WEIGHTS.write_bytes(b"".join(layer.tobytes() for layer in rounded))


if __name__ == "__main__":
    save(train())
