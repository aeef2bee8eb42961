"""What each game's screen module provides, as its `SCREEN`."""

from abc import ABC, abstractmethod
from collections.abc import Mapping
from functools import cache
from importlib import import_module
from typing import Any, ClassVar, Generic, NamedTuple

from bot.locales import ENGLISH, translate
from bot.screens import text
from bot.screens.screen import Deadline, Style
from bot.tables.table import Seat
from games.core import MoveT, Options, ViewT
from games.wording import _, noun, pgettext

# Translators: with its article, and a small letter unless it always takes a capital. It stands in
# the {name} of sentences, so word those to have a name in the nominative, after no preposition.
THE_COMPUTER = noun(pgettext("in a sentence", "Computer"))


class Unreadable(Exception):
    """Typed text that is no move at all, as opposed to a move that the rules refuse."""


class Cast(NamedTuple):
    """Who is at the table, and who is looking at it."""

    seats: tuple[Seat, ...]
    viewer: int | None
    over: bool
    language: str = ENGLISH
    first_game: bool = False
    """Whether the viewer has never played this game before."""

    @property
    def alone(self) -> bool:
        """Whether computers play all seats but one, whose forced moves may be made unasked."""
        return sum(not seat.played_by_computer for seat in self.seats) == 1

    def translated(self, text: str) -> str:
        """For text whose width matters, as in a board. All other text is translated when shown."""
        return translate(text, self.language)

    def name(self, at: int) -> str:
        """For a sentence. Never "You": one about the viewer is a message of its own."""
        is_sole_computer = [at] == [n for n, seat in enumerate(self.seats) if seat.user_id is None]
        return THE_COMPUTER if is_sole_computer else self.label(at)

    def label(self, at: int) -> str:
        """For a list or a score, where the computer takes no article."""
        if self.seats[at].user_id is not None:
            return text.person(self.seats[at].name)
        computers = [each for each, seat in enumerate(self.seats) if seat.user_id is None]
        if len(computers) == 1:
            return _("Computer")
        return _("Computer {number}", number=computers.index(at) + 1)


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
    """Says more than whose turn it is, and takes its place while the game is in play."""
    subtext: tuple[str, ...] = ()


class GameScreen(ABC, Generic[ViewT, MoveT]):
    title: str
    summary: str
    """The command's description."""
    tagline: str = ""
    """A few words beside the command in /help, which otherwise shows the summary."""
    rules: str
    """A few lines that hold for every choice of options."""
    typing: str
    """How a move is typed in a terminal."""
    option_help: ClassVar[Mapping[str, str]] = {}
    choice_names: ClassVar[Mapping[str, str]] = {}
    """What to call an option's value, by that value. One that is left out is called as it is."""

    def brief(self, options: Options) -> tuple[str, ...]:
        """The rules in a line or two, for someone who is about to play."""
        return (self.rules,)

    def explained(self, options: Options) -> Panel:
        """What the Rules button shows: the game with these options, by example."""
        return Panel(lines=(self.rules, *self.variant(options)))

    def variant(self, options: Options) -> tuple[str, ...]:
        """What the chosen options mean, for a lobby."""
        return tuple(
            # Translators: an option of a game, and what was chosen for it.
            _("{option}: {value}.", option=name.capitalize(), value=self.choice_name(value))
            for name, value in options.items()
        )

    def choice_name(self, value: str | int) -> str:
        return self.choice_names.get(str(value), str(value))

    @abstractmethod
    def table(self, view: ViewT, cast: Cast) -> Panel:
        """The public table."""

    def hand(self, view: ViewT, cast: Cast, page: str) -> Panel:
        """One seat's private screen."""
        return self.table(view, cast)

    @abstractmethod
    def reason(self, view: ViewT, cast: Cast) -> str:
        """Why a game that was played out ended as it did. Empty if its panel shows why."""

    @abstractmethod
    def hint(self, hint: Any) -> str:
        """The words for what the game's `hint` gave. They follow "Hint: "."""

    def parse(self, typed: str, view: ViewT) -> MoveT:
        """The move that was typed, in lower case and matching no button's label."""
        raise Unreadable(self.typing)


class RoundScreen(GameScreen[ViewT, MoveT]):
    """For a Round, whose `hand` is the seat's own sheet."""

    @abstractmethod
    def prompt(self, view: ViewT) -> Panel:
        """What someone who is typing needs to see."""

    @abstractmethod
    def verdicts(self, view: ViewT, move: MoveT) -> tuple[str, ...]:
        """What becomes of each word in a move made from this view."""

    def all_words(self, view: ViewT) -> tuple[str, ...]:
        """The seat's finds with none left out, for a front end that has the room."""
        return ()


@cache
def screen_for(game_name: str) -> GameScreen[Any, Any]:
    screen: GameScreen[Any, Any] = import_module(f"{__package__}.{game_name}").SCREEN
    return screen


def round_screen_for(game_name: str) -> RoundScreen[Any, Any]:
    screen = screen_for(game_name)
    assert isinstance(screen, RoundScreen)
    return screen
