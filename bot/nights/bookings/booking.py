"""A booking as it is stored. A new field needs a default, so that older rows still open."""

from enum import StrEnum
from hashlib import sha256
from typing import Annotated, NamedTuple

from msgspec import Meta, Struct

from bot.nights.bookings.slot import Slot
from bot.nights.programme import USUAL_ROUNDS

MOST_IN_A_SERVER = 5
MOST_EMPTY_NIGHTS = 4
MOST_REMINDED = 500
"""Of those who pressed Remind me, and again of those who are Interested."""
SIGN_UP_SECONDS = 30 * 60
REPEATS = {"weekly": 1, "fortnightly": 2, "once": 0}
"""The weeks from one night to the next."""


class Wish(Struct, frozen=True, array_like=True):
    """What a manager asked for. It is short enough to ride in the id of a button."""

    slot: Slot
    weeks: Annotated[int, Meta(ge=0, le=2)] = 1
    rounds: int = USUAL_ROUNDS
    game_name: str | None = None


class Role(Struct, frozen=True):
    id: int
    """EVERYONE for @everyone."""
    is_privileged: bool
    """Whether whoever chose it could ping any role, and not only one that is open to all."""


class Miss(StrEnum):
    """Why a night was not held."""

    OFFLINE = "offline"
    BUSY = "busy"
    NO_ACCESS = "no access"


class Stop(StrEnum):
    """Why there will be no more."""

    CANCELLED = "cancelled"
    DONE = "done"
    NOBODY_CAME = "nobody came"
    NO_ACCESS = "no access"
    CHANNEL_GONE = "channel gone"


class News(StrEnum):
    CALL = "call"
    """To those for whom the sign-up itself had no room."""
    MISSED = "missed"
    NOBODY_CAME = "nobody came"
    EVENT_DELETED = "event deleted"


class Notice(Struct, frozen=True):
    """A post that is owed to the channel."""

    number: int
    news: News
    made_at: float
    day: int
    page: int = 0
    """Of a call."""


class Wait(Struct, frozen=True):
    """What keeps a sign-up that is due from opening."""

    why: Miss
    seen_at: float


class Listing(Struct, frozen=True):
    """A night's entry in the server's Events. It is recorded before it is asked for."""

    starts_at: float
    event_id: int | None = None
    is_settled: bool = False
    """Whether Discord has answered. If so and there is no id, it refused."""


class Booking(Struct, frozen=True, kw_only=True):
    id: int
    version: int = 0
    commit_id: int = 0
    guild_id: int
    channel_id: int
    parent_id: int | None = None
    """Set in a thread."""
    is_thread_private: bool | None = None
    """None until Discord has said."""
    language: str
    """For as long as the server has chosen none."""
    wish: Wish
    role: Role | None = None

    day: int
    """Of the next night. It moves on when that has begun, or never will."""
    wait: Wait | None = None
    is_called: bool = False
    """Whether the next night's sign-up is up, and its further calls are among the notices."""
    empty_nights: int = 0
    """In a row."""
    missed: Miss | None = None
    """Of the latest night."""
    role_missed_on: int | None = None
    """The day of a night for which Discord pinged only part of the role."""
    stopped: Stop | None = None
    stopped_at: float = 0

    listing: Listing | None = None
    is_told_of_events: bool = False
    """Whether a manager has heard that the bot lacks Create Events."""
    notices: tuple[Notice, ...] = ()
    notices_made: int = 0
    taken_until: float | None = None
    """Set while one process has a notice or the listing in hand, and left set if that fails."""

    @property
    def is_private(self) -> bool:
        """Whether it is kept from everyone outside its thread."""
        return self.parent_id is not None and self.is_thread_private is not False

    @property
    def starts_at(self) -> float:
        return self.wish.slot.moment(self.day)

    @property
    def opens_at(self) -> float:
        return self.starts_at - SIGN_UP_SECONDS

    def night_id(self, day: int) -> int:
        """The same in every process, so a night is opened once. Discord's ids are all larger."""
        return 1 + int(sha256(f"booking {self.id} {day}".encode()).hexdigest()[:14], 16)


class Venue(NamedTuple):
    """How a booking's server stands now."""

    is_gone: bool = False
    """Whether the channel has been deleted."""
    can_post: bool = False
    can_attach: bool = False
    reads_chat: bool = False
    can_list: bool = False
    has_event: bool = False
    has_role: bool = False
    can_ping: bool = False
