"""What an English word means, in a line that is most often WordNet's."""

from functools import cache
from importlib.resources import files
from io import BytesIO
from zipfile import ZipFile

PAGE_LETTERS = 2
"""Words that start alike share a page of the archive, so that a look-up unpacks little."""


def define(word: str) -> str | None:
    """Return a word's definition, or None if the bot may not print the word or its meaning."""
    try:
        page = _archive().read(word[:PAGE_LETTERS]).decode()
    except KeyError:
        return None
    return dict(line.split("\t") for line in page.splitlines()).get(word)


@cache
def _archive() -> ZipFile:
    return ZipFile(BytesIO((files("games.boggle") / "data" / "definitions.zip").read_bytes()))
