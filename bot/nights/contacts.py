"""Since when a night's people could have acted, which is all that its clocks may count."""

from collections.abc import Callable
from math import inf

from cachetools import TTLCache

from bot.nights.night import Night
from bot.tables.table import Reach, Table

KEPT_SECONDS = 60 * 60
"""Longer than any token lives."""


class Contacts:
    """Where the bot is absent, that depends on tokens. Like them, it is kept in memory only."""

    def __init__(self, now: Callable[[], float], online_since: Callable[[int], float]) -> None:
        """`online_since` takes a server's id."""
        self._now = now
        self._online_since = online_since
        self._started_at = now()
        self._spans: TTLCache[int, tuple[float, float]] = TTLCache(inf, KEPT_SECONDS)

    def extend(self, night_id: int, until: float) -> None:
        self._spans[night_id] = (self._reached_since(night_id) or self._now(), until)

    def _reached_since(self, night_id: int) -> float | None:
        since, until = self._spans.get(night_id, (0, -inf))
        return since if self._now() < until else None

    def unbroken_since(self, night: Night) -> float:
        """When its private messages were last all lost."""
        return (night.reach is Reach.TOKENS and self._reached_since(night.id)) or self._started_at

    def night_playable_since(self, night: Night) -> float | None:
        """None while nobody at it can be told anything."""
        reached = 0.0 if night.reach is Reach.BOT else self._reached_since(night.id)
        if reached is None:
            return None
        return min(max(reached, self._online_since(night.guild_id)), self._now())

    def table_playable_since(self, table: Table) -> float:
        since = self._online_since(table.guild_id)
        if table.night_id and table.clock and table.reach is Reach.TOKENS:
            return max(since, self._reached_since(table.night_id) or inf)
        return since
