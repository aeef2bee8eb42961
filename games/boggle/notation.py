"""A board written as text, in the ways people write one."""

import re
from math import isqrt
from typing import NamedTuple

from games.boggle.board import Board
from games.boggle.languages import ENGLISH
from games.boggle.typed import plain

MOST_TILES = 2_500
LONGEST_TEXT = 8 * MOST_TILES
_GAME_SIZES = (4, 5)
_BETWEEN_ROWS = re.compile(r"[/|;\n]")
_STRAY = re.compile(r"[^a-zñ\s,/|;]")
_QUOTES = "\"'“”‘’"
_EXAMPLE = "as in pers/latg/sine/ters"


class UnreadableBoard(Exception):
    """The text of this error says what is wrong, and how to write the board instead."""


class Reading(NamedTuple):
    board: Board
    assumed_one_row: bool = False
    """This is true if the text marked no rows and its tiles make no square."""


def read_board(text: str, language: str = ENGLISH) -> Reading:
    if len(text) > LONGEST_TEXT:
        raise UnreadableBoard(
            f"That is too long: a board is at most {MOST_TILES:,} tiles"
            f" and {LONGEST_TEXT:,} characters."
        )
    letters = plain(text.strip().strip(_QUOTES), language)
    if stray := _STRAY.search(letters):
        raise UnreadableBoard(f"{stray[0]!r} is not a tile. Use the letters a to z, {_EXAMPLE}.")
    rows, marked = _rows(letters)
    if not rows:
        raise UnreadableBoard(f"The board is empty. Give its rows, {_EXAMPLE}.")
    # Most often `qu` is one tile spelled out, but a Qu tile may also lie before a U.
    spellings = dict.fromkeys(
        tuple(_tiles(row, qu_is_one_tile=one) for row in rows) for one in (True, False)
    )
    fitting = [board for board in spellings if len(set(map(len, board))) == 1]
    if not fitting:
        lengths = ", ".join(str(len(row)) for row in next(iter(spellings))[:10])
        raise UnreadableBoard(
            f"Every row needs the same number of tiles, but these have {lengths}."
        )
    if not marked:
        fitting = [board for board in fitting if _side(board[0]) in _GAME_SIZES] or fitting
    if len(fitting) > 1 and "Qu" not in text:
        raise UnreadableBoard(
            "This is ambiguous: 'qu' could be the Qu tile, or that tile and then a U."
            " Write q or Qu for the one tile, and put spaces between tiles for the two."
        )
    board = fitting[0]
    if sum(map(len, board)) > MOST_TILES:
        raise UnreadableBoard(f"That is too large: a board is at most {MOST_TILES:,} tiles.")
    return Reading(board) if marked else _folded(board[0])


def _rows(letters: str) -> tuple[list[list[str]], bool]:
    """Return each row's runs of letters, and whether the text marks where rows end."""
    parts = [part.replace(",", " ").split() for part in _BETWEEN_ROWS.split(letters)]
    rows = [runs for runs in parts if runs]
    if len(parts) == 1 and len(parts[0]) > 1 and not _are_tiles(parts[0]):
        return [[run] for run in parts[0]], True
    return rows, len(parts) > 1


def _are_tiles(runs: list[str]) -> bool:
    return len(runs) > 1 and all(len(run) == 1 or run == "qu" for run in runs)


def _tiles(runs: list[str], *, qu_is_one_tile: bool) -> str:
    if qu_is_one_tile or _are_tiles(runs):
        return "".join(run.replace("qu", "q") for run in runs)
    return "".join(runs)


def _side(tiles: str) -> int:
    """Return the side of the square that the tiles make, or 0."""
    side = isqrt(len(tiles))
    return side if side * side == len(tiles) else 0


def _folded(tiles: str) -> Reading:
    side = _side(tiles)
    if side in _GAME_SIZES:
        return Reading(tuple(tiles[at : at + side] for at in range(0, len(tiles), side)))
    if side > 2:
        raise UnreadableBoard(
            f"This is ambiguous: {len(tiles)} tiles could be {side}x{side} or one row."
            " Put / between the rows, or after the only one."
        )
    return Reading((tiles,), assumed_one_row=True)
