"""Compare a review's chances with how saved games really ended.

python -m tools.training.poker_checks.calibration GAMES_FILE
"""

import argparse
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean

from games.chinese_poker import estimates, rules
from tools.training.poker_checks import games

SAMPLED = 0.02
"""The share of turns used. A fixed number from each game would favour the short games."""
BANDS = 5


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games_file", type=Path)
    rng = Random(0)
    results = defaultdict(list)
    for game in games.read(parser.parse_args().games_file):
        for turns in range(len(game.state.history)):
            if rng.random() < SAMPLED:
                seat = rng.randrange(rules.SEATS)
                [chance] = estimates.chances([rules.view(rules.rewound(game.state, turns), seat)])
                band = min(int(BANDS * chance), BANDS - 1)
                for whose in ("any", "hard's" if seat == game.seat else "the field's"):
                    results[whose, band].append((chance, not game.state.hands[seat]))
    print("Seat         Positions  Estimated    Won")
    for (whose, _band), found in sorted(results.items()):
        estimated, won = map(mean, zip(*found, strict=True))
        print(f"{whose:12} {len(found):9} {estimated:10.1%} {won:6.1%}")


if __name__ == "__main__":
    main()
