"""One person's try at one puzzle, as it is stored. A new field needs a default."""

from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from bot.features.puzzles.schema import puzzle_tries
from bot.features.records.model import Contest
from bot.tables.table import Gain
from games.chinese_poker import endings, rules
from games.chinese_poker.endings import Ending
from games.chinese_poker.plays import Play
from games.chinese_poker.rules import State
from games.chinese_poker.themes import Theme
from games.wording import _

CONTEST = Contest(
    name="puzzle",
    title=_("Puzzles"),
    tab=_("Puzzles"),
    nobody_yet=_("Nobody here has a puzzle rating yet. Try /puzzle!"),
    position=30,
    results=puzzle_tries,
    is_rated=True,
)


class Verdict(StrEnum):
    """How a first try ended."""

    SOLVED = "solved"
    HELPED = "helped"
    FAILED = "failed"


class Hint(Struct, frozen=True):
    """The help that has been given with the present choice: the theme first, and then the move."""

    theme: Theme | None
    move: Play | None = None


class Try(Struct, frozen=True, kw_only=True, omit_defaults=True):
    """It holds its own copy of the puzzle, so it does not depend on the file of them."""

    user_id: int
    id: int
    """This is the puzzle's identity."""
    version: int = 0
    records_id: int
    """It is rated in the place where it was first opened."""
    result_id: int
    ending: Ending
    theme: Theme
    rating: int | None = None
    """A position from the person's own game has no rating."""
    day: int | None = None
    is_first_puzzle: bool = False

    plays: tuple[Play, ...] = ()
    """These are everyone's moves since the start, or since the last Retry."""
    last_choice: int = 0
    """This is where the solver's latest choice stands in `plays`."""
    hint: Hint | None = None
    is_hinted: bool = False
    is_retry: bool = False

    verdict: Verdict | None = None
    gain: Gain | None = None
    is_shared: bool = False

    @property
    def state(self) -> State:
        return endings.after(self.ending.state, *self.plays)

    @property
    def is_over(self) -> bool:
        return rules.winners(self.state) is not None

    @property
    def is_rated(self) -> bool:
        """Say whether the try that is being played, or has just ended, moves a rating."""
        return self.rating is not None and not self.is_hinted and not self.is_retry


class Tally(NamedTuple):
    solved: int
    tried: int


class PuzzleRecord(NamedTuple):
    rating: int | None
    by_theme: dict[Theme, Tally]


class Solvers(NamedTuple):
    """Who in a server solved a day's puzzle at the first try."""

    names: tuple[str, ...]
    more: int
