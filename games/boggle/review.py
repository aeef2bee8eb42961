"""Every familiar word on a board, with who found it, where it lies and what it means."""

from collections import defaultdict
from typing import NamedTuple

from games.boggle import rules
from games.boggle.board import Board, points, to_tiles
from games.boggle.definitions import define
from games.boggle.dictionary import builtin
from games.boggle.languages import ENGLISH
from games.boggle.rules import State
from games.boggle.solver import words_on


class Word(NamedTuple):
    spelling: str
    points: int
    finders: tuple[int, ...]
    cancelled: bool
    doubled: bool
    path: tuple[int, ...]
    """Places, counted row by row."""
    definition: str | None


class Haul(NamedTuple):
    words: int
    points: int


class Review(NamedTuple):
    board: Board
    words: tuple[Word, ...]
    """The familiar ones that may be printed, best first."""
    familiar: Haul
    """All that are familiar, printed or not."""
    rare: Haul
    own_familiar: Haul | None
    """What the seat found, and scored for it. None if it took no part."""
    own_rare: Haul
    own_doubled: Haul
    """What nobody else found under party rules, and the points that this added."""


def review(state: State, seat: int) -> Review:
    dictionary, worth = builtin(state.language), rules.worth(state)
    on_board, sheet = words_on(state.board, state.language), rules.sheet_of(state, seat)
    familiar, own = set(filter(dictionary.is_familiar, on_board)), set(sheet.words)
    finders = defaultdict(list)
    for at, each in enumerate(state.sheets):
        for word in each.words:
            finders[word].append(at)
    words = (
        Word(
            spelling=dictionary.spelling(word),
            points=points(word) * (1 + (word in worth.doubled)),
            finders=tuple(finders[word]),
            cancelled=word in worth.cancelled,
            doubled=word in worth.doubled,
            path=path_of(word, state.board),
            definition=define(word) if state.language == ENGLISH else None,
        )
        for word in sorted(familiar, key=lambda word: (-len(word), word))
        if dictionary.is_sayable(word)
    )
    return Review(
        board=state.board,
        words=tuple(words),
        familiar=_haul(familiar),
        rare=_haul(set(on_board) - familiar),
        own_familiar=_haul(own & familiar, worth.cancelled) if sheet.joined else None,
        own_rare=_haul(own - familiar, worth.cancelled),
        own_doubled=_haul(own & worth.doubled),
    )


def _haul(words: set[str], cancelled: frozenset[str] = frozenset()) -> Haul:
    return Haul(len(words), sum(map(points, words - cancelled)))


def path_of(word: str, board: Board) -> tuple[int, ...]:
    """Of the ways to trace a word that is on the board, one with the fewest diagonal steps."""
    tiles, width = "".join(board), len(board[0])

    def reach(one: int, other: int) -> int:
        """The square of the distance: 1 along a side, 2 across a corner."""
        return (one // width - other // width) ** 2 + (one % width - other % width) ** 2

    paths: list[tuple[int, ...]] = [()]
    for wanted in to_tiles(word):
        places = [place for place, tile in enumerate(tiles) if tile == wanted]
        paths = [
            (*path, place)
            for path in paths
            for place in places
            if not path or (place not in path and reach(path[-1], place) <= 2)
        ]
    return min(paths, key=lambda path: sum(map(reach, path, path[1:])))
