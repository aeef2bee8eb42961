"""What an English word means, in a line from WordNet."""

import gzip
from functools import cache
from importlib.resources import files


def define(word: str) -> str | None:
    """None unless the bot may spell the word, and has a definition that it may print."""
    return _definitions().get(word)


@cache
def _definitions() -> dict[str, str]:
    packed = (files("games.boggle") / "data" / "definitions.txt.gz").read_bytes()
    return dict(line.split("\t") for line in gzip.decompress(packed).decode().splitlines())
