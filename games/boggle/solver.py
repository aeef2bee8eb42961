"""Every word on a board."""

from functools import lru_cache

from games.boggle.board import SHORTEST_WORD, Board, shortest_word, to_letters
from games.boggle.dictionary import builtin
from games.boggle.trie import NO_WORD, Node


@lru_cache(maxsize=128)
def words_on(board: Board) -> frozenset[str]:
    """The words that score in a round on this board."""
    return solve(board, builtin().root, shortest_word(board))


def solve(board: Board, root: Node, shortest: int = SHORTEST_WORD) -> frozenset[str]:
    tiles = "".join(board)
    cells = [(tile, 1 << at, []) for at, tile in enumerate(tiles)]
    for cell, around in zip(cells, _neighbours(len(board), len(board[0]))):
        cell[2].extend([cells[a] for a in around])
    found = set()

    def walk(node, steps, used, path):
        label = node[0]
        if label[0] != NO_WORD:
            found.add(path)
        for tile, bit, onward in steps:
            if tile in label and not used & bit:
                walk(node[label.index(tile)], onward, used | bit, path + tile)

    walk(root, cells, 0, "")
    return frozenset(word for word in map(to_letters, found) if len(word) >= shortest)


@lru_cache(maxsize=8)
def _neighbours(height: int, width: int) -> list[list[int]]:
    return [
        [
            y * width + x
            for y in range(max(row - 1, 0), min(row + 2, height))
            for x in range(max(column - 1, 0), min(column + 2, width))
            if (y, x) != (row, column)
        ]
        for row in range(height)
        for column in range(width)
    ]
