"""SCOWL's English words, from Debian's package."""

import gzip
import re
from collections.abc import Iterator
from pathlib import Path

from games.boggle.typed import plain

from .sources import package

PLAYABLE = re.compile("[a-z]{3,}")
_SPELLINGS = (
    *("english", "american", "british", "british_z"),
    *("variant_1", "variant_2", "variant_3", "british_variant_1", "british_variant_2"),
)
_LIST = re.compile(r"usr/share/dict/scowl/(?P<spelling>\w+)-(?P<kind>[a-z-]+)\.(?P<level>\d+)")
_HIGHEST_LEVEL = 80
"""SCOWL's one level above this is mostly junk."""


def levels(folder: Path) -> dict[str, int]:
    """Return each playable word's lowest level. An entry with a capital is a name."""
    found: dict[str, int] = {}
    for entry, kind, level in _entries(folder):
        is_word = kind == "words" and entry.islower() and level <= _HIGHEST_LEVEL
        if is_word and PLAYABLE.fullmatch(word := plain(entry)):
            found[word] = min(level, found.get(word, level))
    return found


def names_and_abbreviations(folder: Path) -> set[str]:
    return {
        plain(entry)
        for entry, kind, _ in _entries(folder)
        if kind == "abbreviations" or not entry.islower()
    }


def notice(folder: Path) -> str:
    readme = gzip.decompress(package(folder, "scowl")["usr/share/doc/scowl/README.gz"]).decode()
    return readme[readme.index("COPYRIGHT, SOURCES, and CREDITS:") : readme.index("FUTURE PLANS:")]


def _entries(folder: Path) -> Iterator[tuple[str, str, int]]:
    for path, content in package(folder, "scowl").items():
        if (name := _LIST.fullmatch(path)) and name["spelling"] in _SPELLINGS:
            kind, level = name["kind"], int(name["level"])
            yield from ((entry, kind, level) for entry in content.decode().splitlines())
