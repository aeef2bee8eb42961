"""When a night's people could not have acted, which none of its clocks may count."""

from collections.abc import Callable
from math import inf

from cachetools import TTLCache

from bot.nights.night import Night
from bot.tables.steps.lost_time import Gap
from bot.tables.table import Reach, Table
from bot.tables.uptime import Uptime

KEPT_SECONDS = 60 * 60
"""Longer than any token lives."""


class Contacts:
    """Where the bot is absent, that depends on tokens. Like them, it is kept in memory only."""

    def __init__(self, now: Callable[[], float], uptime: Uptime) -> None:
        self._now = now
        self._uptime = uptime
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

    def night_gaps(self, night: Night) -> list[Gap] | None:
        """Those since it was last touched. None while nobody at it can be told anything."""
        if night.reach is Reach.BOT:
            return self._uptime.gaps(night.guild_id, night.touched_at)
        return self._gaps_by_tokens(night.id, night.guild_id, night.touched_at)

    def table_gaps(self, table: Table) -> list[Gap] | None:
        """The same for a table, whose players cannot move while the bot is disconnected either."""
        if not self._uptime.is_connected(table.guild_id):
            return None
        if table.night_id and table.clock and table.reach is Reach.TOKENS:
            return self._gaps_by_tokens(table.night_id, table.guild_id, table.touched_at)
        return self._uptime.gaps(table.guild_id, table.touched_at)

    def _gaps_by_tokens(self, night_id: int, guild_id: int, since: float) -> list[Gap] | None:
        if (reached := self._reached_since(night_id)) is None:
            return None
        later = self._uptime.gaps(guild_id, max(since, reached))
        return [Gap(since, reached), *later] if reached > since else later
