"""Small pieces of wording and layout."""

import unicodedata
from collections.abc import Iterable, Sequence
from typing import TypeVar

from bot.names import LONGEST_NAME
from games.core import Level
from games.wording import _, joined, ngettext, pgettext

T = TypeVar("T")

BOARD_WIDTH = 26
"""A phone has room for 30 columns, but draws some symbols wider than one."""
SHORT_NAME = 14
ROBOT = "🤖"
# Translators: the level at which the computer is as strong as the player. At most 9 columns.
MATCH = pgettext("level", "match")
_COMPUTERS = ("Bolt", "Pip", "Dot", "Chip")
_UNSEEN = ("Cc", "Cf", "Cs", "Zl", "Zp")
_RIGHT_TO_LEFT = ("R", "AL", "AN")
_COMMA = pgettext("between the items of a list", ", ")
_LEVELS = {
    Level.EASY: pgettext("level", "easy"),
    Level.NORMAL: pgettext("level", "normal"),
    Level.HARD: pgettext("level", "hard"),
}


class Code(str):
    """A small board among a screen's lines, with a line break between its rows.

    Like any board it is already translated, fits 30 columns and holds no person's own text.
    """


def code(rows: Iterable[str]) -> Code:
    return Code("\n".join(rows))


def plain(text: str) -> str:
    """Remove the invisible characters that could break a line or reverse what follows."""
    if text.isprintable():
        return text
    return "".join(each for each in text if unicodedata.category(each) not in _UNSEEN)


def person(name: str) -> str:
    """Make a name safe to show. A right-to-left one is isolated, or it would reorder its line."""
    shown = plain(name).strip()[:LONGEST_NAME]
    if any(unicodedata.bidirectional(each) in _RIGHT_TO_LEFT for each in shown):
        return f"\N{FIRST STRONG ISOLATE}{shown}\N{POP DIRECTIONAL ISOLATE}"
    # Translators: stands in for a display name that has nothing to show.
    return shown or _("Someone")


def short_name(name: str) -> str:
    """Cut a name down, for a button or a line that it shares."""
    return name if len(name) <= SHORT_NAME else f"{name[: SHORT_NAME - 1]}…"


def computer(number: int) -> str:
    """Name one of a table's computers, which are counted from 0."""
    return f"{ROBOT} {_COMPUTERS[number] if number < len(_COMPUTERS) else number + 1}"


def level(chosen: Level) -> str:
    return _LEVELS[chosen]


def count(number: int, noun: str) -> str:
    """Count a noun in English only, for a game that is not translated. Others use ngettext."""
    return f"{number} {noun}" if number == 1 else f"{number} {noun}s"


def percent(number: float) -> str:
    # Translators: a percentage, such as 37%.
    return _("{number}%", number=round(number))


def with_commas(items: Iterable[str]) -> str:
    return joined(_COMMA, items)


def dotted(*facts: str) -> str:
    """Put short facts side by side, leaving out the empty ones."""
    return joined(" · ", filter(None, facts))


def scored(name: str, figure: str | int) -> str:
    # Translators: a name and what belongs to it, as in "Ann: 12".
    return _("{name}: {figure}", name=name, figure=figure)


def marked(emoji: str, line: str) -> str:
    return joined(" ", (emoji, line))


def lesson(*sentences: str) -> tuple[str, ...]:
    """Join sentences into one marked paragraph for a newcomer, if there are any."""
    return (marked("📖", joined(" ", sentences)),) if sentences else ()


def listed(items: Sequence[str]) -> str:
    if len(items) < 2:
        return with_commas(items)
    # Translators: the end of a list, as in "Ann, Bo and Cy".
    return _("{others} and {last}", others=with_commas(items[:-1]), last=items[-1])


def and_more(items: Sequence[str], more: int) -> str:
    if not more:
        return with_commas(items)
    # Translators: a list of words or names that was cut short.
    return ngettext(
        "{items} and {count} more", "{items} and {count} more", more, items=with_commas(items)
    )


def some_of(items: Sequence[str], room: int, *, unlisted: int = 0) -> str:
    """List as many items as fit in `room` characters, and count the rest with the `unlisted`."""
    shown: list[str] = []
    for item in items:
        if (room := room - len(item) - 2) < 0:
            break
        shown.append(item)
    return and_more(shown, len(items) - len(shown) + unlisted)


def columns(text: str) -> int:
    """Count the columns that text takes in a board. Chinese and Japanese characters take two."""
    if text.isascii():
        return len(text)
    return sum(1 + (unicodedata.east_asian_width(each) in "WF") for each in text)


def wrapped(pieces: Iterable[str], gap: str = " ", width: int = BOARD_WIDTH) -> tuple[str, ...]:
    """Wrap pieces, which are already translated, into lines that fit the width. None is split."""
    lines: list[str] = []
    for piece in pieces:
        if lines and columns(lines[-1] + gap + piece) <= width:
            lines[-1] += gap + piece
        else:
            lines.append(piece)
    return tuple(lines)


def in_rows(items: Sequence[T], width: int) -> tuple[tuple[T, ...], ...]:
    return tuple(tuple(items[at : at + width]) for at in range(0, len(items), width))
