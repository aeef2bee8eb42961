"""A booking as it is stored. A new field needs a default, so that older rows still open."""

from enum import StrEnum
from hashlib import sha256
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from bot.features.bookings.times.slot import Slot
from bot.features.nights.steps.programme import ROUNDS, USUAL_ROUNDS
from bot.store.ids import EVERYONE_ROLE

MOST_IN_A_SERVER = 5
MOST_EMPTY_NIGHTS = 4
MOST_REMINDED = 500
"""This limits those who pressed Remind me and, separately, those who are Interested."""
SIGN_UP_SECONDS = 30 * 60
REPEATS = {"weekly": 1, "fortnightly": 2, "once": 0}
"""Each choice of `repeat` maps to the weeks from one night to the next."""
ALL_GAMES = ""
LONGEST_TYPED = 60


class BookingOptions(Struct, frozen=True, array_like=True):
    slot: Slot
    weeks: int = 1
    rounds: int = USUAL_ROUNDS
    game_name: str | None = None


class Changes(Struct, frozen=True, array_like=True):
    """The options that a manager has given. It is short enough to fit in the id of a button."""

    slot: Slot | None = None
    weeks: Annotated[int, Meta(ge=0, le=2)] | None = None
    rounds: Annotated[int, Meta(ge=ROUNDS[0], le=ROUNDS[-1])] | None = None
    game_name: str | None = None
    """This is ALL_GAMES to go back to a mix of them."""

    def applied_to(self, options: BookingOptions) -> BookingOptions:
        return BookingOptions(
            self.slot or options.slot,
            options.weeks if self.weeks is None else self.weeks,
            self.rounds or options.rounds,
            options.game_name if self.game_name is None else self.game_name or None,
        )


class Draft(NamedTuple):
    """Changes that await the answer to a question. They are stored only in the buttons' ids."""

    changes: Changes
    role_id: int = 0
    """The id is 0 if no role was given."""
    half_days_in_doubt: int = 0
    """If the time is ambiguous, its other meaning is this many half days after the slot's."""
    booking_id: int = 0
    """The id is 0 unless the changes began on a booking's page. They then have no role."""


class Role(Struct, frozen=True):
    id: int
    """The id is EVERYONE_ROLE for @everyone."""
    is_privileged: bool
    """True if whoever chose the role could ping any role, not only those open to all."""

    def id_in(self, guild_id: int) -> int:
        """Return the id by which Discord knows the role. That of @everyone is its server's."""
        return guild_id if self.id == EVERYONE_ROLE else self.id


class Miss(StrEnum):
    """Why a night was not held."""

    OFFLINE = "offline"
    BUSY = "busy"
    NO_ACCESS = "no access"


class Stop(StrEnum):
    """Why a booking will hold no more nights."""

    CANCELLED = "cancelled"
    DONE = "done"
    NOBODY_CAME = "nobody came"
    NO_ACCESS = "no access"
    CHANNEL_GONE = "channel gone"


class News(StrEnum):
    CALL = "call"
    """A call pings the people whose mentions did not fit in the sign-up itself."""
    MISSED = "missed"
    NOBODY_CAME = "nobody came"
    EVENT_DELETED = "event deleted"
    MOVED = "moved"
    NEW_REPEAT = "new repeat"
    SKIPPED = "skipped"
    BACK_ON = "back on"
    CANCELLED = "cancelled"


class OwedPost(Struct, frozen=True):
    """A post that has yet to be sent to the booking's channel."""

    number: int
    news: News
    made_at: float
    day: int
    page: int = 0
    """Pinging many people takes several posts, which are numbered from 0."""
    night_id: int | None = None
    """This is set on news of a manager's change, to the night that was next before it."""


class Post(Struct, frozen=True):
    """The booking's one public post."""

    message_id: int | None = None
    shows: str = ""
    """This is a digest of what it said when it was last written."""
    is_wanted: bool = False
    """True after a manager's change, which brings back a post that has been deleted."""
    tried_at: float | None = None
    """A new post was asked for at this time, and may have arrived."""


class Wait(Struct, frozen=True):
    """What keeps a sign-up that is due from opening."""

    why: Miss
    seen_at: float


class Listing(Struct, frozen=True):
    """A night's entry in the server's Events. It is recorded before it is asked for."""

    starts_at: float
    event_id: int | None = None
    is_settled: bool = False
    """True once Discord has answered. If there is still no `event_id`, it refused."""
    options: BookingOptions | None = None
    """The entry was written from these, if that is known."""


class Booking(Struct, frozen=True, kw_only=True):
    id: int
    version: int = 0
    commit_id: int = 0
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """If the channel is a thread, this is the channel that holds it."""
    is_thread_private: bool | None = None
    """This is None until Discord has said whether the thread is private."""
    language: str
    """This language is used for as long as the server has chosen none."""
    options: BookingOptions = field(name="wish")
    role: Role | None = None

    day: int
    """This is the next night's day. It advances once that night has begun, or never will."""
    skipped: tuple[int, ...] = ()
    """The nights on these days were skipped. They come just before `day`, in order."""
    reopenings: int = 0
    """This counts the changes after which a day needs a new sign-up, even if it has had one."""
    wait: Wait | None = None
    is_called: bool = False
    """True once the next night's sign-up is posted and any further calls are in `notices`."""
    empty_nights: int = 0
    """This counts the nights in a row to which nobody came, or that could not be posted."""
    missed: Miss | None = None
    """If the latest night was not held, this says why."""
    role_missed_on: int | None = None
    """This is the day of the latest night for which Discord pinged only part of the role."""
    stopped: Stop | None = None
    stopped_at: float = 0

    post: Post = Post()
    listing: Listing | None = None
    is_told_of_events: bool = False
    """True once a manager has been told that the bot lacks Create Events."""
    notices: tuple[OwedPost, ...] = ()
    notices_made: int = 0

    @property
    def is_private(self) -> bool:
        """Tell whether the booking must be hidden from everyone outside its thread."""
        return self.parent_id is not None and self.is_thread_private is not False

    @property
    def starts_at(self) -> float:
        return self.options.slot.moment(self.day)

    @property
    def opens_at(self) -> float:
        return self.starts_at - SIGN_UP_SECONDS

    def night_id(self, day: int) -> int:
        """Derive an id for that day's night, the same in every process, so that it opens once.

        It cannot clash with an id from Discord, as those are all larger.
        """
        name = f"booking {self.id} {day}" + "+" * self.reopenings
        return 1 + int(sha256(name.encode()).hexdigest()[:14], 16)

    @property
    def next_night_id(self) -> int:
        return self.night_id(self.day)


class Venue(NamedTuple):
    """The state of a booking's server, and what the bot may do there now."""

    is_gone: bool = False
    """True if the booking's channel has been deleted."""
    can_post: bool = False
    can_attach: bool = False
    reads_chat: bool = False
    can_list: bool = False
    has_event: bool = False
    has_role: bool = False
    can_ping: bool = False
