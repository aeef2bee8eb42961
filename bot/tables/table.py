"""A table as it is stored. A new field needs a default, so that older rows still open."""

from enum import StrEnum
from hashlib import sha256
from random import Random
from typing import Any, NamedTuple

from msgspec import Struct
from msgspec.structs import replace

from bot.locales import ENGLISH
from bot.names import told_apart
from bot.store.ids import FORGOTTEN
from bot.tables.terms import USUAL_TERMS, Audience, Terms, Timing
from games.core import AnyGame, Level
from games.registry import GAMES

MATCH = "match"
"""This is what people choose in place of a level, to have a computer that fits them."""


class Moment(NamedTuple):
    """The time at which a step is taken, and its source of randomness."""

    now: float
    rng: Random


class Fit(Struct, frozen=True):
    """A computer's strength that was chosen to fit a person, and what that strength is rated."""

    strength: float
    rating: int


class Person(NamedTuple):
    id: int
    name: str
    is_new: bool = False
    """This is true if they are new to the game that they are sitting down to."""
    username: str = ""
    fit: Fit | None = None
    """This is the computer that would suit them in that game."""


class Request(NamedTuple):
    """What was chosen with a game's command."""

    level: Level | None = None
    options: dict[str, str | int] = {}  # noqa: RUF012
    invited: tuple[int, ...] = ()
    open_to_all: bool = False
    is_private: bool = False
    asks_for_fit: bool = False
    """This is true if the level was given as MATCH, which outranks the server's own."""
    is_slow: bool = False

    @property
    def level_name(self) -> str | None:
        return MATCH if self.asks_for_fit else self.level

    def at_level(self, name: str | None) -> "Request":
        """Choose a level by its name. Raise ValueError if there is none of that name."""
        level = Level(name) if name and name != MATCH else None
        return self._replace(level=level, asks_for_fit=name == MATCH)


def derived_id(name: str) -> int:
    """Derive a table's id. It cannot clash with the ids from Discord, which are far larger."""
    return 1 + int(sha256(name.encode()).hexdigest()[:13], 16)


class Presence(StrEnum):
    INVITED = "invited"
    HERE = "here"
    AWAY = "away"
    """A computer holds the seat until its owner returns."""
    QUIT = "quit"


class Seat(Struct, frozen=True, omit_defaults=True):
    user_id: int | None = None
    """This is None in a computer's seat."""
    name: str = ""
    presence: Presence = Presence.HERE
    missed: int = 0
    """This counts the turns in a row that its owner let run out."""
    moves: int = 0
    """This counts the turns that its owner took."""
    hinted: bool = False
    is_first_game: bool = False
    reads_until: float = 0
    """Its owner's time to read the rules ends, or ended, at this moment."""
    next_request: Request | None = None
    """Its owner asked for this other game, and gets it if they give the present one up."""
    username: str = ""
    seen: int = 0
    """In a slow game, this many turns had been taken when its owner last moved."""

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
    """A manager ended it, or its occasion ended. It counts for nobody."""
    BELL = "bell"
    """Its occasion's time ran out first."""
    INTERRUPTED = "interrupted"
    """The bot was away for too long during a round. It counts for nobody."""


class Gain(Struct, frozen=True):
    """What a game did to a person's record in that game."""

    rating: int | None = None
    """This is the rating after the game, or None if the game was not rated for them."""
    change: int = 0
    best_score: int | None = None
    """This and the next two are set only when they are new personal bests."""
    best_streak: int | None = None
    best_rank: int | None = None
    is_first_win_on_hard: bool = False
    has_new_name: bool = False
    """This is true if the records knew them by another name until this game."""


class Ending(Struct, frozen=True):
    cause: Cause
    winners: tuple[int, ...] = ()
    half_over: bool = False
    """This is true if a round that ended early had run for half its time."""
    gains: dict[int, Gain] = {}
    """This says what the game did to each person's record, by seat."""


class Reach(StrEnum):
    """How messages can be written."""

    BOT = "bot"
    TOKENS = "tokens"
    """The bot is absent or may not post, so it writes only through interactions' tokens."""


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
    """The only legal move is made unasked at this time. Views omit it, as it tells of a hand."""
    is_told: bool = False
    """This is true once the player of a slow turn has been pinged."""


class Reminder(Struct, frozen=True):
    turn: int
    message_id: int | None
    """This is None if the ping became the public message, and so is not to be removed."""


class Series(Struct, frozen=True):
    """The running score of the games before this one."""

    wins: dict[int, int]
    ties: int = 0
    last_winners: tuple[int, ...] = ()
    """These won the latest game that is counted. More than one means a tie."""


class Computer(NamedTuple):
    """How a table's computers play."""

    level: Level
    strength: float | None = None

    def choose(self, game: AnyGame, view: Any, rng: Random) -> Any:
        if self.strength is None:
            return game.choose(view, self.level, rng)
        return game.choose_at(view, self.strength, rng)


class Retry(Struct, frozen=True):
    """A mistake that is being played again."""

    turn: int
    good_moves: tuple[str, ...]
    """These are in JSON."""
    is_found: bool | None = None
    """This is None until the move has been made."""


class Table(Struct, frozen=True, kw_only=True, omit_defaults=True):
    id: int
    version: int = 0
    commit_id: int = 0

    game_name: str
    guild_id: int
    channel_id: int
    conversation_id: int | None = None
    """This is set in a DM or group DM between people, which keeps records of its own."""

    terms: Terms = USUAL_TERMS
    host: int
    level: Level
    fit: Fit | None = None
    """If this is set, the computers play at its strength, and `level` is only the nearest above."""
    weakened_to: Level | None = None
    """The pool was busy, so a computer moved at this lower level. The game is rated against it."""
    options: dict[str, str | int]
    turn_seconds: int
    reminders: bool
    open_to_all: bool = False
    seats: tuple[Seat, ...]
    series: Series | None = None
    previous_id: int | None = None
    """This is the id of the game that this one is a rematch of."""

    state: Any = None
    """This is the game's state, or None until the deal."""
    turn: int = 0
    made_for: dict[int, int] | None = None
    """This maps each turn that the table took for a person to their seat. Old rows have None."""
    forced_turns: tuple[int, ...] = ()
    """In a slow game, these turns were forced, and so were taken at once."""
    touched_at: float
    clock: TurnClock | None = None
    given_back: int = 0
    """Seconds added to an idle table's wait, to make up for time that the bot was away."""
    paused_at: float | None = None
    """This is set while the clock is stopped, waiting for the player to come back."""
    notice: Notice | None = None
    ending: Ending | None = None

    reach: Reach = Reach.BOT
    language: str = ENGLISH
    """The table's public messages are in this language."""
    message_id: int | None = None
    earlier_messages: tuple[int, ...] = ()
    reposts: int = 0
    """This counts how often its message was lost since someone last asked for it."""
    reminder: Reminder | None = None
    redraw_at: float | None = None
    """It is drawn once more at this time, in case a crash came between commit and drawing."""
    is_replaced: bool = False
    """This is true once a rematch has taken over its messages."""
    has_shared_result: bool = False
    retry: Retry | None = None

    @property
    def game(self) -> AnyGame:
        return GAMES[self.game_name]

    @property
    def computer(self) -> Computer:
        return Computer(self.level, self.fit.strength if self.fit else None)

    @property
    def records_id(self) -> int:
        """Return whose records it counts in: a server's, a conversation's, or a person's own."""
        return self.conversation_id or self.guild_id

    @property
    def home_id(self) -> int:
        """Return the id of the subject whose private messages show this table."""
        occasion = self.terms.occasion
        return occasion.id if occasion and self.terms.audience is Audience.OCCASION else self.id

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
    def is_private(self) -> bool:
        return self.terms.audience is Audience.PLAYER

    @property
    def is_solo(self) -> bool:
        """Say whether one person is playing computers, at a table that nobody else can join."""
        people = sum(seat.user_id is not None for seat in self.seats)
        return self.state is not None and people == 1 and not self.is_shared

    @property
    def is_shared(self) -> bool:
        """Say whether it is its channel's one table of the game, which all there can see."""
        return self.game.as_round is not None and not self.is_private

    @property
    def is_hunt(self) -> bool:
        return self.game.as_round is not None and self.terms.timing is Timing.SLOW

    @property
    def has_public_message(self) -> bool:
        if self.terms.audience is Audience.OCCASION:
            return self.is_in_chat
        return self.terms.audience is Audience.CHANNEL and not self.is_replaced

    @property
    def is_slow(self) -> bool:
        """Say whether it waits for people who come and go, as it must if only tokens reach."""
        timing = self.terms.timing
        return timing is Timing.SLOW or (timing is Timing.LIVE and self.reach is Reach.TOKENS)

    @property
    def is_timed(self) -> bool:
        """Say whether the turn runs out. With only tokens, its player may never hear of it."""
        if self.clock is None:
            return False
        return self.reach is Reach.BOT or self.clock.is_told or not self.is_slow

    @property
    def is_in_chat(self) -> bool:
        """Say whether it is a round posted as an ordinary message, so the bot hears replies."""
        return self.is_shared and self.reach is Reach.BOT

    @property
    def is_on_scoreboard(self) -> bool:
        """Say whether it is a round with no message of its own, which its occasion shows."""
        return self.is_shared and self.home_id != self.id and not self.is_in_chat

    @property
    def names(self) -> list[str]:
        """Return the players' names as they are shown, by seat."""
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
        """Return the seats of the people in the game, including any who left it."""
        game = self.game
        return [
            at
            for at, seat in enumerate(self.seats)
            if seat.user_id is not None and game.has_joined(self.state, at)
        ]

    @property
    def level_name(self) -> str:
        return MATCH if self.fit else self.level

    def is_shown_by(self, message_id: int) -> bool:
        """Say whether a message is its public one, or a copy of it to which replies still count."""
        return message_id in (self.message_id, *self.earlier_messages)

    def has_others(self, user_id: int) -> bool:
        return any(seat.user_id not in (None, FORGOTTEN, user_id) for seat in self.seats)

    def seat_of(self, user_id: int) -> int | None:
        return next((at for at, seat in enumerate(self.seats) if seat.user_id == user_id), None)

    def with_seat(self, at: int, **changes: Any) -> "Table":
        seat = replace(self.seats[at], **changes)
        return replace(self, seats=(*self.seats[:at], seat, *self.seats[at + 1 :]))

    def renamed(self, person: Person) -> "Table":
        """Update a person's name, if the change would show. A nameless guest stays nameless."""
        at = self.seat_of(person.id)
        if at is None or not (seat := self.seats[at]).name:
            return self
        if (seat.name, seat.username) == (person.name, person.username):
            return self
        renamed = self.with_seat(at, name=person.name, username=person.username)
        return self if renamed.names == self.names else renamed

    def ended(self, cause: Cause, now: float, winners: tuple[int, ...] = ()) -> "Table":
        return replace(self, ending=Ending(cause, winners), clock=None, touched_at=now)
