"""Solve the Blackjack duel by CFR+, write games/blackjack/data, and measure what was written.

Run it as `python -m tools.training.solve_blackjack`.
"""

from itertools import product
from pathlib import Path

import msgspec
import numpy as np

from games.blackjack.rules import LIMIT, Rules
from games.blackjack.strategy import HARD_TOTALS, MANY_CARDS, Policy, Situation, policy
from tools.training.blackjack_model import (
    HANDS,
    HIT,
    LEGAL,
    SHAPE,
    STAND,
    STAND_LOW,
    Array,
    Duel,
    following,
    hitting_until,
)

DATA = Path(__file__).parents[2] / "games" / "blackjack" / "data"
ITERATIONS = 3000
SOFT_21 = HANDS.index((LIMIT, True))
UNREACHED = 1e-9
"""This keeps sound moves for hands that the equilibrium never holds, but a person might."""


def pooled(amounts: Array) -> Array:
    """Return one seat's amounts, with all the counts from MANY_CARDS up treated as one."""
    amounts[:, MANY_CARDS:] = amounts[:, MANY_CARDS:].sum(axis=1, keepdims=True)
    return amounts


def in_proportion(amounts: Array) -> Array:
    amounts = np.where(amounts.any(axis=-1, keepdims=True), amounts, LEGAL)
    amounts /= amounts.sum(axis=-1, keepdims=True)
    return amounts


def equilibrium(duel: Duel) -> Array:
    regrets, played = np.zeros(SHAPE), np.zeros(SHAPE)
    for iteration, seat in product(range(1, ITERATIONS + 1), (0, 1)):
        strategy = in_proportion(regrets)
        worth = following(strategy[seat])
        values = duel.action_values(strategy, seat, worth)
        regret = pooled(values - worth(values)[..., None]) * LEGAL
        regrets[seat] = np.maximum(regrets[seat] + regret, 0)
        reach = pooled(duel.reach(strategy, seat)) + UNREACHED
        played[seat] += iteration**2 * reach[..., None] * strategy[seat]
    return in_proportion(played)


def rounded(chances: Array) -> Policy:
    *hits, _bust = (round(100 * chance) for chance in chances[:, HIT])
    high, low = chances[SOFT_21, [STAND, STAND_LOW]]
    hard = len(HARD_TOTALS)
    return Policy(tuple(hits[:hard]), tuple(hits[hard:]), round(100 * low / (high + low or 1)))


def write(rules: Rules, strategy: Array) -> None:
    rows = [
        msgspec.json.encode(
            (Situation(seat, count, stood), rounded(strategy[seat, int(stood), count]))
        )
        for seat, stood in product((0, 1), (False, True))
        # While the first seat draws, it is a card ahead when the second is to move.
        for count in range(2 if stood else 2 + seat, MANY_CARDS + 1)
    ]
    (DATA / f"{rules}.json").write_bytes(b"[\n" + b",\n".join(rows) + b"\n]\n")


def shipped(rules: Rules) -> Array:
    """Return the strategy as the bot reads it back."""
    strategy = np.zeros(SHAPE)
    for seat, stood in product((0, 1), (False, True)):
        for count in range(2 if stood else 2 + seat, SHAPE[2]):
            row, chances = policy(rules, seat, count, stood), strategy[seat, int(stood), count]
            chances[:, HIT] = [row.hit_percent(total, soft=soft) / 100 for total, soft in HANDS]
            chances[SOFT_21, STAND_LOW] = (1 - chances[SOFT_21, HIT]) * row.stand_on_eleven / 100
            chances[:, STAND] = 1 - chances.sum(axis=-1)
    return strategy


def main() -> None:
    normal = hitting_until(17)
    for rules in Rules:
        duel = Duel(rules)
        write(rules, equilibrium(duel))
        hard = shipped(rules)
        print(f"{rules} rules, wins less losses per 100 games:")
        print(f"  best response to the shipped table  {duel.exploitability(hard):.4f}")
        print(f"  best response to hit-until-17       {duel.exploitability(normal):.4f}")
        print(f"  shipped table against hit-until-17  {duel.gain(hard, normal):.4f}")


if __name__ == "__main__":
    main()
