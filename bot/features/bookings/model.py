"""A booking as it is stored. A new field needs a default, so that older rows still open."""

from enum import StrEnum
from hashlib import sha256
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct, field

from bot.features.bookings.times.slot import Slot
from bot.features.nights.steps.programme import USUAL_ROUNDS

MOST_IN_A_SERVER = 5
MOST_EMPTY_NIGHTS = 4
MOST_REMINDED = 500
"""This limits those who pressed Remind me and, separately, those who are Interested."""
SIGN_UP_SECONDS = 30 * 60
REPEATS = {"weekly": 1, "fortnightly": 2, "once": 0}
"""Each choice of `repeat` maps to the weeks from one night to the next."""


class BookingOptions(Struct, frozen=True, array_like=True):
    """What a manager asked for. It is short enough to fit in the id of a button."""

    slot: Slot
    weeks: Annotated[int, Meta(ge=0, le=2)] = 1
    rounds: int = USUAL_ROUNDS
    game_name: str | None = None


class Role(Struct, frozen=True):
    id: int
    """The id is EVERYONE_ROLE for @everyone."""
    is_privileged: bool
    """True if whoever chose the role could ping any role, not only those open to all."""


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


class OwedPost(Struct, frozen=True):
    """A post that has yet to be sent to the booking's channel."""

    number: int
    news: News
    made_at: float
    day: int
    page: int = 0
    """A call may take several posts, which are numbered from 0."""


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
        return 1 + int(sha256(f"booking {self.id} {day}".encode()).hexdigest()[:14], 16)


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
