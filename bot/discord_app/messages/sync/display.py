"""What has messages of its own, such as a table or a night, and what it must say about them."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from typing import Generic, NamedTuple, Protocol, TypeVar

from bot.discord_app.messages.budget import Priority
from bot.screens.screen import PublicScreen, Screen
from bot.tables.service import Versioned
from bot.tables.table import Moment, Reach, Reminder


class Subject(Versioned, Protocol):
    @property
    def channel_id(self) -> int: ...
    @property
    def reach(self) -> Reach: ...
    @property
    def language(self) -> str: ...

    # Only the messages themselves change these three.
    @property
    def message_id(self) -> int | None: ...
    @property
    def reposts(self) -> int: ...
    @property
    def reminder(self) -> Reminder | None: ...


S = TypeVar("S", bound=Subject)


class Reader(NamedTuple):
    """Whom a private message is for, and where they are reading it."""

    user_id: int
    language: str
    records_id: int


class Display(ABC, Generic[S]):
    """How one kind of subject is shown."""

    @abstractmethod
    async def public(self, subject: S) -> PublicScreen: ...

    @abstractmethod
    async def private(self, subject: S, reader: Reader) -> Screen: ...

    @abstractmethod
    def has_public(self, subject: S) -> bool: ...

    @abstractmethod
    def has_others(self, subject: S, user_id: int) -> bool:
        """Whether anyone besides this person needs the public message."""

    @abstractmethod
    def is_over(self, subject: S) -> bool: ...

    @abstractmethod
    def is_secret(self, before: S, after: S) -> bool:
        """Whether even an edit that changed nothing in public would give this change away."""

    @abstractmethod
    def public_pace(self, subject: S) -> float:
        """The fewest seconds between edits."""

    @abstractmethod
    def private_pace(self, subject: S) -> float: ...

    @abstractmethod
    def priority(self, subject: S) -> Priority:
        """Of an edit of the public message that needs the bot token."""

    @abstractmethod
    def is_worth_posting(self, subject: S) -> bool:
        """Whether to post the public message again if it is lost."""

    @abstractmethod
    def left_behind(self, subject: S) -> PublicScreen | None:
        """What an earlier copy of the public message becomes. With None it is deleted."""

    @abstractmethod
    def at_message(self, subject: S, message_id: int | None, reposts: int) -> S:
        """The step that records a new public message."""

    @abstractmethod
    def out_of_reach(self, subject: S, at: Moment) -> S:
        """The step for a channel in which the bot token cannot write."""

    @abstractmethod
    def reminder_turn(self, subject: S) -> int | None:
        """What a reminder would now be about. One about anything else is removed."""

    @abstractmethod
    def reminder(self, subject: S, can_reach: Callable[[int], bool]) -> PublicScreen | None:
        """The ping that is owed, given whose private messages can still be redrawn."""
