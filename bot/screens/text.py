"""Small pieces of wording and layout."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeVar

T = TypeVar("T")

BOARD_WIDTH = 30
LONGEST_NAME = 32
_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")


def plain(text: str) -> str:
    """Without the unseen characters that could break a line or reverse what follows."""
    if text.isprintable():
        return text
    return "".join(each for each in text if unicodedata.category(each) not in _UNSEEN)


def person(name: str) -> str:
    return plain(name).strip()[:LONGEST_NAME] or "Someone"


def count(number: int, noun: str) -> str:
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def listed(items: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(items[:-1]), *items[-1:])))


def some_of(items: Sequence[str], room: int) -> str:
    """As many as fit in `room` characters, and a count of the rest."""
    shown: list[str] = []
    for item in items:
        if (room := room - len(item) - 2) < 0:
            return f"{', '.join(shown)} and {len(items) - len(shown)} more"
        shown.append(item)
    return ", ".join(shown)


def wrapped(pieces: Iterable[str], gap: str = " ", width: int = BOARD_WIDTH) -> tuple[str, ...]:
    """Lines that fit the width, with no piece split."""
    lines: list[str] = []
    for piece in pieces:
        if lines and len(lines[-1] + gap + piece) <= width:
            lines[-1] += gap + piece
        else:
            lines.append(piece)
    return tuple(lines)


def in_rows(items: Sequence[T], width: int) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(items[at : at + width]) for at in range(0, len(items), width))
