"""A table as it is stored. A new field needs a default, so that older rows still open."""

from enum import StrEnum
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.locales import ENGLISH
from bot.names import told_apart
from bot.store.rows import Gain
from games.core import AnyGame, Level
from games.registry import game_named

FORGOTTEN = -1
"""Stands for the id of someone who has had their data deleted."""
NOBODY = 0
"""The host of a table that nobody opened."""
FORMAT = 2
COMPUTERS = 0
"""Stands for the computers in a running score."""


class Moment(NamedTuple):
    """The time and the luck with which a step is taken."""

    now: float
    rng: Random


class Person(NamedTuple):
    id: int
    name: str
    is_new: bool = False
    """To the game that they are sitting down to."""
    username: str = ""


class Request(NamedTuple):
    """What was chosen with a game's command."""

    level: Level | None = None
    options: dict[str, str | int] = {}  # noqa: RUF012
    invited: tuple[int, ...] = ()
    open_to_all: bool = False

    def suits(self, game: AnyGame) -> bool:
        allowed = {option.name: option.values for option in game.options}
        known = all(value in allowed.get(name, ()) for name, value in self.options.items())
        return known and len(self.invited) < game.seats


class Presence(StrEnum):
    INVITED = "invited"
    HERE = "here"
    AWAY = "away"
    """A computer holds the seat until its owner returns."""
    QUIT = "quit"


class Seat(Struct, frozen=True, omit_defaults=True):
    user_id: int | None = None
    """None for a computer."""
    name: str = ""
    presence: Presence = Presence.HERE
    missed: int = 0
    """Turns that ran out in a row."""
    moves: int = 0
    """Turns that its owner took."""
    hinted: bool = False
    is_first_game: bool = False
    reads_until: float = 0
    """When the time ends, or ended, that its owner was given to read the rules."""
    next_request: Request | None = None
    """Another game that its owner asked for, and gets if they give this one up."""
    username: str = ""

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
    BELL = "bell"
    """Its night's round ended first."""
    INTERRUPTED = "interrupted"
    """The bot was away for too long during a round. It counts for nobody."""


class Ending(Struct, frozen=True):
    cause: Cause
    winners: tuple[int, ...] = ()
    half_over: bool = False
    """Whether a round that ended early had run for half its time."""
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
    forced_at: float | None = None
    """When the only legal move is made unasked. No view holds this, as it tells of a hand."""


class Reminder(Struct, frozen=True):
    turn: int
    message_id: int


class Series(Struct, frozen=True):
    """The running score of the games before this one."""

    wins: dict[int, int]
    ties: int = 0
    last_winners: tuple[int, ...] = ()
    """Of the latest game that is counted. Several are a tie."""


class Table(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    version: int = 0
    commit_id: int = 0
    format: int = 1
    """See `saving.decode`."""

    game_name: str
    guild_id: int
    channel_id: int
    conversation_id: int | None = None
    """Set in a DM or group DM between people, which keeps records of its own."""
    origin: Origin = Origin.COMMAND
    """What follows from it is decided by the properties below, and nowhere else."""
    day: int | None = None
    """Of a daily board."""
    night_id: int | None = None

    host: int
    level: Level
    weakened_to: Level | None = None
    """The level at which a computer had to make a move, and against which the game is rated."""
    options: dict[str, str | int]
    turn_seconds: int
    reminders: bool
    open_to_all: bool = False
    seats: tuple[Seat, ...]
    series: Series | None = None
    previous_id: int | None = None
    """The game that this is a rematch of."""

    state: Any = None
    """None until the deal."""
    turn: int = 0
    made_for: dict[int, int] | None = None
    """The turns that the table took for people, each with its seat. None in an older game."""
    touched_at: float
    clock: TurnClock | None = None
    given_back: int = 0
    """Seconds added to an idle table's wait, as the bot was away for so long."""
    paused_at: float | None = None
    """Set on a private attempt whose clock has stopped until its player is back."""
    notice: Notice | None = None
    ending: Ending | None = None

    reach: Reach = Reach.BOT
    language: str = ENGLISH
    """Of its public messages."""
    message_id: int | None = None
    earlier_messages: tuple[int, ...] = ()
    reposts: int = 0
    """How often its message was lost since someone last asked for it."""
    reminder: Reminder | None = None
    redraw_at: float | None = None
    """When to draw it once more, in case a crash came between a commit and its drawing."""
    is_replaced: bool = False
    """Whether a rematch has taken over its messages."""

    @property
    def game(self) -> AnyGame:
        return game_named(self.game_name)

    @property
    def records_id(self) -> int:
        """Whose records it counts in: a server's, a conversation's, or a person's own."""
        return self.conversation_id or self.guild_id

    @property
    def home_id(self) -> int:
        """Whose private messages show it: a night's table is played in the night's."""
        return self.night_id or self.id

    @property
    def words_language(self) -> str:
        return str(self.options.get("language", ENGLISH))

    @property
    def in_lobby(self) -> bool:
        return self.state is None and self.ending is None

    @property
    def in_play(self) -> bool:
        return self.state is not None and self.ending is None

    @property
    def is_casual(self) -> bool:
        """Whether its players opened it themselves, and so may end it, replay it or take hints."""
        return self.origin in (Origin.COMMAND, Origin.REMATCH)

    @property
    def is_private(self) -> bool:
        """Whether it is one person's own, which nobody else may see or join."""
        return self.origin is Origin.DAILY

    @property
    def is_in_night(self) -> bool:
        """Whether a night seats its players, times them and shows them their game."""
        return self.origin is Origin.NIGHT

    @property
    def is_shared(self) -> bool:
        """Whether it is its channel's one table of the game, which all there can see."""
        return self.game.as_round is not None and not self.is_private

    @property
    def has_public_message(self) -> bool:
        return self.is_in_chat if self.is_in_night else not (self.is_private or self.is_replaced)

    @property
    def is_timed(self) -> bool:
        """Where only tokens reach, a player may never hear of a turn, so the table waits."""
        return self.reach is Reach.BOT or (self.is_in_night and self.clock is not None)

    @property
    def is_in_chat(self) -> bool:
        """Whether it is a round that the bot posts as an ordinary message, to hear its replies."""
        return self.is_shared and self.reach is Reach.BOT

    @property
    def is_on_scoreboard(self) -> bool:
        """Whether it is a round with no message of its own, so that its night shows it."""
        return self.is_shared and self.is_in_night and not self.is_in_chat

    @property
    def names(self) -> list[str]:
        """As they are shown, by seat."""
        seats = self.seats
        return told_apart([seat.name for seat in seats], [seat.username for seat in seats])

    @property
    def hinted(self) -> bool:
        return any(seat.hinted for seat in self.seats)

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

    def has_others(self, user_id: int) -> bool:
        return any(seat.user_id not in (None, FORGOTTEN, user_id) for seat in self.seats)

    def seat_of(self, user_id: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def with_seat(self, at: int, **changes: Any) -> "Table":
        seat = replace(self.seats[at], **changes)
        return replace(self, seats=(*self.seats[:at], seat, *self.seats[at + 1 :]))

    def renamed(self, person: Person) -> "Table":
        """Unchanged unless it would show. Someone who has only been invited stays nameless."""
        at = self.seat_of(person.id)
        if at is None or not self.seats[at].name:
            return self
        renamed = self.with_seat(at, name=person.name, username=person.username)
        return self if renamed.names == self.names else renamed

    def ended(self, cause: Cause, now: float, winners: tuple[int, ...] = ()) -> "Table":
        return replace(self, ending=Ending(cause, winners), clock=None, touched_at=now)
