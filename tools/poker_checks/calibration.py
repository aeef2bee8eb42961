"""Compare a review's chances with how saved games really ended.

python -m tools.poker_checks.calibration GAMES_FILE
"""

import sys
from collections import defaultdict
from pathlib import Path
from random import Random
from statistics import mean

from games.chinese_poker import estimates, rules
from tools.poker_checks import games


def main(path: Path) -> None:
    """One turn for each seat of each game, since the turns of a game all share its result."""
    rng = Random(0)
    tenths = defaultdict(list)
    for game in games.read(path):
        for seat in range(rules.SEATS):
            earlier = rules.rewound(game.state, rng.randrange(len(game.state.history)))
            chance = estimates.chance(rules.view(earlier, seat))
            tenths[min(int(10 * chance), 9)].append((chance, not game.state.hands[seat]))
    print("Tenth      Positions  Estimated    Won")
    for tenth, results in sorted(tenths.items()):
        estimated, won = map(mean, zip(*results, strict=True))
        span = f"{10 * tenth}-{10 * tenth + 10}%"
        print(f"{span:10} {len(results):9} {estimated:10.1%} {won:6.1%}")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
