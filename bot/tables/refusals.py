"""Why a table or a night turns a request down. bot.screens.shared.refusals has the words."""

from enum import Enum, auto

COMMANDS_ALLOWED = 20
COMMANDS_WINDOW = 10
"""Seconds in which one person may use that many commands."""


class Why(Enum):
    NO_SUCH_TABLE = auto()
    UNREADABLE = auto()
    OVER = auto()
    NOT_OVER = auto()
    NOT_DEALT = auto()
    ALREADY_DEALT = auto()
    NOT_YOUR_TABLE = auto()
    NOT_IN_ROUND = auto()
    IN_NEXT_ROUND = auto()
    NO_NEXT_ROUND = auto()
    YOU_QUIT = auto()
    STALE = auto()
    BUSY_HERE = auto()
    ROUND_RUNNING = auto()
    NOT_INVITED = auto()
    ALREADY_SEATED = auto()
    HOST_ONLY = auto()
    NO_HINTS = auto()
    HINT_OUT_OF_TURN = auto()
    TOO_MUCH_TEXT = auto()
    INVITED_SELF = auto()
    INVITED_BOT = auto()
    INVITED_TWICE = auto()
    INVITED_OUTSIDER = auto()
    NEEDS_SERVER = auto()
    NEEDS_COMPANY = auto()
    MANAGERS_ONLY = auto()
    TOO_FAST = auto()
    OVERLOADED = auto()
    INVITED_UNSEEING = auto()
    FORCED_PRIVATE = auto()
    REVIEW_PENDING = auto()
    UNKNOWN_BUTTON = auto()
    NO_SUCH_NIGHT = auto()
    NIGHT_OVER = auto()
    NIGHT_NOT_OVER = auto()
    NIGHT_FULL = auto()
    NOT_IN_NIGHT = auto()
    TOO_FEW = auto()
    NIGHT_STARTED = auto()
    NOT_A_BREAK = auto()
    NO_BREAK_AHEAD = auto()
    NOBODY_HERE = auto()
    NIGHT_HOST_ONLY = auto()
    HOST_OR_MANAGER = auto()
    CHANNEL_HELD = auto()
    NEEDS_BOT = auto()
    ORGANISERS_ONLY = auto()
    NEEDS_DAY_AND_TIME = auto()
    NEEDS_ZONE = auto()
    MAY_NOT_PING = auto()
    ROLE_IN_PRIVATE_THREAD = auto()
    NO_SUCH_ROLE = auto()
    TOO_MANY_BOOKINGS = auto()
    TOO_MANY_REMINDED = auto()
    NO_SUCH_BOOKING = auto()


class Refused(Exception):
    def __init__(self, why: Why) -> None:
        super().__init__(why)
        self.why = why
