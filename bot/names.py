"""Telling people apart. Display names repeat; an account's username is unique, and Latin."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence

LONGEST_NAME = 32
_FEWEST_KEPT = 4
_BRACKETED_END = re.compile(r"(?<=.)\(.*\)$")


def unclear(names: Sequence[str]) -> list[bool]:
    """Say for each name whether it shows nothing, or reads like another."""
    readings = [_reading(name) for name in names]
    counts = Counter(readings)
    return [not reading or counts[reading] > 1 for reading in readings]


def told_apart(names: Sequence[str], usernames: Sequence[str]) -> list[str]:
    """Return the names, adding the username to any that is unclear and has one."""
    return [
        _with_username(name, username) if is_unclear and username else name
        for name, username, is_unclear in zip(names, usernames, unclear(names), strict=True)
    ]


def _reading(name: str) -> str:
    """Return a name as it reads, ignoring case, spaces and anything invisible.

    A bracketed ending is ignored too, or anyone could pose as "Alex (alex_99)".
    """
    folded = unicodedata.normalize("NFKC", name[:LONGEST_NAME]).casefold()
    return _BRACKETED_END.sub("", "".join(filter(str.isprintable, folded)).replace(" ", ""))


def _with_username(name: str, username: str) -> str:
    """Return "name (username)", shortened to fit the longest name that is allowed."""
    room = LONGEST_NAME - len(f" ({username})")
    if not _reading(name) or room < min(len(name), _FEWEST_KEPT):
        return username
    return f"{name if len(name) <= room else name[: room - 1] + '…'} ({username})"
