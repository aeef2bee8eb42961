"""What the records are made of."""

from collections.abc import Callable
from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, Table

from bot.pictures.descriptions import Bars
from bot.tables.table import MATCH
from games.core import Feat, Level

ALL_GAMES = ""
"""This stands in for a game's name in a player's overall standing."""


class Outcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


class Stake(Enum):
    """How far a game may move someone's rating."""

    FULL = auto()
    NO_GAIN = auto()
    HINTED = auto()
    """The game is rated only if that costs the player points."""
    UNRATED = auto()
    DISQUALIFIED = auto()
    """The player is not rated, and does not count as an opponent for the others."""


class Entrant(NamedTuple):
    user_id: int | None
    """A computer has no user id."""
    name: str
    outcome: Outcome
    place: int
    """A lower place is better, and equal places tie."""
    feat: Feat | None = None
    stake: Stake = Stake.FULL
    username: str = ""
    has_moved: bool = True
    rank: int | None = None
    strength: float | None = None
    """A computer of this strength usually scores as much. Only a whole round can show it."""


class GameResult(NamedTuple):
    table_id: int
    guild_id: int
    game: str
    level: Level | None
    """The level is None if no computer played."""
    at: float
    entrants: tuple[Entrant, ...]
    language: str = "en"
    """This is the language of the words in the entrants' feats."""
    weight: float = 1.0
    """Every change of rating from this game is multiplied by the weight."""
    is_in_overall_rating: bool = True
    is_ordinary: bool = True
    """True if the game's scores may count as personal bests."""
    matched_at: int | None = None
    """If the computers were matched to the host, this is their rating."""

    @property
    def opponents(self) -> str:
        """Name the tally that the game belongs to."""
        return MATCH if self.matched_at is not None else self.level.value if self.level else ""


class Record(Struct):
    """One player's totals for one game, or for all, in one server."""

    tallies: dict[str, dict[Outcome, int]] = {}
    """The key is the computers' level, or the empty string for games among people alone."""
    streak: int = 0
    best_streak: int = 0
    best_score: int = 0
    longest_word: str = ""
    word_language: str = "en"
    has_moved: bool = True
    """This is false if every game so far ended before their first move."""
    best_rank: int | None = None
    form: tuple[float, ...] = ()
    """These are the strengths that their latest scores showed, the oldest first."""


class RatedRecord(NamedTuple):
    record: Record
    rating: int | None


class Ranked(NamedTuple):
    place: int
    user_id: int
    name: str
    rating: int
    """On a board that goes by points, this holds the points."""


class Leaderboard(NamedTuple):
    page: int
    pages: int
    entries: tuple[Ranked, ...]
    own: Ranked | None
    players: int


class Title(NamedTuple):
    """One win that the hall of fame lists, such as that of a night."""

    at: float
    names: tuple[str, ...]
    points: int


class Titles(NamedTuple):
    """A contest's own part of the hall of fame. The queries take a place's id and a viewer's."""

    heading: str
    count_all: Callable[[Connection, int, int], int]
    latest: Callable[[Connection, int, int, int, int], list[Title]]
    """After the two ids, this query takes how many titles to skip and the most to return."""


class Contest(NamedTuple):
    """Something whose points add up by month, with a leaderboard and champions of its own."""

    name: str
    """The name is stored, and is in buttons already posted, so it never changes."""
    title: str
    tab: str
    nobody_yet: str
    position: int
    """Contests are listed in order of position, the lowest first."""
    results: Table
    """This is one of the NAMED tables, and has a row for everyone who has points."""
    titles: Titles | None = None
    is_rated: bool = False
    """If true, its board has the ratings kept under its name, and there are no months."""


Contests = tuple[Contest, ...]


def in_order(contests: Contests) -> list[Contest]:
    return sorted(contests, key=lambda contest: contest.position)


class StatsPart(NamedTuple):
    """What a contest adds to someone's /stats."""

    lines: tuple[str, ...] = ()
    """These are on the first screen, which has room for one or two."""
    details: tuple[str, ...] = ()
    rivalry: tuple[str, ...] = ()
    """These lines say how the viewer has fared against the player."""
    trend: str = ""
    """This says in one sentence how the player is doing, and may become the heading."""
    bars: Bars | None = None


class Rated(NamedTuple):
    """A rating as it stood after one game."""

    at: float
    rating: int
