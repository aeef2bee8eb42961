"""The spans of time in which a night's people could not act, and which its clocks do not count."""

from collections.abc import Callable
from math import inf

from cachetools import TTLCache

from bot.features.nights.model import Night
from bot.tables.steps.lost_time import Gap
from bot.tables.table import Reach, Table
from bot.tables.uptime import Uptime

KEPT_SECONDS = 60 * 60
"""This is longer than any interaction token lives."""


class NightGaps:
    """Tracks when each night's people were out of reach.

    Where the bot cannot post, that depends on interaction tokens. Like them, it is kept in memory
    only.
    """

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
        """Return the time since which the bot has kept hold of the night's private messages."""
        return (night.reach is Reach.TOKENS and self._reached_since(night.id)) or self._started_at

    def night_gaps(self, night: Night) -> list[Gap] | None:
        """Return the gaps since the night was last touched, or None while nobody can be reached."""
        if night.reach is Reach.BOT:
            return self._uptime.gaps(night.guild_id, night.touched_at)
        return self._gaps_by_tokens(night.id, night.guild_id, night.touched_at)

    def table_gaps(self, table: Table) -> list[Gap] | None:
        """Return the gaps since a table was last touched, or None while nobody can be reached."""
        if table.clock and table.reach is Reach.TOKENS:
            return self._gaps_by_tokens(table.home_id, table.guild_id, table.touched_at)
        return self._uptime.gaps(table.guild_id, table.touched_at)

    def _gaps_by_tokens(self, night_id: int, guild_id: int, since: float) -> list[Gap] | None:
        if (reached := self._reached_since(night_id)) is None:
            return None
        later = self._uptime.gaps(guild_id, max(since, reached))
        return [Gap(since, reached), *later] if reached > since else later
