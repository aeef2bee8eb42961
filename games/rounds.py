"""What a game adds to the contract when everyone types words at once, against the clock."""

from abc import abstractmethod
from enum import Enum, auto
from random import Random
from typing import ClassVar, NamedTuple

from games.core import Game, MoveT, Options, StateT, ViewT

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


class Round(Game[StateT, ViewT, MoveT]):
    """A channel has one table of it, at which anyone may join in while it runs."""

    crowd_options: ClassVar[Options] = {}
    """What a game night changes when seven or more play."""

    @property
    def as_round(self) -> "Round[StateT, ViewT, MoveT]":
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

    def has_found(self, state: StateT, seat: int) -> bool:
        """Whether the seat has played at all, even if that came to no points."""
        feat = self.feat(state, seat)
        return feat is not None and feat.score > 0

    def postponed(self, state: StateT, seconds: float) -> StateT:
        """With its clock put off, as nobody could play for so long."""
        return state

    def is_ordinary(self, options: Options) -> bool:
        """Whether a score under these options may be a personal best, for others to beat."""
        return True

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
