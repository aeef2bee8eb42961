"""Every familiar word on a board, with who found it, where it lies and what it means."""

from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

from games.boggle import rules
from games.boggle.board import Board, points, to_tiles
from games.boggle.definitions import define
from games.boggle.dictionary import builtin
from games.boggle.habits import Habit, habit
from games.boggle.languages import ENGLISH
from games.boggle.ranks import Standing, standing
from games.boggle.rules import State
from games.boggle.solver import words_on


class Word(NamedTuple):
    spelling: str
    points: int
    finders: tuple[int, ...]
    cancelled: bool
    doubled: bool
    path: tuple[int, ...]
    """The path lists the places of the word's tiles, which are numbered row by row."""
    definition: str | None


class Haul(NamedTuple):
    words: int
    points: int


class Review(NamedTuple):
    board: Board
    words: tuple[Word, ...]
    """These are the familiar words that may be printed, best first."""
    familiar: Haul
    """This counts all the familiar words, whether or not they may be printed."""
    rare: Haul
    own_familiar: Haul | None
    """This counts the familiar words that the seat found. It is None if the seat took no part."""
    own_rare: Haul
    own_doubled: Haul
    """Under party rules, this counts the words that only the seat found, and their bonus."""
    standing: Standing | None = None
    habit: Habit | None = None


def review(state: State, seat: int, earlier: Sequence[tuple[State, int]] = ()) -> Review:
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
            points=2 * points(word) if word in worth.doubled else points(word),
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
        standing=standing(own, state.board, state.language) if sheet.joined else None,
        habit=habit([(state, seat), *earlier]),
    )


def _haul(words: set[str], cancelled: frozenset[str] = frozenset()) -> Haul:
    return Haul(len(words), sum(map(points, words - cancelled)))


def path_of(word: str, board: Board) -> tuple[int, ...]:
    """Trace a word that is on the board, with as few diagonal steps as possible."""
    tiles, width = "".join(board), len(board[0])

    def reach(one: int, other: int) -> int:
        """Return the square of the distance: 1 along a side, 2 across a corner."""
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
