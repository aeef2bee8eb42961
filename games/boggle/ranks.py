"""A score as a share of its board's common-word points, by which boards can be compared."""

from bisect import bisect_right
from collections.abc import Iterable
from functools import lru_cache
from math import ceil
from typing import NamedTuple

from games.boggle.board import Board, points
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on

PERCENTS = (0, 3, 6, 10, 14, 19, 26, 35, 50, 70)
"""Each rank begins here. The first few are a word or two apart, to be within a beginner's reach."""


class Standing(NamedTuple):
    rank: int
    percent: int
    to_next: int | None
    """So many more points would earn the next rank, if there is one."""


@lru_cache(256)
def common_points(board: Board, language: str) -> int:
    return max(1, sum(map(points, filter(builtin(language).is_common, words_on(board, language)))))


def share(score: int, board: Board, language: str) -> float:
    """Rare words count in the score, but the share stops at the whole."""
    return min(1, score / common_points(board, language))


def standing(words: Iterable[str], board: Board, language: str) -> Standing:
    """Rank a sheet by what its words are worth before any are cancelled or doubled."""
    score, whole = sum(map(points, words)), common_points(board, language)
    percent = min(100, 100 * score // whole)
    rank = bisect_right(PERCENTS, percent) - 1
    if rank + 1 == len(PERCENTS):
        return Standing(rank, percent, None)
    return Standing(rank, percent, ceil(PERCENTS[rank + 1] * whole / 100) - score)
