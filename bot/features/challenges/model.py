"""A challenge as it is stored. A new field needs a default, so that older rows still open."""

from msgspec import Struct

from bot.tables.table import Cause, Reach, Reminder
from games.boggle.board import Board
from games.boggle.game import Boggle
from games.chinese_poker.game import ChinesePoker
from games.chinese_poker.rules import State
from games.core import AnyGame
from games.registry import GAMES

KIND = "challenge"
"""An attempt's occasion is of this kind, and its id is the challenge's."""
BOGGLE, POKER = GAMES[Boggle.name], GAMES[ChinesePoker.name]
MOST_LISTED = 8
PASTED = -1000
"""This is the score of a pasted list of words, which is below any other."""


class Deal(Struct, frozen=True, omit_defaults=True):
    """What everyone plays: a board in its language, or else cards."""

    par: int
    """This is what `hard` scores."""
    board: Board = ()
    language: str = ""
    cards: State | None = None

    @property
    def game(self) -> AnyGame:
        return POKER if self.cards else BOGGLE


class Entry(Struct, frozen=True):
    user_id: int
    name: str
    table_id: int
    score: int


class Standings(Struct, frozen=True):
    """The attempts, as the card shows them."""

    leaders: tuple[Entry, ...] = ()
    """These are the best few, the best first."""
    finished: int = 0
    playing: int = 0

    @property
    def winners(self) -> tuple[Entry, ...]:
        return tuple(each for each in self.leaders if each.score == self.leaders[0].score > PASTED)

    def place_of(self, entry: Entry) -> int:
        return 1 + sum(each.score > entry.score for each in self.leaders)


class Challenge(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    version: int = 0
    commit_id: int = 0
    guild_id: int
    channel_id: int
    conversation_id: int | None = None
    host: int
    host_name: str
    between: tuple[int, ...] | None = None
    """Only these people may play. If it is None, anyone in the channel may."""
    previous_id: int | None = None
    deal: Deal
    closes_at: float
    bell_at: float | None = None
    """Once it has closed, attempts that are still running are stopped at this time."""
    standings: Standings = Standings()
    lead_changes: int = 0
    overtaken: tuple[int, ...] = ()
    """These people lost the lead, and are to be told so."""
    ending: Cause | None = None
    touched_at: float
    reach: Reach
    language: str
    message_id: int | None = None
    reposts: int = 0
    reminder: Reminder | None = None
    redraw_at: float | None = None
    """It is drawn once more at this time, in case a crash came between commit and drawing."""

    @property
    def home_id(self) -> int:
        return self.id

    @property
    def records_id(self) -> int:
        return self.conversation_id or self.guild_id

    @property
    def guests(self) -> tuple[int, ...]:
        return tuple(each for each in self.between or () if each != self.host)

    @property
    def people(self) -> set[int]:
        """Return everyone whom it names."""
        leaders = (each.user_id for each in self.standings.leaders)
        named = {self.host, *(self.between or ()), *leaders, *self.overtaken}
        return {each for each in named if each > 0}
