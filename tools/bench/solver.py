"""The Boggle solver beside pyggle, on the same boards and the same words, in CPU time."""

import argparse
import gc
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from random import Random
from time import process_time, sleep

import psutil
import pyggle

from games.boggle import dice, trie
from games.boggle.board import Board, to_letters
from games.boggle.dictionary import builtin
from games.boggle.solver import solve

GAMENIGHT = Path(sys.executable).with_name("gamenight")
BATCH = 100
"""The solvers take turns at this many boards, so that a busy machine slows them alike."""


def all_words(node: trie.Node, prefix: str = "") -> Iterator[str]:
    if node[0] & trie.MARK_BITS:
        yield to_letters(prefix).lower()
    tiles = (tile for tile, bit in trie.TILE_BIT.items() if node[0] & bit)
    for index, tile in enumerate(tiles, start=1):
        yield from all_words(node[index], prefix + tile)


def timed_load(name: str, load: Callable[[], object]) -> float:
    memory, started = psutil.Process().memory_info().rss, process_time()
    load()
    seconds, added = process_time() - started, psutil.Process().memory_info().rss - memory
    print(f"{name} loads in {seconds:.2f} s and adds {added / 1e6:.0f} MB")
    return seconds


class Pyggle:
    """One trie for all boards: pyggle's own functions would build it again for each."""

    def load(self, words: list[str]) -> None:
        self._boggle = pyggle.Boggle([[]], words, official=True)

    def solve(self, board: Board) -> set[str]:
        self._boggle.board = [list(row) for row in board]
        return set(self._boggle.solve())


def command(*options: str) -> subprocess.Popen[bytes]:
    arguments = [str(GAMENIGHT), "solve", "-", *options]
    return subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.DEVNULL)


def feed(process: subprocess.Popen[bytes], boards: list[Board]) -> None:
    """Give the command a batch, and wait until it has gone back to sleep."""
    assert process.stdin
    process.stdin.write("".join("/".join(board) + "\n" for board in boards).encode())
    process.stdin.flush()
    while psutil.Process(process.pid).status() != psutil.STATUS_SLEEPING:
        assert process.poll() is None, "the command failed"
        sleep(0.005)


def cpu_seconds_in_all(process: subprocess.Popen[bytes]) -> float:
    """From the command's start to its exit."""
    before = psutil.Process().cpu_times()
    process.communicate()
    assert process.returncode == 0, "the command failed"
    after = psutil.Process().cpu_times()
    spent = after.children_user + after.children_system
    return float(spent - before.children_user - before.children_system)


def race(boards: list[Board], rival: Pyggle, word_list: Path) -> dict[str, float]:
    root = builtin().root
    solvers = {"pyggle": rival.solve, "solve()": lambda board: solve(board, root)}
    commands = {
        "solve - --json": command("--json"),
        "solve -": command(),
        "solve - --json --words": command("--json", "--words", str(word_list)),
    }
    seconds = dict.fromkeys(solvers, 0.0)
    for at in range(0, len(boards), BATCH):
        batch = boards[at : at + BATCH]
        for name, solver in solvers.items():
            started = process_time()
            for board in batch:
                solver(board)
            seconds[name] += process_time() - started
        for process in commands.values():
            feed(process, batch)
    return seconds | {name: cpu_seconds_in_all(process) for name, process in commands.items()}


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--boards", type=int, default=10_000)
    rng = Random(1)
    boards = [dice.shake(4, rng) for _ in range(parser.parse_args().boards)]

    timed_load("The dictionary", builtin)
    words, rival = list(all_words(builtin().root)), Pyggle()
    rival_load = timed_load("pyggle", lambda: rival.load(words))
    gc.freeze()  # Or collections would spend everyone's time on pyggle's trie.
    # pyggle finds no word through the Qu tile.
    for board in (board for board in boards[:BATCH] if "q" not in "".join(board)):
        assert rival.solve(board) == solve(board, builtin().root), f"they disagree on {board}"

    with tempfile.TemporaryDirectory() as folder:
        word_list = Path(folder, "words.txt")
        word_list.write_text("\n".join(words), encoding="ascii")
        seconds = race(boards, rival, word_list)
    print(f"{len(boards):,} boards, {len(words):,} words; a command's time is from start to exit")
    print(f"{'':<24}boards/s  x pyggle  x pyggle with its load")
    for name, spent in seconds.items():
        ratio, with_load = seconds["pyggle"] / spent, (seconds["pyggle"] + rival_load) / spent
        is_command = name.startswith("solve -")
        row = f"{name:<24}{len(boards) / spent:>8,.0f}{ratio:>10.1f}"
        print(f"{row}{with_load:>10.1f}" if is_command else row)


if __name__ == "__main__":
    main()
