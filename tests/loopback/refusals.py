"""Discord's error answers."""

from enum import IntEnum


class Code(IntEnum):
    GENERAL = 0
    UNKNOWN_CHANNEL = 10003
    UNKNOWN_GUILD = 10004
    UNKNOWN_MESSAGE = 10008
    UNKNOWN_WEBHOOK = 10015
    UNKNOWN_INTERACTION = 10062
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
    THREAD_LOCKED = 160005


class Refusal(Exception):
    """An error answer. `violation` describes it when only a faulty bot could have earned it."""

    def __init__(self, status, code=Code.GENERAL, *, violation=None):
        self.status = status
        self.body = {"code": code, "message": violation or getattr(code, "name", "Injected fault")}
        self.headers = {}
        self.violation = violation


class RateLimited(Refusal):
    def __init__(self, retry_after, *, is_global=False, headers=None):
        super().__init__(429)
        self.body = {"message": "Rate limited", "retry_after": retry_after, "global": is_global}
        # Without Via, discord.py takes a 429 for a ban and does not retry.
        self.headers = {
            "Via": "1.1 loopback",
            "Retry-After": str(int(retry_after) + 1),
            "X-RateLimit-Scope": "global" if is_global else "user",
            **({"X-RateLimit-Global": "true"} if is_global else {}),
            **(headers or {}),
        }
