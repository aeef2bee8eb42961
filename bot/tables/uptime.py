"""When nobody could play, because the bot, its connection or its database was away.

It is kept in the database, so that a clock of any length knows of every gap, across restarts.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from math import inf

from bot.store import uptime as stored
from bot.store.rows import Shards, StoreUnavailable
from bot.store.store import Store
from bot.store.uptime import Span
from bot.tables.steps.deadlines import DAY
from bot.tables.steps.lost_time import SHORTEST_GAP, Gap
from bot.tasks import BackgroundTasks

NOTE_EVERY = 2.0
"""Seconds between notes that the bot is up. After a crash, the gap begins at the last of them."""
CATCH_UP = 2.0
"""Seconds that deadlines wait after a gap, for what was sent during it and for Discord's time."""
KEPT_SECONDS = 60 * DAY


@dataclass
class _Shard:
    gaps: list[Gap] = field(default_factory=list)
    is_connected: bool = False
    away_since: float | None = -inf
    """This is when the present gap began, or None while the shard is up."""
    began_at: float | None = None
    """This is when the shard's latest span of uptime in this process began."""


class Uptime:
    def __init__(
        self,
        store: Store,
        background: BackgroundTasks,
        now: Callable[[], float],
        shards: Callable[[], Shards],
    ) -> None:
        """`shards` returns this process's shards, which Discord may choose as it connects."""
        self.on_return: list[Callable[[Shards], None]] = []
        """Each of these is called with a shard whose gap has just ended."""
        self._store = store
        self._background = background
        self._now = now
        self._own_shards = shards
        self._earlier: list[Span] = []
        self._shards: dict[tuple[int, int], _Shard] = {}
        """The keys are (shard count, shard id)."""
        self._unsaved: dict[tuple[int, int, float], float] = {}
        self._committed_at = self._noted_at = -inf
        self._is_database_away = False
        self._awake = asyncio.Event()
        self._awake.set()
        store.on_outage.append(self._database_lost)
        store.on_commit.append(self._committed)

    async def load(self) -> None:
        self._earlier = await self._store.write(stored.load, self._now() - KEPT_SECONDS)

    def gaps(self, guild_id: int, since: float) -> list[Gap]:
        """Return a server's gaps since that time. The last may still be going on."""
        if (shard := self._serving(guild_id)) is None:
            return []
        gaps = shard.gaps
        if shard.away_since is not None:
            gaps = [*gaps, Gap(shard.away_since, self._now())]
        if not gaps or gaps[-1].end <= since:
            return []
        return [Gap(max(start, since), end) for start, end in gaps if end > since]

    def is_connected(self, guild_id: int) -> bool:
        shard = self._serving(guild_id)
        return shard is None or shard.is_connected

    def connected(self, shard_id: int) -> None:
        self._shard(shard_id).is_connected = True
        self._review(self._now())

    def disconnected(self, shard_id: int) -> None:
        self._shard(shard_id).is_connected = False
        self._review(self._now())

    def paused(self, since: float) -> None:
        """Begin a gap: the process was stopped, the host slept, or the host's clock was set.

        Setting the clock loses no time, and only Discord's time tells it from the others. So the
        gap stays open until there has been time to hear that.
        """

        def wake() -> None:
            self._awake.set()
            self._review(self._now() - CATCH_UP)

        self._awake.clear()
        self._review(since)
        self._background.later(CATCH_UP, self, wake)

    async def awake(self) -> None:
        """Wait until the time can be trusted again after a pause."""
        await self._awake.wait()

    def note(self) -> None:
        """Record that the bot is still up. That also finds out when the database is back."""
        if abs(self._now() - self._noted_at) >= NOTE_EVERY:
            self._noted_at = self._now()
            self._background.start(self, self._save)

    def _database_lost(self) -> None:
        self._is_database_away = True
        self._review(self._committed_at)

    def _committed(self) -> None:
        self._committed_at = self._now()
        if self._is_database_away:
            self._is_database_away = False
            self._review(self._committed_at)

    def _serving(self, guild_id: int) -> _Shard | None:
        """Return the shard that serves a server, or None if another process runs it."""
        total, ids = self._own_shards()
        shard_id = (guild_id >> 22) % total
        return self._shard(shard_id) if shard_id in ids else None

    def _shard(self, shard_id: int) -> _Shard:
        key = (self._own_shards().total, shard_id)
        if key not in self._shards:
            gaps, seen_at = [], -inf
            for span in self._earlier:
                if span.shares_servers_with(*key):
                    if span.began_at - seen_at >= SHORTEST_GAP:
                        gaps.append(Gap(seen_at, span.began_at))
                    seen_at = max(seen_at, span.seen_at)
            self._shards[key] = _Shard(gaps, away_since=seen_at)
        return self._shards[key]

    def _review(self, at: float) -> None:
        """Begin or end each shard's gap, as of that time."""
        is_working = self._awake.is_set() and not self._is_database_away
        for (total, shard_id), shard in self._shards.items():
            is_up = is_working and shard.is_connected
            if is_up and shard.away_since is not None:
                if at - shard.away_since >= SHORTEST_GAP:
                    shard.gaps.append(Gap(shard.away_since, at))
                    shard.began_at = at
                    for listener in self.on_return:
                        listener(Shards(total, (shard_id,)))
                shard.away_since, shard.began_at = None, shard.began_at or at
            elif not is_up and shard.away_since is None and shard.began_at:
                shard.away_since = max(at, shard.began_at)
                self._unsaved[total, shard_id, shard.began_at] = shard.away_since
            else:
                continue
            self._background.start(self, self._save)

    async def _save(self) -> None:
        for (total, shard_id), shard in self._shards.items():
            if shard.away_since is None and shard.began_at:
                self._unsaved[total, shard_id, shard.began_at] = self._now()
        saving, self._unsaved = self._unsaved, {}
        spans = [Span(*key, seen_at) for key, seen_at in saving.items()]
        with suppress(StoreUnavailable):
            await self._store.write(stored.save, spans)
            saving = {}
        self._unsaved = saving | self._unsaved
