"""Review games of `normal` against the field, and check the verdicts by playouts.

python -m tools.training.poker_checks.mistakes
"""

import argparse
from itertools import cycle
from statistics import mean
from time import process_time

import numpy as np

from bot.cli.arena.poker_field import PLAYERS
from games.chinese_poker import guesses, network, playout, rules
from games.chinese_poker.plays import Play
from games.chinese_poker.review import LEAST_COST, MOST_TURNING_POINTS, review
from games.chinese_poker.rules import View
from tools.training.poker_checks import games

PLAYOUTS = 1000
SIEVE = ((40, 0.0), (200, 0.08))
"""Each stage of the search for missed mistakes has its playouts, and the gain needed to go on."""
LARGE_COST = 0.15


def gains(
    view: View, move: Play, rivals: list[Play], playouts: int, rng: np.random.Generator
) -> dict[Play, float]:
    deals = guesses.guess(view, playouts, rng)
    results = playout.try_moves(deals, [move, *rivals], network.ACTOR).mean(axis=1)
    return dict(zip(rivals, (results[1:] - results[0]).tolist(), strict=True))


def true_cost(view: View, move: Play, rng: np.random.Generator) -> float:
    """Every legal move is tried, not only those that the actor proposes."""
    rivals = [rival for rival in rules.legal_moves(view) if rival != move]
    for playouts, needed in SIEVE:
        found = gains(view, move, rivals, playouts, rng)
        rivals = [
            rival for rival in sorted(found, key=lambda r: -found[r]) if found[rival] > needed
        ]
        if not rivals:
            return 0
    return max(gains(view, move, rivals[:2], PLAYOUTS, rng).values())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=27)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    rng = np.random.default_rng(args.seed)
    seconds, claimed, checked, found, missed, crowded_out = [], [], [], 0, 0, 0
    for number, opponent in zip(range(args.games), cycle(PLAYERS)):
        players = games.named("normal"), games.named(opponent)
        game = games.play(*players, range(number, number + 1), str(args.seed))[0]
        started = process_time()
        found_by = review(game.state, game.seat)
        points = {point.turn: point for point in found_by.turning_points}
        seconds.append(process_time() - started)
        for at, view in games.choices(game):
            if point := points.get(at):
                claimed.append(found_by.chances[at] - found_by.chances[at + 1])
                better = point.better.move
                checked.append(gains(view, point.move, [better], PLAYOUTS, rng)[better])
                found += checked[-1] >= LARGE_COST
            elif true_cost(view, game.state.history[at].play, rng) >= LARGE_COST:
                missed += 1
                crowded_out += len(points) == MOST_TURNING_POINTS
    print(f"{args.games} reviews: {mean(seconds):.2f} s each, at most {max(seconds):.2f} s")
    print(
        f"{len(checked)} moves flagged: cost {mean(claimed):.1%}, by playouts {mean(checked):.1%}"
    )
    for least in (LEAST_COST / 2, LEAST_COST):
        print(f"  {sum(cost >= least for cost in checked)} confirmed to cost {least:.0%} or more")
    print(f"Mistakes of {LARGE_COST:.0%} or more: {found} flagged and {missed} missed,")
    print(f"  {crowded_out} of them in a review that was full")


if __name__ == "__main__":
    main()
