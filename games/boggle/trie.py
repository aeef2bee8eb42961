"""Words as a tree of tiles, in the form that the solver walks.

A node is its label followed by its children, in the order of their tiles. The label is one
integer: a mark in the lowest bits, which is 0 unless a word ends here, then a bit for each tile
that can come next, then the accents of the word that ends here. A child's index is the number of
tile bits below its own, plus one.
"""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from functools import lru_cache
from string import ascii_lowercase
from typing import Any

from msgspec import Struct

from games.boggle.board import to_tiles
from games.boggle.languages import ENYE

Node = Sequence[Any]

MARK_BITS = 0b111
_PLUS_ONE = 0b1000
"""This bit is set in every label, so that counting bits gives a child's index directly."""
_TILES = "Q" + ascii_lowercase + ENYE
TILE_BIT = {tile: _PLUS_ONE << at for at, tile in enumerate(_TILES, start=1)}
INDEX_BITS = {tile: bit - _PLUS_ONE for tile, bit in TILE_BIT.items()}
ACCENTS_SHIFT = max(TILE_BIT.values()).bit_length()

_AFTER_TILES = chr(ord(max(_TILES)) + 1)
_FEW_WORDS = 6


def label_for(mark: int, tiles: Iterable[str], accents: int = 0) -> int:
    return mark | _PLUS_ONE | sum(map(TILE_BIT.__getitem__, tiles)) | accents << ACCENTS_SHIFT


def mark_of(root: Node, word: str) -> int:
    """Return the word's mark, or 0 if it is not one of the trie's words."""
    return label_of(root, word) & MARK_BITS


def label_of(root: Node, word: str) -> int:
    """Return the label of the node that the word leads to, or 0."""
    if not word.islower():
        return 0
    node = root
    for tile in to_tiles(word):
        if not node[0] & TILE_BIT.get(tile, 0):
            return 0
        node = node[(node[0] & INDEX_BITS[tile]).bit_count()]
    label: int = node[0]
    return label


def read(lines: Iterator[str]) -> Node:
    """Read a prebuilt trie, whose labels and nodes are numbered in order.

    The root is last. The first line holds the labels. Each later line holds a size and then the
    parts, by number, of many nodes of that size, so that they are built in bulk.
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
    """Make a trie of plain words. It is ready at once, as it grows only where it is walked."""
    return _grown(sorted(map(to_tiles, words)), 0)


def _grown(words: list[str], depth: int) -> Node:
    """Return the node for sorted words that share their first `depth` tiles."""
    prefix = words[0][:depth] if words else ""
    start = bisect_right(words, prefix)
    node: list[Any] = [_PLUS_ONE | (start > 0)]
    while start < len(words):
        tile = words[start][depth]
        end = bisect_right(words, prefix + tile + _AFTER_TILES, start)
        node[0] |= TILE_BIT[tile]
        node.append(_Bud(node, len(node), words[start:end], depth + 1))
        start = end
    return node


class _Bud(Struct):
    """A bud stands in for a node until it is first read, and then puts the real one in place."""

    parent: list[Any]
    place: int
    words: list[str]
    depth: int

    def __getitem__(self, index: int) -> Any:
        if self.parent[self.place] is self:
            self.parent[self.place] = self._node()
        return self.parent[self.place][index]

    def _node(self) -> Node:
        if len(self.words) > _FEW_WORDS:
            return _grown(self.words, self.depth)
        return _twig(*[word[self.depth :] for word in self.words])


@lru_cache(maxsize=50_000)
def _twig(*endings: str) -> Node:
    """Many stems have the same few endings, such as -ed, -ing and -s, and can share a node."""
    return _grown(list(endings), 0)
