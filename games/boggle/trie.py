"""Words as a tree of tiles, in the form that the solver walks.

`node[0]` is a label: a mark, which is NO_WORD unless a word ends here, and then the tiles that
can come next. The tile at `label[i]` leads to `node[i]`. Plain tuples with shared labels take
less than half the memory of a dict per node.
"""

import sys
from bisect import bisect_left
from collections.abc import Iterable
from typing import Any

from games.boggle.board import to_tiles

Node = tuple[Any, ...] | dict[int, Any]

NO_WORD = "-"
_WORD = "+"


def read(lines: Iterable[str]) -> Node:
    """A prebuilt trie: each line has a label and its children's line numbers; the root is last."""
    nodes: list[Node] = []
    node_at = nodes.__getitem__
    for line in lines:
        label, *children = line.split()
        nodes.append((sys.intern(label), *map(node_at, map(int, children))))
    return nodes[-1]


def from_words(words: Iterable[str]) -> Node:
    """A trie of lower-case words, ready at once because it grows only where it is walked."""
    return _LazyNode(sorted(map(to_tiles, words)), "")


def mark_of(root: Node, word: str) -> str:
    if not word.isalpha() or not word.islower():
        return NO_WORD
    node = root
    for tile in to_tiles(word):
        if tile not in node[0]:
            return NO_WORD
        node = node[node[0].index(tile)]
    mark: str = node[0][0]
    return mark


class _LazyNode(dict[int, Any]):
    __slots__ = ("_prefix", "_words")

    def __init__(self, words: list[str], prefix: str) -> None:
        """`words` are those that start with `prefix`, sorted."""
        self._words, self._prefix = words, prefix
        at = bisect_left(words, prefix + "A")
        label = _WORD if at else NO_WORD
        while at < len(words):
            tile = words[at][len(prefix)]
            label += tile
            at = bisect_left(words, prefix + tile + "~", at)
        self[0] = label

    def __missing__(self, index: int) -> "_LazyNode":
        words, prefix = self._words, self._prefix + self[0][index]
        below = words[bisect_left(words, prefix) : bisect_left(words, prefix + "~")]
        child = self[index] = _LazyNode(below, prefix)
        return child
