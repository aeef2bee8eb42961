"""Play `hard`, and the `hard` of other checkouts, against the field on the same deals.

python -m tools.training.poker_checks.match GAMES_FILE [CHECKOUT ...]

This checkout's games are saved. The figures so far are printed after every round.
"""

import argparse
import os
import pickle
import sys
from collections import defaultdict
from contextlib import ExitStack
from itertools import chain
from operator import sub
from pathlib import Path
from random import Random
from statistics import mean, stdev
from subprocess import PIPE, Popen

import msgspec

from bot.cli.arena.poker_field import HELD_OUT, PLAYERS
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import SEATS, View
from tools.training.poker_checks import games, timed_hard

DEALS_PER_ROUND = dict.fromkeys(PLAYERS, 2) | dict.fromkeys(HELD_OUT, 4) | {"sampler": 20}


class Hard:
    """One checkout's `hard` player, in a process of its own."""

    def __init__(self, checkout: Path, stack: ExitStack) -> None:
        command = (sys.executable, "-P", timed_hard.__file__)
        env = os.environ | {"PYTHONPATH": str(checkout.resolve())}
        self._process = stack.enter_context(Popen(command, stdin=PIPE, stdout=PIPE, env=env))
        self.name = checkout.resolve().name
        self.seconds: list[float] = []
        self.shares: defaultdict[str, list[float]] = defaultdict(list)
        """This holds the share of each deal's three games that were won, by opponent and deal."""

    def play(self, opponent: str, deals: range, seed: int) -> list[games.Played]:
        played = games.play(self._moves, games.named(opponent), deals, f"{seed} {opponent}")
        won = [game.is_won for game in played]
        self.shares[opponent] += (mean(won[at : at + SEATS]) for at in range(0, len(won), SEATS))
        return played

    def _moves(self, views: list[View], rng: Random) -> list[Play]:
        assert self._process.stdin
        assert self._process.stdout
        pickle.dump((views, Random(rng.getrandbits(64))), self._process.stdin)
        self._process.stdin.flush()
        moves, seconds = zip(*pickle.load(self._process.stdout), strict=True)
        self.seconds += seconds
        return list(moves)


def with_interval(shares: list[float]) -> str:
    """Give a mean with its 95% interval. A deal is one sample, as its games are related."""
    return f"{100 * mean(shares):5.1f} ±{196 * stdev(shares) / len(shares) ** 0.5:4.1f}"


def report(hards: list[Hard], opponents: list[str]) -> None:
    print("Against two of, games, % won by", *(hard.name for hard in hards), "and the first's lead")
    groups = {name: [name] for name in opponents}
    if set(HELD_OUT) <= set(opponents):
        groups |= {"held out": list(HELD_OUT), "all": opponents}
    for title, names in groups.items():
        ours, *others = ([*chain(*(hard.shares[name] for name in names))] for hard in hards)
        leads = (list(map(sub, ours, theirs)) for theirs in others)
        cells = map(with_interval, (ours, *others, *leads))
        print(f"{title:9} {SEATS * len(ours):5}", *cells, sep="   ")
    for hard in hards:
        usual, longest = 1000 * mean(hard.seconds), 1000 * max(hard.seconds)
        print(f"{hard.name}: {usual:.1f} ms a move, at most {longest:.0f}", flush=True)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("games_file", type=Path)
    parser.add_argument("checkouts", type=Path, nargs="*")
    parser.add_argument("--against", nargs="+", choices=PLAYERS, default=list(PLAYERS))
    parser.add_argument("--rounds", type=int, default=10)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    with ExitStack() as stack, args.games_file.open("wb") as file:
        ours, *others = (Hard(checkout, stack) for checkout in (Path(), *args.checkouts))
        for number in range(args.rounds):
            for opponent in args.against:
                count = DEALS_PER_ROUND[opponent]
                deals = range(number * count, (number + 1) * count)
                played = ours.play(opponent, deals, args.seed)
                file.write(msgspec.json.Encoder().encode_lines(played))
                for other in others:
                    other.play(opponent, deals, args.seed)
            report([ours, *others], args.against)


if __name__ == "__main__":
    main()
