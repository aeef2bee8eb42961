"""The shipped puzzles, made by tools/puzzles. They are read when one is first asked for."""

import csv
from collections.abc import Container
from functools import cache
from hashlib import sha256
from pathlib import Path
from random import Random
from typing import NamedTuple

from games.chinese_poker.endings import Ending
from games.chinese_poker.themes import Theme

FILE = Path(__file__).with_name("puzzles.tsv")
COLUMNS = (*Ending._fields, "rating", "themes", "day")
LESSONS = 100
"""The file begins with this many that are small and have one idea each."""
CYCLE = 104 * 7
"""The puzzles of the day come round again after this many days."""
_PAST_LESSONS = 1100
_NEAREST = 12
"""The choice is among this many, so that two people of one rating get different puzzles."""


class Puzzle(NamedTuple):
    ending: Ending
    rating: int
    themes: tuple[Theme, ...]
    """The first move's theme comes first."""
    day: int | None = None
    """A puzzle with a place in the cycle of days is kept for that day."""


def identity(ending: Ending, day: int | None = None) -> int:
    """Name a position, or its use on one day, whatever its place in the file."""
    written = "/".join(map(str, (*ending, "" if day is None else day)))
    return int.from_bytes(sha256(written.encode()).digest()[:7])


@cache
def shipped() -> dict[int, Puzzle]:
    """Return the puzzles by their identities, in the file's order."""
    with FILE.open(encoding="utf-8", newline="") as file:
        puzzles = map(_read, csv.DictReader(file, delimiter="\t"))
        return {identity(puzzle.ending): puzzle for puzzle in puzzles}


def _read(row: dict[str, str]) -> Puzzle:
    ending = Ending(row["you"], row["next"], row["last"], row["to_beat"], int(row["passes"]))
    themes = tuple(map(Theme, row["themes"].split()))
    return Puzzle(ending, int(row["rating"]), themes, int(row["day"]) if row["day"] else None)


def of_day(day: int) -> Puzzle:
    """Return the puzzle of a day, counted from 1970."""
    return next(puzzle for puzzle in shipped().values() if puzzle.day == day % CYCLE)


def next_for(rating: float, seen: Container[int], rng: Random) -> Puzzle:
    """Choose a beginner's next lesson, or else an unseen puzzle near a rating, if any is left."""
    free = {key: each for key, each in shipped().items() if each.day is None}
    unseen = [each for key, each in free.items() if key not in seen]
    if len(free) - len(unseen) < len(Theme) and rating < _PAST_LESSONS:
        return unseen[0]
    nearest = sorted(unseen or free.values(), key=lambda puzzle: abs(puzzle.rating - rating))
    return rng.choice(nearest[:_NEAREST])
