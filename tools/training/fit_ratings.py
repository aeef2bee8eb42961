"""Rate each computer level from arena games: `python -m tools.training.fit_ratings [GAME ...]`.

`easy` stands where a newcomer does. Each higher level plays a table of the one below it, and is
put as far above it as makes its share of the wins the expected one.
"""

import argparse
import json
from itertools import dropwhile, pairwise
from math import log10

from bot.cli.arena.match import arrange, play
from bot.features.records.steps.ratings import FITTED, TENFOLD, WIDEST_GAP, computers
from games.core import AnyGame, Level
from games.registry import GAMES

SEED = 2026


def share_of_wins(game: AnyGame, upper: Level, lower: Level) -> float:
    games = 900 if upper in game.slow_levels else 600 if game.as_round else 30_000
    players = [upper.value] + [lower.value] * (game.seats - 1)
    tally = play(arrange(game.name, players, games, SEED, None), range(games))
    share = (tally.wins[0] + tally.ties / game.seats) / games
    print(f"{game.name}: {upper} takes {share:.1%} of {games:,} games against {lower}")
    return share


def gap(share: float, seats: int) -> int:
    if share == 1:
        return WIDEST_GAP
    return min(round(TENFOLD * log10(share * (seats - 1) / (1 - share))), WIDEST_GAP)


def fit(game: AnyGame, lowest: Level) -> dict[Level, int]:
    """Levels under `lowest` keep the ratings that they have."""
    points = {level: round(skill.points) for level, skill in computers(game.name).items()}
    for lower, upper in dropwhile(lambda pair: pair[1] is not lowest, pairwise(Level)):
        points[upper] = points[lower] + gap(share_of_wins(game, upper, lower), game.seats)
    return points


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, if none is named")
    parser.add_argument("--only-hard", action="store_true", help="when no other level has changed")
    given = parser.parse_args()
    names, lowest = given.games or list(GAMES), Level.HARD if given.only_hard else Level.NORMAL
    if unknown := set(names) - set(GAMES):
        parser.error(f"no such game: {', '.join(unknown)}")
    fitted = json.loads(FITTED.read_text(encoding="utf-8"))
    fitted |= {name: fit(GAMES[name], lowest) for name in names}
    FITTED.write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")
    print(FITTED.read_text(encoding="utf-8"))


if __name__ == "__main__":
    main()
