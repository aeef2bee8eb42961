"""A table as it is stored. A new field needs a default, so that older rows still open."""

from enum import StrEnum
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.store.rows import Gain
from games.core import AnyGame, Level
from games.registry import game_named

FORGOTTEN = -1
"""Stands for the id of someone who has had their data deleted."""
COMPUTERS = 0
"""Stands for the computers in a running score."""


class Moment(NamedTuple):
    """The time and the luck with which a step is taken."""

    now: float
    rng: Random


class Person(NamedTuple):
    id: int
    name: str


class Presence(StrEnum):
    INVITED = "invited"
    HERE = "here"
    AWAY = "away"
    """A computer holds the seat until its owner returns."""
    QUIT = "quit"


class Seat(Struct, frozen=True):
    user_id: int | None = None
    """None for a computer."""
    name: str = ""
    presence: Presence = Presence.HERE
    missed: int = 0
    """Turns that ran out in a row."""
    moves: int = 0
    """Turns that its owner took."""
    hinted: bool = False
    language: str | None = None
    """Of its owner's private messages, once they have been seen."""

    @property
    def played_by_computer(self) -> bool:
        return self.user_id is None or self.presence is not Presence.HERE


class Cause(StrEnum):
    PLAYED = "played"
    RESIGNED = "resigned"
    STOPPED = "stopped"
    IDLE = "idle"
    CANCELLED = "cancelled"
    DECLINED = "declined"
    LAPSED = "lapsed"
    UNREACHABLE = "unreachable"
    CALLED_OFF = "called off"
    """By a manager, or with its night. It counts for nobody."""


class Ending(Struct, frozen=True):
    cause: Cause
    winners: tuple[int, ...] = ()
    half_over: bool = False
    """Whether a round that its host stopped had run for half its time."""
    gains: dict[int, Gain] = {}
    """What the game did to each person's record, by seat."""


class Origin(StrEnum):
    COMMAND = "command"
    REMATCH = "rematch"
    DAILY = "daily"
    NIGHT = "night"


class Reach(StrEnum):
    """How messages can be written."""

    BOT = "bot"
    TOKENS = "tokens"
    """Only through interactions, as the bot is absent or may not post."""


class Event(StrEnum):
    TIMED_OUT = "timed out"
    TAKEN_OVER = "taken over"
    RETURNED = "returned"
    QUIT = "quit"


class Notice(Struct, frozen=True):
    """The latest thing that happened at the table rather than in the game."""

    event: Event
    seat: int


class TurnClock(Struct, frozen=True):
    turn: int
    deadline: float
    reminder_due: bool = False


class Reminder(Struct, frozen=True):
    turn: int
    message_id: int


class Series(Struct, frozen=True):
    """The running score of the games before this one."""

    wins: dict[int, int]
    ties: int = 0


class Table(Struct, frozen=True, kw_only=True):
    id: int
    version: int = 0
    game_name: str
    guild_id: int
    channel_id: int
    host: int
    level: Level
    options: dict[str, str | int]
    turn_seconds: int
    reminders: bool
    seats: tuple[Seat, ...]
    touched_at: float
    open_to_all: bool = False
    origin: Origin = Origin.COMMAND
    reach: Reach = Reach.BOT
    language: str = "en"
    conversation_id: int | None = None
    """Set in a DM or group DM between people, which keeps records of its own."""
    night_id: int | None = None
    day: int | None = None
    """Set on an attempt at a daily board, which has no public message."""
    series: Series | None = None

    state: Any = None
    """None until the deal."""
    turn: int = 0
    clock: TurnClock | None = None
    notice: Notice | None = None
    hinted: bool = False
    ending: Ending | None = None

    message_id: int | None = None
    earlier_messages: tuple[int, ...] = ()
    reminder: Reminder | None = None
    redraw_at: float | None = None

    @property
    def game(self) -> AnyGame:
        return game_named(self.game_name)

    @property
    def records_id(self) -> int:
        """Whose records it counts in: a server's, a conversation's, or a person's own."""
        return self.conversation_id or self.guild_id

    @property
    def in_lobby(self) -> bool:
        return self.state is None and self.ending is None

    @property
    def in_play(self) -> bool:
        return self.state is not None and self.ending is None

    @property
    def is_public(self) -> bool:
        return self.day is None

    @property
    def to_move(self) -> int | None:
        return self.game.to_move(self.state) if self.in_play else None

    @property
    def people(self) -> list[int]:
        """The seats of the people in the game, including any who left it."""
        game = self.game
        return [
            at
            for at, seat in enumerate(self.seats)
            if seat.user_id is not None and game.has_joined(self.state, at)
        ]

    def seat_of(self, user_id: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def with_seat(self, at: int, **changes: Any) -> "Table":
        seat = replace(self.seats[at], **changes)
        return replace(self, seats=(*self.seats[:at], seat, *self.seats[at + 1 :]))

    def ended(self, cause: Cause, now: float, winners: tuple[int, ...] = ()) -> "Table":
        return replace(self, ending=Ending(cause, winners), clock=None, touched_at=now)
