"""Compare a review's chances with how saved games really ended.

python -m tools.training.poker_checks.calibration GAMES_FILE
"""

import argparse
from collections import defaultdict
from itertools import product
from pathlib import Path
from random import Random
from statistics import mean

from games.chinese_poker import estimates, rules
from tools.training.poker_checks import games

SAMPLED = 0.04
"""The share of positions used. A fixed number from each game would favour the short games."""


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games_file", type=Path)
    parser.add_argument("--raw", action="store_true", help="the table for estimates._WON_AT")
    args = parser.parse_args()
    estimate = estimates.raw_chances if args.raw else estimates.chances
    rng = Random(0)
    tenths = defaultdict(list)
    for game in games.read(args.games_file):
        for turns, seat in product(range(len(game.state.history)), range(rules.SEATS)):
            if rng.random() < SAMPLED:
                [chance] = estimate([rules.view(rules.rewound(game.state, turns), seat)])
                tenths[min(int(10 * chance), 9)].append((chance, not game.state.hands[seat]))
    print("Tenth      Positions  Estimated    Won")
    for tenth, results in sorted(tenths.items()):
        estimated, won = map(mean, zip(*results, strict=True))
        span = f"{10 * tenth}-{10 * tenth + 10}%"
        print(f"{span:10} {len(results):9} {estimated:10.1%} {won:6.1%}")


if __name__ == "__main__":
    main()
