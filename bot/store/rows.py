"""The values that go in and out of the store."""

from enum import Enum, StrEnum, auto
from typing import NamedTuple

from msgspec import Struct

from games.core import Level
from games.rounds import Feat

DIRECT_MESSAGES = 0
"""Stands for a server's id where there is no server."""
EVERYONE = 0
"""Stands for a user's id on a table that a whole channel shares."""
ALL_GAMES = ""
"""Stands for a game's name in a player's overall standing."""


class StoreUnavailable(Exception):
    """The database is locked, full or away."""


class Conflict(Exception):
    """A write lost a race: the row has changed, or what it claims is taken."""


class TableRow(NamedTuple):
    id: int
    guild_id: int
    version: int
    due_at: float
    data: str
    can_wait: bool = False


class Shards(NamedTuple):
    total: int
    ids: tuple[int, ...]


class Outcome(StrEnum):
    WIN = "win"
    LOSS = "loss"
    TIE = "tie"


class Stake(Enum):
    """How far a game may move someone's rating."""

    FULL = auto()
    NO_GAIN = auto()
    HINTED = auto()
    """Rated only if that costs points."""
    UNRATED = auto()
    DISQUALIFIED = auto()
    """Unrated, and no opponent to the others either."""


class Entrant(NamedTuple):
    user_id: int | None
    """None for a computer."""
    name: str
    outcome: Outcome
    place: int
    """Lower is better; equal places tie."""
    feat: Feat | None = None
    stake: Stake = Stake.FULL


class Finish(NamedTuple):
    table_id: int
    guild_id: int
    game: str
    level: Level | None
    """None when no computer played."""
    rated: bool
    at: float
    entrants: tuple[Entrant, ...]
    language: str = "en"
    """Of the words in its feats."""
    weight: float = 1.0
    """How far it moves a rating."""
    is_in_overall_rating: bool = True
    is_ordinary: bool = True
    """Whether its scores may be personal bests."""


class Gain(Struct, frozen=True):
    """What a game did to a person's record in that game."""

    rating: int | None = None
    """Afterwards; None if the game was not rated for them."""
    change: int = 0
    best_score: int | None = None
    """Set only when it is a new personal best, as is the next."""
    best_streak: int | None = None


class Record(Struct):
    """One player's totals for one game, or for all, in one server."""

    tallies: dict[str, dict[Outcome, int]] = {}
    """By level, with the empty string for games among people alone."""
    streak: int = 0
    best_streak: int = 0
    best_score: int = 0
    longest_word: str = ""
    word_language: str = "en"


class Standing(NamedTuple):
    record: Record
    rating: int | None


class Ranked(NamedTuple):
    place: int
    user_id: int
    name: str
    rating: int
    """Or the points, on a board that goes by points."""


class Leaderboard(NamedTuple):
    page: int
    pages: int
    entries: tuple[Ranked, ...]
    own: Ranked | None
    players: int


class DailyRecord(NamedTuple):
    played: int
    best_score: int
    streak: int


class GuildSettings(NamedTuple):
    level: Level | None = None
    """None leaves each game its own default."""
    turn_seconds: int = 60
    reminders: bool = True
    blackjack_rules: str | None = None
    daily_channel: int | None = None
    """Where the daily post goes; None turns it off."""
    language: str | None = None
    """None follows the server's own locale."""
    champion_role: int | None = None

    def game_options(self, game_name: str) -> dict[str, str | int]:
        """The options that a new table has here, unless its host chooses others."""
        rules = {"blackjack": self.blackjack_rules}.get(game_name)
        return {"rules": rules} if rules else {}
