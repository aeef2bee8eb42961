"""Discord's error answers."""

from enum import IntEnum


class Code(IntEnum):
    GENERAL = 0
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MEMBER = 10007
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_ROLE = 10011
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
    UNKNOWN_EVENT = 10070
    TOO_MANY_EVENTS = 30038
    TOO_LARGE = 40005
    ALREADY_ANSWERED = 40060
    TOO_MANY_FOLLOW_UPS = 40094
    MISSING_ACCESS = 50001
    NOT_YOUR_MESSAGE = 50005
    EMPTY_MESSAGE = 50006
    MISSING_PERMISSIONS = 50013
    INVALID_WEBHOOK_TOKEN = 50027
    INVALID_BODY = 50035
    THREAD_ARCHIVED = 50083
    ENTRY_POINT_LEFT_OUT = 50240
    TWO_FACTOR_REQUIRED = 60003
    THREAD_LOCKED = 160005
    EVENT_FINISHED = 180000


class Refusal(Exception):
    """An error answer. `violation` describes it when only a faulty bot could have earned it."""

    def __init__(
        self, status: int, code: int = Code.GENERAL, *, violation: str | None = None
    ) -> None:
        self.status = status
        self.body = {"code": code, "message": violation or getattr(code, "name", "Refused")}
        self.headers: dict[str, str] = {}
        self.violation = violation
