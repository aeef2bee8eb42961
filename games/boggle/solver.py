"""Every word on a board."""

from functools import lru_cache

from msgspec import Struct

from games.boggle.board import SHORTEST_WORD, Board, shortest_word, to_letters
from games.boggle.dictionary import builtin
from games.boggle.languages import ENGLISH
from games.boggle.trie import INDEX_BITS, MARK_BITS, TILE_BIT, Node

LONG_PATH = 7
"""From this many letters, paths that differ only in the order of equal tiles are walked once."""
MOST_LONG_PATHS = 500_000


class TooManyPaths(Exception):
    """The board and the words repeat their letters so much that the search would not end."""


class _Cell(Struct):
    letters: str
    place_bit: int
    tile_bit: int
    index_bits: int
    around: list["_Cell"]
    tile_bits_around: int = 0


@lru_cache(maxsize=128)
def words_on(board: Board, language: str = ENGLISH) -> frozenset[str]:
    """Return the words that score in a round on this board, without their accents."""
    return solve(board, builtin(language).root, shortest_word(board))


def solve(board: Board, root: Node, shortest: int = SHORTEST_WORD) -> frozenset[str]:
    cells = _cells(board)
    found: set[str] = set()
    _extend("", 0, root, cells, found, set())
    for cell in cells:
        cell.around.clear()  # Leaves no cycles for the garbage collector.
    return frozenset([word for word in found if len(word) >= shortest])


def _extend(
    path: str,
    used: int,
    node: Node,
    cells: list[_Cell],
    found: set[str],
    long_paths: set[tuple[str, int, int]],
) -> None:
    """Find the words that go on from `path`, which covers the places `used`, into `cells`."""
    if len(path) >= LONG_PATH:
        if (path, used, id(cells)) in long_paths:
            return
        if len(long_paths) >= MOST_LONG_PATHS:
            raise TooManyPaths
        long_paths.add((path, used, id(cells)))
    label = node[0]
    for cell in cells:
        if label & cell.tile_bit and not used & cell.place_bit:
            child = node[(label & cell.index_bits).bit_count()]
            child_label = child[0]
            if child_label & MARK_BITS:
                found.add(path + cell.letters)
            # Looking one tile ahead spares the call for a dead end.
            if child_label & cell.tile_bits_around:
                longer = path + cell.letters
                _extend(longer, used | cell.place_bit, child, cell.around, found, long_paths)


def _cells(board: Board) -> list[_Cell]:
    cells = [
        _Cell(to_letters(tile), 1 << place, TILE_BIT[tile], INDEX_BITS[tile], [])
        for place, tile in enumerate("".join(board))
    ]
    for first, second in _touching(len(board), len(board[0])):
        one, other = cells[first], cells[second]
        one.around.append(other)
        other.around.append(one)
        one.tile_bits_around |= other.tile_bit
        other.tile_bits_around |= one.tile_bit
    return cells


@lru_cache(maxsize=8)
def _touching(height: int, width: int) -> list[tuple[int, int]]:
    """Return each pair of places that touch, counting places row by row."""
    return [
        (row * width + column, (row + down) * width + column + right)
        for row in range(height)
        for column in range(width)
        for down, right in ((0, 1), (1, -1), (1, 0), (1, 1))
        if row + down < height and 0 <= column + right < width
    ]
