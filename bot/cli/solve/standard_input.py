"""The boards on standard input: one a line, or each as a grid under a line that gives its size."""

import io
import re
import sys
from collections.abc import Iterator
from functools import partial
from itertools import islice
from typing import NamedTuple, cast

from bot.decoding import decoded
from bot.errors import UserError
from games.boggle.notation import LONGEST_TEXT, MOST_TILES

_SIZE = re.compile(r"([0-9]{1,9})(?:[\s,;x×]+([0-9]{1,9}))?[\s,;]*", re.IGNORECASE)
_PART_OF_A_LETTER = bytes(range(0x80, 0x100))
"""The input so far may end in the middle of a letter, with some of these bytes."""
_HOW = "Give one a line, as in pers/latg/sine/ters."


class Written(NamedTuple):
    text: str
    place: str = ""
    """What a message about this board begins with."""
    size: tuple[int, int] | None = None
    """This is the number of rows and of columns, if the input gave them."""


def boards() -> Iterator[Written]:
    """Yield each board as soon as it arrives, so that a program can wait for each answer."""
    lines, empty = _lines(), True
    for number, line in lines:
        empty, place = False, f"Line {number}: "
        size = _SIZE.fullmatch(line.strip())
        yield _grid(size, lines, place) if size else Written(line, place)
    if empty:
        raise UserError(f"Standard input held no board. {_HOW}")


def _grid(size: re.Match[str], lines: Iterator[tuple[int, str]], place: str) -> Written:
    height, width = int(size[1]), int(size[2] or size[1])
    if not 0 < height * width <= MOST_TILES:
        raise UserError(f"{place}A board has from 1 to {MOST_TILES:,} tiles, not {height}x{width}.")
    rows = [row.strip() for _, row in islice(lines, height)]
    if len(rows) < height:
        raise UserError(
            f"{place}This size needs {height} rows under it, and there are {len(rows)}."
        )
    return Written("/".join(rows) + "/", place, (height, width))


def _lines() -> Iterator[tuple[int, str]]:
    """Yield numbered lines, without blanks and comments. An overlong line comes in pieces."""
    try:
        stream = cast(io.BufferedReader, sys.stdin.buffer)
        encoding = decoded(stream.peek().rstrip(_PART_OF_A_LETTER), "Standard input").encoding
        text = io.TextIOWrapper(stream, encoding, errors="replace")
        for number, read in enumerate(iter(partial(text.readline, LONGEST_TEXT + 2), ""), start=1):
            line = read.lstrip("\ufeff").rstrip("\n")
            if line.lstrip()[:1] not in ("", "#"):
                yield number, line
    except OSError as error:
        raise UserError(f"Cannot read standard input: {error.strerror}.") from None
