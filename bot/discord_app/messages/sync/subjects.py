"""What the messages need of anything that they show: a table, or a feature's own document."""

from abc import ABC, abstractmethod
from typing import Generic, NamedTuple, Protocol, TypeVar

from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.sync.placing import Cue, Follows
from bot.discord_app.messages.sync.policies import MessagePolicy
from bot.screens.screen import PublicScreen, Screen
from bot.tables.table import Reach, Reminder, Table


class Subject(Protocol):
    @property
    def id(self) -> int: ...
    @property
    def home_id(self) -> int: ...
    @property
    def guild_id(self) -> int: ...
    @property
    def channel_id(self) -> int: ...
    @property
    def language(self) -> str: ...
    @property
    def reach(self) -> Reach: ...
    @property
    def message_id(self) -> int | None: ...
    @property
    def reposts(self) -> int: ...
    @property
    def reminder(self) -> Reminder | None: ...


SubjectT = TypeVar("SubjectT", bound=Subject)


class Reader(NamedTuple):
    """Whom a private message is for, and where they are reading it."""

    user_id: int
    language: str
    records_id: int
    watching: object = None
    """They asked to see this in place of their own screen. Only its presenter can read it."""
    has_chatted: bool = False
    """This is true if they have written in the channel since their last tap on the message."""


def reader_of(answer: Answer, watching: object = None) -> Reader:
    return Reader(answer.person.id, answer.language, answer.records_id, watching)


class Private(NamedTuple):
    screen: Screen
    table: Table | None
    """This is the table that the screen shows, if any."""
    is_passing: bool = False
    """This is true for the moment between two commits when an occasion and its table disagree."""
    cue: Cue = Cue()
    watched_id: int | None = None


class Presenter(ABC, Generic[SubjectT]):
    """The screens of one kind of subject. It reads what is stored, and never changes it."""

    @abstractmethod
    async def get(self, key: int) -> SubjectT:
        """Return the newest version."""

    @abstractmethod
    def policy(self, subject: SubjectT) -> MessagePolicy: ...

    @abstractmethod
    async def public(self, subject: SubjectT) -> PublicScreen: ...

    async def private(self, subject: SubjectT, reader: Reader) -> Private:
        """Only a subject whose handlers open private messages about it needs this."""
        raise NotImplementedError

    @abstractmethod
    def reminder(self, subject: SubjectT, user_ids: tuple[int, ...]) -> PublicScreen: ...

    def is_secret(self, before: SubjectT, after: SubjectT) -> bool:
        """Say whether a change must leave the public message untouched."""
        return False


def cue_at(table: Table, reader: Reader) -> Cue:
    """Return the cue of a private message that shows a table: its deal, each turn and its end."""
    seat = table.to_move
    is_theirs = seat is not None and seat == table.seat_of(reader.user_id)
    if seat is not None and is_theirs and not table.seats[seat].played_by_computer:
        return Cue((table.id, table.turn), Follows.ONCE)
    stage = "ended" if table.ending else "lobby" if table.in_lobby else "dealt"
    is_racing = table.game.as_round is not None and not table.is_hunt
    is_typing = table.in_play and is_racing and not table.paused_at
    return Cue((table.id, stage), Follows.ALWAYS if is_typing else Follows.NEVER)
