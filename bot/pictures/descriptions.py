"""What a picture shows, as plain values. None holds a word that would need translating."""

from typing import NamedTuple


class WordPath(NamedTuple):
    tiles: tuple[tuple[str, ...], ...]
    path: tuple[int, ...]
    """Places, counted row by row."""


class Chart(NamedTuple):
    """A chance of winning, from the deal to the end."""

    chances: tuple[float, ...]
    """From 0 to 1."""
    marks: tuple[int, ...] = ()
    """The steps to number: each is the one from that index to the next."""
    cursor: int | None = None
    """The index being looked at."""


class Standing(NamedTuple):
    place: int
    name: str
    points: int
    username: str = ""
    """Drawn where the name cannot be."""


class Standings(NamedTuple):
    rows: tuple[Standing, ...]


Subject = WordPath | Chart | Standings


class Picture(NamedTuple):
    subject: Subject
    alt: str
    png: bytes | None = None
    """Once it has been drawn."""
