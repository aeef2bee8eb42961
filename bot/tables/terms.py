"""A table's terms, which whoever opens it sets. Code reads these, and never asks who that was."""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace


class Start(StrEnum):
    DEAL = "deal"
    POSITION = "position"
    """The opener gave the first state, so the player may have seen it before."""


class Audience(StrEnum):
    CHANNEL = "channel"
    """It has a public message of its own, and holds its players' places in that channel."""
    PLAYER = "player"
    """Only its one player sees it, wherever they ask for it."""
    OCCASION = "occasion"
    """Its occasion seats its players, and shows it to them in the occasion's own messages."""


class Timing(StrEnum):
    LIVE = "live"
    """A turn is timed while another person is waiting for it."""
    BRISK = "brisk"
    """Other tables are waiting too: every turn is timed, and a forced move is made unasked."""
    SLOW = "slow"
    """People come and go: a turn lasts a day, and a forced move is made at once."""
    PAUSING = "pausing"
    """If the bot is away, the clock stops until the player comes back."""


class Right(StrEnum):
    """Something that players may do, besides making moves."""

    JOIN = "join"
    HINT = "hint"
    END = "end"
    REPLAY = "replay"


class Occasion(Struct, frozen=True):
    """Something larger that a table is part of. A feature knows its own by their `kind`."""

    kind: str
    id: int


class Terms(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """The defaults are those of a game that somebody starts with its command."""

    start: Start = Start.DEAL
    audience: Audience = Audience.CHANNEL
    timing: Timing = Timing.LIVE
    rights: frozenset[Right] = frozenset(Right)
    review_opens_at: float = 0
    """Review is closed until this time, as it would give away a deal that others will play."""
    counts_for_ratings: bool = True
    occasion: Occasion | None = None
    is_one_of_many: bool = False
    """Otherwise its players may have no other of its game in the channel, or of its kind."""

    @property
    def is_rated(self) -> bool:
        """Say whether the game is rated. A given position is no fair test, so it never is."""
        return self.counts_for_ratings and self.start is Start.DEAL

    def id_of(self, kind: str) -> int | None:
        """Return the id of the table's occasion, if that is of this kind."""
        return self.occasion.id if self.occasion and self.occasion.kind == kind else None


USUAL_TERMS = Terms()
PRIVATE_TERMS = Terms(audience=Audience.PLAYER, rights=frozenset(Right) - {Right.JOIN})
"""These are for a game against the computer that nobody else sees."""
SLOW_TERMS = Terms(timing=Timing.SLOW, is_one_of_many=True)
HUNT_TERMS = Terms(timing=Timing.SLOW, counts_for_ratings=False)
OWN_HUNT_TERMS = replace(
    HUNT_TERMS,
    audience=Audience.PLAYER,
    rights=frozenset({Right.HINT, Right.END}),
    is_one_of_many=True,
)
