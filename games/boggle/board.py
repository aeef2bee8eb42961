"""A board of tiles, and what a word is worth."""

Board = tuple[str, ...]
"""A board has one lower-case string for each row. The letter `q` is the Qu tile."""

SHORTEST_WORD = 3
_POINTS_BY_LENGTH = {0: 0, 1: 0, 2: 0, 3: 1, 4: 1, 5: 2, 6: 3, 7: 5}
_LONG_WORD_POINTS = 11


def points(word: str) -> int:
    return _POINTS_BY_LENGTH.get(len(word), _LONG_WORD_POINTS)


def shortest_word(board: Board) -> int:
    """Return the fewest letters that count in a round on this board."""
    return 4 if len(board) == len(board[0]) == 5 else SHORTEST_WORD


def to_tiles(letters: str) -> str:
    """Spell letters with one character for each tile.

    A q with no u after it becomes `Q`, which no board holds.
    """
    return letters.replace("q", "Q").replace("Qu", "q")


def to_letters(tiles: str) -> str:
    return tiles.replace("q", "qu")
