"""What the messages learn. Each report goes to a handler, as a click does."""

from typing import NamedTuple

from bot.tables.table import Reminder


class Moved(NamedTuple):
    """The public message has a new id, or has been lost."""

    message_id: int | None
    reposts: int


class Reminded(NamedTuple):
    """A ping was sent, or removed."""

    reminder: Reminder | None


class CutOff(NamedTuple):
    """The bot token cannot write in the channel."""


class InTouch(NamedTuple):
    """Where only tokens reach, the messages can be written until the last token dies."""

    until: float


Report = Moved | Reminded | CutOff | InTouch
