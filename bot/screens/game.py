"""What each game's screen module provides, as its `SCREEN`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping, Sequence
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple

from bot.locales import ENGLISH, translate
from bot.screens import text
from bot.screens.screen import Deadline, Style
from bot.tables.table import Seat
from games.core import MoveT, Options, ViewT
from games.wording import _


class Unreadable(Exception):
    """Typed text that is no move at all, as opposed to a move that the rules refuse."""


class Cast(NamedTuple):
    """Who is at the table, and who is looking at it."""

    seats: tuple[Seat, ...]
    viewer: int | None
    over: bool
    language: str = ENGLISH
    first_game: bool = False
    """True if the viewer has never played this game before."""
    forced: tuple[int, ...] = ()
    """Everyone is to be told that these turns were forced. They are counted from 0."""
    since: int | None = None
    """In a slow game, the reader has been away since so many turns were taken."""

    @property
    def alone(self) -> bool:
        """Tell whether computers play all seats but one, whose forced moves may be made for it."""
        return sum(not seat.played_by_computer for seat in self.seats) == 1

    def translated(self, text: str) -> str:
        """Translate text whose width matters, as in a board. The rest is translated when shown."""
        return translate(text, self.language)

    def name(self, at: int) -> str:
        """Name a seat. It is never "You": the viewer gets a message of their own."""
        if self.seats[at].user_id is not None:
            return text.person(self.seats[at].name)
        return text.computer(sum(seat.user_id is None for seat in self.seats[:at]))

    def label(self, at: int) -> str:
        """Name a seat in a list or a score."""
        return self.name(at)


class Choice(NamedTuple):
    """A button that makes a move, or else turns the hand to another page."""

    label: str
    move: Any = None
    page: str = ""
    style: Style = Style.PLAIN
    enabled: bool = True


class Panel(NamedTuple):
    """The game's own part of a screen. bot.screens.shared.table puts the frame around it."""

    board: tuple[str, ...] = ()
    lines: tuple[str, ...] = ()
    rows: tuple[tuple[Choice, ...], ...] = ()
    deadline: Deadline | None = None
    heading: str = ""
    """While the game is in play, this replaces the usual heading that says whose turn it is."""
    subtext: tuple[str, ...] = ()
    tags: tuple[str, ...] = ()
    """These short facts follow the game's name in the small print."""
    is_teaching: bool = False
    """True while someone has yet to find out how to play. A round then says how to send words."""
    is_board_last: bool = False
    """A board above many rows of buttons goes below the text, so that it stays in view."""
    has_controls_below: bool = False
    """A hand's Hint, Rules and Quit join its first row, unless this gives them a row below."""


class GameScreen(ABC, Generic[ViewT, MoveT]):
    title: str
    summary: str
    """The summary is the description of the game's command."""
    tagline: str = ""
    """The tagline stands beside the command in /help, which otherwise shows the summary."""
    rules: str
    """These few lines of rules hold for every choice of options."""
    typing: str
    """This says how a move is typed in a terminal."""
    option_help: ClassVar[Mapping[str, str]] = {}
    choice_names: ClassVar[Mapping[str, str]] = {}
    """This maps an option's values to their names. A value that is left out is shown as it is."""

    rank_names: ClassVar[Sequence[str]] = ()
    """This names each rank, in a game that has them."""

    def brief(self, options: Options) -> tuple[str, ...]:
        """Give the rules in a line or two, for someone who is about to play."""
        return (self.rules,)

    def explained(self, options: Options) -> Panel:
        """Draw what the Rules button shows: the game with these options, taught by example."""
        return Panel(lines=(self.rules, *self.variant(options)))

    def variant(self, options: Options) -> tuple[str, ...]:
        """Say what the chosen options mean, for a lobby."""
        return tuple(
            # Translators: an option of a game, and what was chosen for it.
            _("{option}: {value}.", option=name.capitalize(), value=self.choice_name(value))
            for name, value in options.items()
        )

    def choice_name(self, value: str | int) -> str:
        return self.choice_names.get(str(value), str(value))

    @abstractmethod
    def table(self, view: ViewT, cast: Cast) -> Panel:
        """Draw the public table."""

    def hand(self, view: ViewT, cast: Cast, page: str) -> Panel:
        """Draw one seat's private screen."""
        return self.table(view, cast)

    @abstractmethod
    def reason(self, view: ViewT, cast: Cast) -> str:
        """Say why a game that was played out ended as it did, unless its panel shows why."""

    @abstractmethod
    def hint(self, hint: Any) -> str:
        """Put into words what the game's `hint` returned. The words follow "Hint: "."""

    def parse(self, typed: str, view: ViewT) -> MoveT:
        """Read a typed move. The text is in lower case, and matches no button's label."""
        raise Unreadable(self.typing)


class RoundScreen(GameScreen[ViewT, MoveT]):
    """The screen of a game that is a Round. Its `hand` is the seat's own sheet of words."""

    @abstractmethod
    def prompt(self, view: ViewT) -> Panel:
        """Draw what someone who is typing needs to see."""

    @abstractmethod
    def verdicts(self, view: ViewT, move: MoveT) -> tuple[str, ...]:
        """Say what becomes of each word in a move made from this view."""

    def spelled_out(self, view: ViewT) -> tuple[str, ...]:
        """Give the board in sentences, for someone who cannot see its layout."""
        return ()

    def all_words(self, view: ViewT) -> tuple[str, ...]:
        """List every word that the seat has found, for a front end that has the room."""
        return ()


@cache
def screen_for(game_name: str) -> GameScreen[Any, Any]:
    screen: GameScreen[Any, Any] = import_module(f"{__package__}.{game_name}").SCREEN
    return screen


def round_screen_for(game_name: str) -> RoundScreen[Any, Any]:
    screen = screen_for(game_name)
    assert isinstance(screen, RoundScreen)
    return screen
