"""The contract that every game meets: eight abstract methods, and then what it may declare."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Mapping, Sequence
from enum import Enum, StrEnum, auto
from random import Random
from typing import Any, ClassVar, Generic, NamedTuple, TypeVar

StateT = TypeVar("StateT")
ViewT = TypeVar("ViewT")
MoveT = TypeVar("MoveT")

Options = Mapping[str, str | int]

MOST_MISSES = 40
"""More different misses than this in one round are a pasted list."""
MISSES_BEFORE_WARNING = 25


class IllegalMove(Exception):
    """A move that the rules refuse. Its text is a reason a player can read."""

    @property
    def reason(self) -> str:
        """The reason as it was given. Unlike `str(error)`, it can still be translated."""
        return self.args[0] if self.args and isinstance(self.args[0], str) else str(self)


class TimeIsUp(IllegalMove):
    """A move in a round that was made too late."""


class Level(StrEnum):
    EASY = "easy"
    NORMAL = "normal"
    HARD = "hard"


class Option(NamedTuple):
    """Something that whoever opens a table may choose."""

    name: str
    values: tuple[str, ...] | tuple[int, ...] | range
    default: str | int


class Feat(NamedTuple):
    """What a seat achieved in a round, for the records."""

    score: int
    longest_word: str
    words: int | None = None
    """This is the number of words that scored, in a game that counts words."""
    misses: int = 0


class SecondTry(NamedTuple):
    state: Any
    good_moves: tuple[Any, ...]
    """Any of these puts the mistake right."""


class Reception(Enum):
    """How the words of one message fared."""

    ALL_SCORED = auto()
    SOME_SCORED = auto()
    TAKEN = auto()
    WRONG = auto()
    CHATTER = auto()
    """None scored, and they may not have been meant for the game."""


class Game(ABC, Generic[StateT, ViewT, MoveT]):
    """Rules over immutable states, and computer players that are given only a view."""

    name: str
    seats: int
    state_type: type[StateT]
    move_type: Any
    options: tuple[Option, ...] = ()
    default_level = Level.NORMAL
    offered_levels: tuple[Level, ...] = tuple(Level)
    """A result offers the next of these, up or down. Leave out one that is hardly different."""
    strengths: ClassVar[Mapping[Level, float]] = {}
    """A game that defines `choose_at` says here where its levels lie, from 0 to 1."""
    has_hands = False
    slow_levels: frozenset[Level] = frozenset()
    """Levels that search for so long that they must think outside the event loop."""
    games_per_round = 1
    """How many games make one round of a game night. The seats move round after each."""
    rating_weight = 1.0
    """How far one game moves a rating. It is less where luck decides."""
    is_in_overall_rating = False
    """A game counts in the overall rating if it is neither solved nor mostly luck."""
    has_review = False
    """A game with a review defines `review`, and has a module in bot/screens/reviews."""
    review_skips_turns = False
    """Set this if the game overrides `review_skipping`."""
    review_recalls = 0
    """A game that overrides `review_recalling` is given up to this many earlier games."""
    slow_review = False
    """Set this if a review takes seconds, so that quick ones do not queue behind it."""

    def with_defaults(self, chosen: Options) -> dict[str, str | int]:
        return {option.name: option.default for option in self.options} | dict(chosen)

    @abstractmethod
    def start(self, options: Options, rng: Random, now: float) -> StateT:
        """Deal a new game. Every declared option is present."""

    @abstractmethod
    def to_move(self, state: StateT) -> int | None:
        """Return the seat that the game is waiting for, if there is one."""

    @abstractmethod
    def play(self, state: StateT, seat: int, move: MoveT) -> StateT:
        """Return the state after a move, or raise IllegalMove."""

    @abstractmethod
    def winners(self, state: StateT) -> tuple[int, ...] | None:
        """Return the winning seats, or None until the game is over. Several seats are a tie."""

    @abstractmethod
    def view(self, state: StateT, seat: int | None, *, over: bool = False) -> ViewT:
        """Return what a seat may know, or for seat None, what the public may.

        Once a table is over, nothing is hidden.
        """

    @abstractmethod
    def legal_moves(self, view: ViewT) -> Sequence[MoveT]:
        """Return the moves open to the view's seat."""

    @abstractmethod
    def choose(self, view: ViewT, level: Level, rng: Random) -> MoveT:
        """Choose the computer's move."""

    @abstractmethod
    def hint(self, view: ViewT, rng: Random) -> object:
        """Return the facts from which the game's screen words a hint."""

    def choose_at(self, view: ViewT, strength: float, rng: Random) -> MoveT:
        """Choose the move of a computer whose strength is anywhere from 0 to 1."""
        return self.choose(view, self.level_for(strength), rng)

    def level_for(self, strength: float) -> Level:
        """Return the lowest level that is at least this strong, which takes as long to think."""
        return next((each for each, at in self.strengths.items() if at >= strength), Level.HARD)

    def strength_shown(self, state: StateT, seat: int) -> float | None:
        """Return the strength that usually scores as the seat did, in a game that has scores."""
        return None

    def rank(self, state: StateT, seat: int) -> int | None:
        """Return the rank that the seat's score has earned, from 0 up, in a game that has ranks."""
        return None

    def review(self, state: StateT, seat: int) -> object:
        """Return the facts of a seat's review, the same each time.

        The game may have ended early.
        """
        return None

    def review_skipping(self, state: StateT, seat: int, skipped: frozenset[int]) -> object:
        """Review a game without blaming anyone for the `skipped` turns.

        Those are the turns that the table took for people, counted from 0.
        """
        return self.review(state, seat)

    def review_recalling(
        self, state: StateT, seat: int, earlier: Sequence[tuple[StateT, int]]
    ) -> object:
        """Review a game beside the same person's earlier ones, each with their seat in it."""
        return self.review(state, seat)

    def second_try(self, state: StateT, review: Any, turn: int) -> SecondTry | None:
        """Return the position before a turn that this review calls a mistake, to play it again."""
        return None

    def timeout_move(self, view: ViewT, rng: Random) -> MoveT:
        """Return the move made for a person whose time ran out."""
        return rng.choice(self.legal_moves(view))

    def is_turn(self, move: MoveT) -> bool:
        """Return whether a move needs the player's turn, and uses it up."""
        return True

    def forced_move(self, view: ViewT) -> MoveT | None:
        """Return the move to make unasked for a person who plays alone and has no choice."""
        return None

    def preparation(self, options: Options) -> Callable[[], object] | None:
        """Return any slow loading that these options still need, to run outside the event loop."""
        return None

    @property
    def as_round(self) -> "Round[StateT, ViewT, MoveT] | None":
        """This game as a `Round`, or None if its players take turns."""
        return None

    def deadline(self, state: StateT) -> float | None:
        """Return when time alone will next change the state."""
        return None

    def tick(self, state: StateT, now: float) -> StateT:
        """Return the state once the clock has reached `now`."""
        return state

    def stop(self, state: StateT) -> StateT:
        """End the game early."""
        return state

    def feat(self, state: StateT, seat: int) -> Feat | None:
        return None

    def has_joined(self, state: StateT, seat: int) -> bool:
        return True

    def usual_seconds(self, options: Options) -> int:
        """Estimate how long people take over one game. A game night allows twice as long."""
        return 120

    def cards_left(self, view: ViewT) -> Sequence[int] | None:
        """Count each seat's cards, in a game whose players a night ranks by the fewest left."""
        return None


class Round(Game[StateT, ViewT, MoveT]):
    """A game in which everyone types words at once, against the clock.

    A channel has one table of it, at which anyone may join in while it runs.
    """

    crowd_options: ClassVar[Options] = {}
    """A game night sets these options when seven or more play."""
    hunt_options: ClassVar[Options] = {}
    """These options, if any, make it a hunt: a slow search for every word, which nobody wins.

    Such a game defines `hunt_from` and `with_hint`.
    """

    @property
    def as_round(self) -> "Round[StateT, ViewT, MoveT]":
        return self

    def has_joined(self, state: StateT, seat: int) -> bool:
        return self.feat(state, seat) is not None

    def is_hunt(self, options: Options) -> bool:
        return bool(self.hunt_options) and self.hunt_options.items() <= options.items()

    def hunt_from(self, state: StateT, seat: int, now: float) -> StateT:
        """Return a hunt with no clock for one seat of a finished round, as seat 0."""
        raise NotImplementedError

    def with_hint(self, state: StateT, now: float) -> StateT:
        """Return a hunt with one more hint on show, or raise IllegalMove."""
        raise NotImplementedError

    def takes_chat(self, options: Options) -> bool:
        """Return whether words may be typed in chat. Secret words go in by form only."""
        return True

    def reception(self, state: StateT, seat: int, move: MoveT) -> Reception:
        """Return how a typed move would fare in this state."""
        scored = self.feat(self.play(state, seat, move), seat) != self.feat(state, seat)
        return Reception.ALL_SCORED if scored else Reception.CHATTER

    def start_among(self, people: int, options: Options, rng: Random, now: float) -> StateT | None:
        """Deal for so many people and no computer, or return None for the usual deal."""
        return None

    def best_word(self, state: StateT, seat: int) -> str:
        """Return the seat's best find that may be shown to everyone, if there is one."""
        return ""

    def has_found(self, state: StateT, seat: int) -> bool:
        """Return whether the seat has played at all, even if that came to no points."""
        feat = self.feat(state, seat)
        return feat is not None and feat.score > 0

    def postponed(self, state: StateT, seconds: float) -> StateT:
        """Return the state with its times moved `seconds` later, as nobody could play meanwhile."""
        return state

    def is_ordinary(self, options: Options) -> bool:
        """Return whether a score under these options may be a personal best, for others to beat."""
        return True

    def is_half_over(self, state: StateT, now: float) -> bool:
        """Return whether enough has been played for a round that is ended now to be rated."""
        return False

    @abstractmethod
    def deadline(self, state: StateT) -> float | None:
        """Return when time alone will next change the state."""

    @abstractmethod
    def tick(self, state: StateT, now: float) -> StateT:
        """Return the state once the clock has reached `now`."""

    @abstractmethod
    def stop(self, state: StateT) -> StateT:
        """End the round early."""

    @abstractmethod
    def typed(self, text: str, sent_at: float, *, overheard: bool = False) -> MoveT:
        """Return the move for a chat message. An overheard one may be mere chatter."""

    @abstractmethod
    def form_opened(self, now: float) -> MoveT:
        """Return the move that notes an open form, which the round will briefly wait for."""

    @abstractmethod
    def form_sent(self, text: str, opened_at: float, sent_at: float) -> MoveT:
        """Return the move for a submitted form."""

    @abstractmethod
    def feat(self, state: StateT, seat: int) -> Feat | None:
        """Return what a seat achieved in the round, or None if it has not joined in."""


AnyGame = Game[Any, Any, Any]
