"""Words as a tree of tiles, in the form that the solver walks.

A node is its label followed by its children, in the order of their tiles. The label is one
integer: a mark in the lowest bits, which is 0 unless a word ends here, then a bit for each tile
that can come next. A child's index is the number of tile bits below its own, plus one.
"""

from bisect import bisect_left
from collections.abc import Iterable, Iterator
from string import ascii_lowercase
from typing import Any

from games.boggle.board import to_tiles

Node = tuple[Any, ...] | dict[int, Any]

MARK_BITS = 0b111
_PLUS_ONE = 0b1000
"""Set in every label, so that counting bits gives a child's index with no addition."""
TILE_BIT = {tile: _PLUS_ONE << at for at, tile in enumerate("Q" + ascii_lowercase, start=1)}
INDEX_BITS = {tile: bit - _PLUS_ONE for tile, bit in TILE_BIT.items()}

_BEFORE_TILES, _AFTER_TILES = "!", "~"


def label_for(mark: int, tiles: Iterable[str]) -> int:
    return mark | _PLUS_ONE | sum(map(TILE_BIT.__getitem__, tiles))


def mark_of(root: Node, word: str) -> int:
    """The word's mark; 0 for anything that is not one of the trie's words."""
    if not word.islower():
        return 0
    node = root
    for tile in to_tiles(word):
        if not node[0] & TILE_BIT.get(tile, 0):
            return 0
        node = node[(node[0] & INDEX_BITS[tile]).bit_count()]
    label: int = node[0]
    return label & MARK_BITS


def read(lines: Iterator[str]) -> Node:
    """A prebuilt trie, in which labels and nodes are numbered as they come. The root is last.

    The first line holds the labels. Each later line holds a size and then the parts, by number,
    of many nodes of that size, so that they are built in bulk.
    """
    numbered: list[Any] = list(map(int, next(lines).split()))
    for line in lines:
        numbers = map(int, line.split())
        size = next(numbers)
        parts = map(numbered.__getitem__, numbers)
        numbered += zip(*[parts] * size, strict=True)
    root: Node = numbered[-1]
    return root


def from_words(words: Iterable[str]) -> Node:
    """A trie of words in a to z, ready at once because it grows only where it is walked."""
    return _LazyNode(sorted(map(to_tiles, words)), "")


class _LazyNode(dict[int, Any]):
    __slots__ = ("_prefix", "_tiles", "_words")

    def __init__(self, words: list[str], prefix: str) -> None:
        """`words` are those that start with `prefix`, sorted."""
        at = bisect_left(words, prefix + _BEFORE_TILES)
        is_word, tiles = at > 0, ""
        while at < len(words):
            tiles += words[at][len(prefix)]
            at = bisect_left(words, prefix + tiles[-1] + _AFTER_TILES, at)
        self._words, self._prefix, self._tiles = words, prefix, tiles
        self[0] = label_for(is_word, tiles)

    def __missing__(self, index: int) -> "_LazyNode":
        words, prefix = self._words, self._prefix + self._tiles[index - 1]
        below = words[bisect_left(words, prefix) : bisect_left(words, prefix + _AFTER_TILES)]
        child = self[index] = _LazyNode(below, prefix)
        return child
