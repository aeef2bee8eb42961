"""Why a night turns a request down. bot.screens.nights.refusals has the words."""

from enum import Enum, auto


class WhyNot(Enum):
    NO_SUCH_NIGHT = auto()
    OVER = auto()
    NOT_OVER = auto()
    FULL = auto()
    NOT_PLAYING = auto()
    TOO_FEW = auto()
    ALREADY_STARTED = auto()
    NOT_A_BREAK = auto()
    NOBODY_HERE = auto()
    HOST_ONLY = auto()
    HOST_OR_MANAGER = auto()


class NightRefused(Exception):
    def __init__(self, why: WhyNot) -> None:
        super().__init__(why)
        self.why = why
