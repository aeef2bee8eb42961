"""The contract that every game meets: eight abstract methods, and then what it may declare."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import StrEnum
from importlib import import_module
from random import Random
from typing import TYPE_CHECKING, Any, Generic, NamedTuple, TypeVar

if TYPE_CHECKING:
    from games.rounds import Feat as Feat
    from games.rounds import Round as Round

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
MoveT = TypeVar("MoveT")

Options = Mapping[str, str | int]


class IllegalMove(Exception):
    """A move that the rules refuse. Its text is a reason a player can read."""

    @property
    def reason(self) -> str:
        """Unlike str(), this keeps a message translatable."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Option(NamedTuple):
    """Something that whoever opens a table may choose."""

    name: str
    values: tuple[str, ...] | tuple[int, ...] | range
    default: str | int


class Game(ABC, Generic[StateT, ViewT, MoveT]):
    """Rules over immutable states, and computer players that are given only a view."""

    name: str
    seats: int
    state_type: type[StateT]
    move_type: Any
    options: tuple[Option, ...] = ()
    default_level = Level.NORMAL
    has_hands = False
    slow_levels: frozenset[Level] = frozenset()
    """Levels that search for so long that they must think outside the event loop."""
    games_per_round = 1
    """How many games make one round of a game night. The seats move round after each."""
    rating_weight = 1.0
    """How far one game moves a rating. It is less where luck decides."""
    is_in_overall_rating = False
    """Whether it measures skill: it is neither solved nor mostly luck."""
    has_review = False
    """Whether it has `review`, and a module of its name in bot/screens/reviews."""
    review_skips_turns = False
    """Whether it has a `review_skipping` of its own."""
    slow_review = False
    """Whether a review takes seconds, so that quick ones should not queue behind it."""

    def with_defaults(self, chosen: Options) -> dict[str, str | int]:
        return {option.name: option.default for option in self.options} | dict(chosen)

    @abstractmethod
    def start(self, options: Options, rng: Random, now: float) -> StateT:
        """Deal a new game. Every declared option is present."""

    @abstractmethod
    def to_move(self, state: StateT) -> int | None:
        """The seat that the game is waiting for, if there is one."""

    @abstractmethod
    def play(self, state: StateT, seat: int, move: MoveT) -> StateT:
        """The next state, or IllegalMove."""

    @abstractmethod
    def winners(self, state: StateT) -> tuple[int, ...] | None:
        """None until the game is over. Several seats are a tie between them."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None, *, over: bool = False) -> ViewT:
        """What one seat may know (None: the public). Once a table is over nothing is hidden."""

    @abstractmethod
    def legal_moves(self, view: ViewT) -> Sequence[MoveT]:
        """The moves open to the view's seat."""

    @abstractmethod
    def choose(self, view: ViewT, level: Level, rng: Random) -> MoveT:
        """The computer's move."""

    @abstractmethod
    def hint(self, view: ViewT, rng: Random) -> object:
        """The facts from which the game's screen words a hint."""

    def review(self, state: StateT, seat: int) -> object:
        """The facts of a seat's review, the same each time. The game may have ended early."""
        return None

    def review_skipping(self, state: StateT, seat: int, skipped: frozenset[int]) -> object:
        """The same, without blame for turns that the table made for people. They count from 0."""
        return self.review(state, seat)

    def timeout_move(self, view: ViewT, rng: Random) -> MoveT:
        """The move made for a person whose time ran out."""
        return rng.choice(self.legal_moves(view))

    def is_turn(self, move: MoveT) -> bool:
        """False for a move that needs no turn and uses none."""
        return True

    def forced_move(self, view: ViewT) -> MoveT | None:
        """The move to make unasked for a person who plays alone and has no choice."""
        return None

    def preparation(self, options: Options) -> Callable[[], object] | None:
        """Slow loading that these options still need, to be done outside the event loop."""
        return None

    @property
    def as_round(self) -> "Round[StateT, ViewT, MoveT] | None":
        """The game itself, if all play it at once by typing; see games/rounds.py."""
        return None

    def deadline(self, state: StateT) -> float | None:
        """When time alone will next change the state."""
        return None

    def tick(self, state: StateT, now: float) -> StateT:
        """Let time pass."""
        return state

    def stop(self, state: StateT) -> StateT:
        """End the game early."""
        return state

    def feat(self, state: StateT, seat: int) -> "Feat | None":
        return None

    def has_joined(self, state: StateT, seat: int) -> bool:
        return True

    def usual_seconds(self, options: Options) -> int:
        """About how long people take over one game. A game night allows twice as long."""
        return 120

    def cards_left(self, view: ViewT) -> Sequence[int] | None:
        """How many each seat holds, in a game whose players a night places by the fewest."""
        return None


AnyGame = Game[Any, Any, Any]


def __getattr__(name: str) -> object:
    """Games that were written for earlier releases import these from here."""
    if name in ("Round", "Feat", "Reception", "MOST_MISSES", "MISSES_BEFORE_WARNING"):
        return getattr(import_module("games.rounds"), name)
    raise AttributeError(name)
