"""Play `hard` against two copies of the `hard` in another checkout, and save the games.

python -m tools.training.poker_checks.match CHECKOUT GAMES_FILE
"""

import argparse
import os
import pickle
import sys
from functools import partial
from pathlib import Path
from random import Random
from statistics import mean
from subprocess import PIPE, Popen
from time import process_time

import msgspec

from bot.cli.arena.players import Player
from games.chinese_poker import rules
from games.chinese_poker.computer import choose
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import View
from games.core import Level
from tools.training.poker_checks import games

GAMES_PER_REPORT = 300


def hard_in(worker: Popen[bytes]) -> Player:
    """A pickle names its function, so the other checkout's worker runs its own `choose`."""

    def move(view: View, rng: Random) -> Play:
        if len(moves := rules.legal_moves(view)) == 1:
            return moves[0]
        assert worker.stdin
        assert worker.stdout
        pickle.dump(partial(choose, view, Level.HARD, Random(rng.getrandbits(64))), worker.stdin)
        worker.stdin.flush()
        chosen: Play = pickle.load(worker.stdout)
        return chosen

    return move


def timed_hard(seconds: list[float]) -> Player:
    def move(view: View, rng: Random) -> Play:
        started = process_time()
        chosen = choose(view, Level.HARD, rng)
        seconds.append(process_time() - started)
        return chosen

    return move


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("checkout", type=Path)
    parser.add_argument("games_file", type=Path)
    parser.add_argument("--games", type=int, default=6000)
    parser.add_argument("--seed", type=int, default=2026)
    args = parser.parse_args()
    command = (sys.executable, "-P", "-m", "bot.tables.worker")
    env = os.environ | {"PYTHONPATH": str(args.checkout.resolve())}
    seconds: list[float] = []
    wins = 0
    with Popen(command, stdin=PIPE, stdout=PIPE, env=env) as rival, args.games_file.open("wb") as f:
        players = [timed_hard(seconds), hard_in(rival), hard_in(rival)]
        for count in range(1, args.games + 1):
            game = games.play(players, count - 1, args.seed)
            f.write(msgspec.json.encode(game) + b"\n")
            wins += rules.winners(game.state) == (game.seat,)
            if count % GAMES_PER_REPORT == 0 or count == args.games:
                times = f"{1000 * mean(seconds):.1f} ms a move, at most {1000 * max(seconds):.0f}"
                print(f"{wins} of {count} games won ({wins / count:.1%}), {times}", flush=True)


if __name__ == "__main__":
    main()
