"""Rate each strength from arena games: `python -m tools.training.fit_strengths [GAME ...]`.

Each rung of a ladder plays a table of the rung below it. The gaps are then scaled so that the
three levels keep their own ratings, which tools/training/fit_ratings.py has fitted.
"""

import argparse
import json
from itertools import accumulate, pairwise
from math import log10

from bot.cli.arena.match import ArenaMatch, play
from bot.cli.arena.players import Player
from bot.features.records.steps.matching import FITTED
from bot.features.records.steps.ratings import TENFOLD, computers
from games.core import AnyGame, Level
from games.registry import GAMES
from tools.training.fit_ratings import SEED

RUNGS = {
    "boggle": (0.01, 0.02, 0.035, 0.05, 0.075, 0.15, 0.2, 0.35, 0.45, 0.56, 0.67, 0.85, 0.92, 1.0),
    "chinesepoker": (0.0, 0.175, 0.475, 0.8),
}
"""These are the strengths measured besides the levels."""
SUREST = 0.98


def at_strength(game: AnyGame, strength: float) -> Player:
    return lambda view, rng: game.choose_at(view, strength, rng)


def gap(game: AnyGame, lower: float, upper: float) -> float:
    games = 900 if game.level_for(upper) in game.slow_levels else 400 if game.as_round else 6000
    seated = ("upper", *["lower"] * (game.seats - 1))
    players = {"upper": at_strength(game, upper), "lower": at_strength(game, lower)}
    match = ArenaMatch(game.name, seated, games, SEED, game.with_defaults({}))
    tally = play(match, range(games), players)
    share = min(SUREST, (tally.wins[0] + tally.ties / game.seats) / games)
    print(f"{game.name}: {upper} takes {share:.1%} of {games:,} games against {lower}", flush=True)
    return max(1, TENFOLD * log10(share * (game.seats - 1) / (1 - share)))


def fit(game: AnyGame) -> dict[str, int]:
    rungs = sorted({*RUNGS.get(game.name, (0.0, 1.0)), *game.strengths.values()})
    gaps = (gap(game, lower, upper) for lower, upper in pairwise(rungs))
    raw = dict(zip(rungs, accumulate(gaps, initial=0.0), strict=True))
    rated, middle = computers(game.name), raw[game.strengths[Level.NORMAL]]

    def scaled(height: float) -> int:
        level = Level.HARD if height > middle else Level.EASY
        part = (height - middle) / (raw[game.strengths[level]] - middle)
        normal = rated[Level.NORMAL].points
        return round(normal + part * (rated[level].points - normal))

    return {str(rung): scaled(height) for rung, height in raw.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games", nargs="*", metavar="GAME", help="all of them, if none is named")
    able = [name for name, game in GAMES.items() if game.strengths]
    names = parser.parse_args().games or able
    if unknown := set(names) - set(able):
        parser.error(f"no game with strengths: {', '.join(unknown)}")
    fitted = json.loads(FITTED.read_text(encoding="utf-8"))
    fitted |= {name: fit(GAMES[name]) for name in names}
    FITTED.write_text(json.dumps(fitted, indent=2) + "\n", encoding="utf-8")
    print(FITTED.read_text(encoding="utf-8"))


if __name__ == "__main__":
    main()
