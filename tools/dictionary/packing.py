"""Words as the text that `games.boggle.trie.read` takes."""

from bisect import bisect_left
from collections.abc import Iterator, Mapping
from itertools import groupby
from typing import NamedTuple

from games.boggle.accents import accents_of
from games.boggle.board import to_tiles
from games.boggle.dictionary import Tier
from games.boggle.trie import label_for

NODES_A_LINE = 1_000
"""A line is read in one step, during which no other thread runs."""


class Entry(NamedTuple):
    spelling: str
    tier: Tier


class _Branch(NamedTuple):
    """A trie node. Sorting puts children before parents, and nodes of one size together."""

    height: int
    size: int
    label: int
    children: tuple[int, ...]


def packed(entries: Mapping[str, Entry]) -> str:
    """Pack entries, which are keyed by their plain letters, into the text of a trie."""
    return "\n".join(_lines(_branches(entries))) + "\n"


def _branches(entries: Mapping[str, Entry]) -> list[_Branch]:
    """Return the distinct nodes of the trie, which name their children by place in this list."""
    by_tiles = {to_tiles(word): entry for word, entry in entries.items()}
    words = sorted(by_tiles)
    places: dict[_Branch, int] = {}

    def grow(prefix: str, start: int, end: int) -> tuple[int, int]:
        """Return the place and height of the node for words[start:end], which start with the
        prefix.
        """
        spelling, mark = by_tiles.get(prefix, ("", 0))
        start += bool(mark)
        tiles, children, height = "", [], 0
        while start < end:
            tile = words[start][len(prefix)]
            stop = bisect_left(words, prefix + chr(ord(tile) + 1), start, end)
            child, below = grow(prefix + tile, start, stop)
            tiles, height, start = tiles + tile, max(height, below + 1), stop
            children.append(child)
        label = label_for(mark, tiles, accents_of(spelling))
        branch = _Branch(height, 1 + len(children), label, tuple(children))
        return places.setdefault(branch, len(places)), height

    grow("", 0, len(words))
    return list(places)


def _lines(nodes: list[_Branch]) -> Iterator[str]:
    labels = {label: at for at, label in enumerate(sorted({node.label for node in nodes}))}
    order = sorted(range(len(nodes)), key=nodes.__getitem__)
    numbers = {place: number for number, place in enumerate(order, start=len(labels))}
    yield " ".join(map(str, labels))
    for size, alike in groupby(map(nodes.__getitem__, order), key=lambda node: node.size):
        rows = [(labels[node.label], *map(numbers.get, node.children)) for node in alike]
        for start in range(0, len(rows), NODES_A_LINE):
            parts = (part for row in rows[start : start + NODES_A_LINE] for part in row)
            yield " ".join(map(str, (size, *parts)))
