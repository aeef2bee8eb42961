"""What this feature's buttons do. The values are in buttons already posted, and never change."""

from enum import StrEnum


class BookingVerb(StrEnum):
    BOOK = "book"
    LIST = "bookings"
    REMIND = "remind"
    STOP_REMINDING = "unremind"
    SKIP = "skip"
    CANCEL = "unbook"
    CANCEL_NOW = "unbook!"
    ADD = "book!"
    """This books what was given, though the bot has asked whether that is meant."""
    MOVE = "rebook"
    PAGE = "booking"
    SKIP_TOO = "skip!"
    UNDO_SKIP = "unskip"
    CHANGE = "change"
    CHANGE_NOW = "change!"
    CHANGE_TYPED = "changetyped"
    CHANGE_ROLE = "changerole"


class Part(StrEnum):
    """What a manager may change. It is the detail of CHANGE and of CHANGE_TYPED."""

    DAY = "day"
    TIME = "time"
    ZONE = "zone"
    REPEAT = "repeat"
    ROUNDS = "rounds"
    GAME = "game"
    ROLE = "role"
