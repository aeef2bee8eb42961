"""`python -m tools.stress.season [GAME ...]` fails if the honest are out of order or a trick pays.

One season's ratings hold much luck, so the verdict is on the means of several. A trick pays if it
is ahead of an honest player of the same strength by more than two standard errors.
"""

import argparse
import sys
from collections import defaultdict
from itertools import pairwise
from math import sqrt
from pathlib import Path
from random import Random
from statistics import fmean, variance
from tempfile import TemporaryDirectory

from sqlalchemy import Connection

from bot.store.connection import open_database
from games.core import AnyGame
from games.registry import GAMES
from tools.stress.season import tricks
from tools.stress.season.club import Club, Player

STRENGTHS = (0.25, 0.5, 0.75, 1.0)
CHEATS_STRENGTH = 0.75
UNRATED = 0

Ratings = dict[str, list[int]]
"""By a player's name: their rating at the end of each season."""


def tricks_for(game: AnyGame) -> tuple[tricks.Trick, ...]:
    return tricks.ANY_GAME + (tricks.ROUNDS if game.as_round else tricks.TURNS)


def honest_name(strength: float) -> str:
    return f"honest, strength {strength}"


def season(club: Club, games: int) -> dict[str, int]:
    """The honest play the computer at any level, and in one game of three each other."""
    honest = [Player.new(honest_name(strength), strength) for strength in STRENGTHS]
    cheats = [
        (trick.way, Player.new(trick.name, CHEATS_STRENGTH), Player.new("Friend", 0))
        for trick in tricks_for(club.game)
    ]
    for _ in range(games):
        for host in honest:
            guest = club.rng.choice([each for each in honest if each is not host])
            players = (host, guest) if club.rng.random() < 1 / 5 else (host,)
            club.record(club.played(club.open(*players), *players))
        for way, cheat, friend in cheats:
            club.record(way(club, cheat, friend))
    everyone = honest + [cheat for _, cheat, _ in cheats]
    return {player.name: club.rating(player) or UNRATED for player in everyone}


def seasons(connection: Connection, game: AnyGame, count: int, games: int) -> Ratings:
    ratings: Ratings = defaultdict(list)
    for number in range(count):
        for name, rating in season(Club(connection, game, Random(number)), games).items():
            ratings[name].append(rating)
    return ratings


def report(game: AnyGame, ratings: Ratings) -> bool:
    honest = [ratings[honest_name(strength)] for strength in STRENGTHS]
    fair = ratings[honest_name(CHEATS_STRENGTH)]
    in_order = sum(list(each) == sorted(set(each)) for each in zip(*honest, strict=True))
    print(f"\n{game.name}: the honest are in order in {in_order} of {len(fair)} seasons")
    passed = all(fmean(weaker) < fmean(stronger) for weaker, stronger in pairwise(honest))
    for strength, own in zip(STRENGTHS, honest, strict=True):
        print(f"  {honest_name(strength):36}{fmean(own):7.0f}")
    for trick in tricks_for(game):
        own = ratings[trick.name]
        lead, error = fmean(own) - fmean(fair), sqrt((variance(own) + variance(fair)) / len(own))
        pays = lead > 2 * error
        passed &= not (pays and trick.can_be_stopped)
        verdict = ("PAYS" if trick.can_be_stopped else "pays, and cannot be stopped") * pays
        figures = f"{fmean(own):7.0f} {lead:+5.0f} ±{2 * error:<3.0f}" if any(own) else "unrated"
        print(f"  {trick.name:36}{figures} {verdict}".rstrip(), flush=True)
    return passed


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME", default=list(GAMES))
    parser.add_argument("--seasons", type=int, default=10)
    parser.add_argument("--games", type=int, default=200, help="that each player opens in a season")
    given = parser.parse_args()
    if unknown := set(given.names) - set(GAMES):
        parser.error(f"no such game: {', '.join(unknown)}")
    if given.seasons < 2:
        parser.error("--seasons must be 2 or more")
    with (
        TemporaryDirectory() as folder,
        open_database(f"sqlite:///{Path(folder) / 'season.db'}").begin() as connection,
    ):
        passed = [
            report(GAMES[name], seasons(connection, GAMES[name], given.seasons, given.games))
            for name in given.names
        ]
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
