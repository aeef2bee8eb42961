"""Discord's rate limits. Only the global one is documented; the rest are as reported."""

from time import monotonic

from bot.demo.stand_in.refusals import Refusal

# Each limit is a number of requests, and the seconds in which they may be made.
_GLOBAL = (50, 1.0)
_MESSAGES_PER_CHANNEL = (5, 5.0)
_REACTIONS_PER_CHANNEL = (1, 0.25)
_PER_INTERACTION_TOKEN = (5, 2.0)  # discord/discord-api-docs#2701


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


class Window:
    def __init__(self, limit, seconds):
        self.limit = limit
        self.seconds = seconds
        self.remaining = 0
        self._ends_at = 0.0

    @property
    def reset_after(self):
        return round(max(self._ends_at - monotonic(), 0) + 0.001, 3)

    def take(self):
        if monotonic() >= self._ends_at:
            self.remaining, self._ends_at = self.limit, monotonic() + self.seconds
        if self.remaining == 0:
            return False
        self.remaining -= 1
        return True


class RateLimits:
    def __init__(self, clock):
        self._clock = clock
        self._global = Window(*_GLOBAL)
        self._windows = {}

    def admit(self, route, parameters):
        """Return the headers for an answer, or raise RateLimited."""
        if "interaction_token" in parameters:
            return {}
        if token := parameters.get("webhook_token"):
            return self._admit("webhook", token, _PER_INTERACTION_TOKEN)
        return self._admit_bot(route, parameters.get("channel_id"))

    def _admit_bot(self, route, channel_id):
        if not self._global.take():
            raise RateLimited(self._global.reset_after, is_global=True)
        if channel_id is None or route.method == "GET":
            return {}
        limit = _REACTIONS_PER_CHANNEL if "/reactions/" in route.template else _MESSAGES_PER_CHANNEL
        return self._admit(route.handler.__name__, channel_id, limit)

    def _admit(self, bucket, key, limit):
        window = self._windows.setdefault((bucket, key), Window(*limit))
        admitted = window.take()
        headers = {
            "X-RateLimit-Bucket": bucket,
            "X-RateLimit-Limit": str(window.limit),
            "X-RateLimit-Remaining": str(window.remaining),
            "X-RateLimit-Reset": f"{self._clock.now() + window.reset_after:.3f}",
            "X-RateLimit-Reset-After": str(window.reset_after),
        }
        if not admitted:
            raise RateLimited(window.reset_after, headers=headers)
        return headers
