"""How often a review praises each player, against two `normal` computers.

python -m tools.training.poker_checks.praise random hard
"""

import argparse
from statistics import mean, quantiles

from games.chinese_poker.review import review
from tools.training.poker_checks import games


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("players", nargs="+")
    parser.add_argument("--deals", type=int, default=34, help="each is played from every seat")
    parser.add_argument("--seed", default="2026")
    args = parser.parse_args()
    for name in args.players:
        played = games.play(games.named(name), games.named("normal"), range(args.deals), args.seed)
        reviews = [review(game.state, game.seat) for game in played]
        low, *_, high = quantiles((each.accuracy or 0 for each in reviews), n=10)
        print(
            f"{name}: praised in {sum(each.is_well_played for each in reviews)} of {len(reviews)};",
            f"accuracy {low:.0%} to {high:.0%} in four games of five;",
            f"{mean(len(each.turning_points) for each in reviews):.1f} turning points a game;",
            f"{sum(each.was_hopeless for each in reviews)} nearly unwinnable",
            flush=True,
        )


if __name__ == "__main__":
    main()
