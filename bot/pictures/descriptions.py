"""What a picture shows, as plain values. None holds a word that would need translating."""

from typing import NamedTuple


class WordPath(NamedTuple):
    tiles: tuple[tuple[str, ...], ...]
    path: tuple[int, ...]
    """The path lists the places of the word's tiles, which are numbered row by row."""


class Chart(NamedTuple):
    """A chance of winning, from the deal to the end."""

    chances: tuple[float, ...]
    """Each chance is from 0 to 1."""
    marks: tuple[int, ...] = ()
    """These steps are numbered on the chart. A step leads from its index to the next."""


class Runner(NamedTuple):
    name: str
    totals: tuple[int, ...]
    """These are their points after each round."""
    username: str = ""
    """The username is drawn if the font cannot draw the name."""


class Race(NamedTuple):
    runners: tuple[Runner, ...]
    """The winner comes first."""


class Curve(NamedTuple):
    label: str
    points: tuple[tuple[float, int], ...]
    """Each point is a time and a rating, and they are in order of time."""


class Bars(NamedTuple):
    label: str
    shares: tuple[float, ...]
    """Each share is from 0 to 1, and the latest comes last."""


class Progress(NamedTuple):
    curves: tuple[Curve, ...]
    bars: Bars | None


Subject = WordPath | Chart | Race | Progress


class Picture(NamedTuple):
    subject: Subject
    alt: str
    png: bytes | None = None
    """This is None until the picture has been drawn."""
