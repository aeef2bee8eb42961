"""The contract that every game meets."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum, auto
from random import Random
from typing import Any, Generic, NamedTuple, TypeVar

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


MOST_MISSES = 40
"""More different misses than this in one round are a pasted list."""
MISSES_BEFORE_WARNING = 25


class Feat(NamedTuple):
    """What a seat achieved in a round, for the records."""

    score: int
    longest_word: str
    words: int | None = None
    """How many scored, in a game that counts them."""
    misses: int = 0


class Reception(Enum):
    """How the words of one message fared."""

    ALL_SCORED = auto()
    SOME_SCORED = auto()
    TAKEN = auto()
    WRONG = auto()


class Game(ABC, Generic[StateT, ViewT, MoveT]):
    """Rules over immutable states, and computer players that are given only a view."""

    name: str
    seats: int
    state_type: type[StateT]
    move_type: Any
    options: tuple[Option, ...] = ()
    default_level = Level.NORMAL
    has_hands = False
    shared = False
    """Whether a channel has one table of it, at which anyone may join in while it runs."""
    slow_levels: frozenset[Level] = frozenset()
    """Levels that search for so long that they must think outside the event loop."""
    games_per_round = 1
    """How many games make one round of a game night. The seats move round after each."""
    has_review = False
    """Whether it has `review`, and a module of its name in bot/screens/reviews."""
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
    def typed_input(self) -> "Round[StateT, ViewT, MoveT] | None":
        """What turns typed text into moves, in a game that is not played by buttons."""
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

    def feat(self, state: StateT, seat: int) -> Feat | None:
        return None

    def has_joined(self, state: StateT, seat: int) -> bool:
        return True

    def usual_seconds(self, options: Options) -> int:
        """About how long people take over one game. A game night allows twice as long."""
        return 120

    def cards_left(self, view: ViewT) -> Sequence[int] | None:
        """How many each seat holds, in a game whose players a night places by the fewest."""
        return None


class Round(Game[StateT, ViewT, MoveT]):
    """A game against the clock: anyone may join, and all type words at once."""

    shared = True

    @property
    def typed_input(self) -> "Round[StateT, ViewT, MoveT]":
        return self

    def has_joined(self, state: StateT, seat: int) -> bool:
        return self.feat(state, seat) is not None

    def takes_chat(self, options: Options) -> bool:
        """False where words are secret, and so go in by form only."""
        return True

    def reception(self, state: StateT, seat: int, move: MoveT) -> Reception:
        """How a typed move would fare in this state."""
        scored = self.feat(self.play(state, seat, move), seat) != self.feat(state, seat)
        return Reception.ALL_SCORED if scored else Reception.WRONG

    def start_among(self, people: int, options: Options, rng: Random, now: float) -> StateT | None:
        """Deal for so many people and no computer. None leaves a game night the usual deal."""
        return None

    def best_word(self, state: StateT, seat: int) -> str:
        """The seat's best find that may be shown to everyone, if there is one."""
        return ""

    def is_half_over(self, state: StateT, now: float) -> bool:
        """Whether enough has been played for a round that is ended now to be rated."""
        return False

    @abstractmethod
    def deadline(self, state: StateT) -> float | None:
        """When time alone will next change the state."""

    @abstractmethod
    def tick(self, state: StateT, now: float) -> StateT:
        """Let time pass."""

    @abstractmethod
    def stop(self, state: StateT) -> StateT:
        """End the round early."""

    @abstractmethod
    def typed(self, text: str, sent_at: float, *, overheard: bool = False) -> MoveT:
        """The move for a chat message. An overheard one may be mere chatter."""

    @abstractmethod
    def form_opened(self, now: float) -> MoveT:
        """The move that notes an open form, which the round will briefly wait for."""

    @abstractmethod
    def form_sent(self, text: str, opened_at: float, sent_at: float) -> MoveT:
        """The move for a submitted form."""

    @abstractmethod
    def feat(self, state: StateT, seat: int) -> Feat | None:
        """None for a seat that has not joined in."""


AnyGame = Game[Any, Any, Any]
