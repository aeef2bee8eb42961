"""The one way to a stored table: load it, take a step, commit it."""

import logging
from collections.abc import Callable
from random import Random
from typing import NamedTuple

from msgspec.structs import replace

from bot.store import tables as stored
from bot.store.rows import Conflict, StoreUnavailable
from bot.store.store import Store
from bot.tables import saving
from bot.tables.recent import RecentTables
from bot.tables.refusals import Refused, Why
from bot.tables.table import Moment, Table
from bot.tasks import Locks
from games.core import AnyGame

log = logging.getLogger(__name__)

Step = Callable[[Table, Moment], Table]


class Change(NamedTuple):
    before: Table
    after: Table


class Keeper:
    def __init__(self, store: Store, now: Callable[[], float], rng: Random) -> None:
        self.store = store
        self.now = now
        self.on_commit: list[Callable[[Table], None]] = []
        self.on_outage: list[Callable[[], None]] = []
        self._rng = rng
        self._locks = Locks()
        self._recent = RecentTables()

    def moment(self) -> Moment:
        return Moment(self.now(), self._rng)

    async def get(self, table_id: int) -> Table:
        return self._recent.get(table_id) or await self.load(table_id)

    async def load(self, table_id: int) -> Table:
        """Read past the cache: another process may have written."""
        try:
            data = await self.store.read(stored.load, table_id)
        except StoreUnavailable:
            self._report_outage()
            raise
        if data is None:
            raise Refused(Why.NO_SUCH_TABLE)
        try:
            table = saving.decode(data)
        except (ValueError, LookupError) as error:
            log.error("Table %d cannot be read and is closed: %r", table_id, error)
            await self.store.write(stored.set_aside, table_id)
            raise Refused(Why.UNREADABLE) from error
        if (newest := self.newest(table)) is table:
            self._recent.put(table, data)
        return newest

    def newest(self, table: Table) -> Table:
        cached = self._recent.get(table.id)
        return cached if cached and cached.version > table.version else table

    async def find(self, game: AnyGame, channel_id: int, user_id: int) -> Table | None:
        """A person's unfinished table of this game in a channel."""
        return await self.claimed(channel_id, game, saving.claimant(game, user_id))

    async def claimed(self, channel_id: int, game: AnyGame, claimant: int) -> Table | None:
        table_id = await self.store.read(stored.claimed, channel_id, game.name, claimant)
        try:
            return None if table_id is None else await self.load(table_id)
        except Refused:
            return None

    async def add(self, table: Table) -> None:
        try:
            await self._commit(None, table)
        except Conflict:
            shared = saving.claimant(table.game, table.host) != table.host and table.is_public
            raise Refused(Why.ROUND_RUNNING if shared else Why.BUSY_HERE) from None

    async def change(self, table_id: int, step: Step) -> Change:
        """Steps on one table run one at a time, each on the outcome of the last."""
        async with self._locks[table_id]:
            for _ in range(2):  # the second try is on a table fresh from the database
                before = await self.get(table_id)
                after = step(before, self.moment())
                if after is before:
                    return Change(before, before)
                after = replace(after, version=before.version + 1)
                try:
                    await self._commit(before, after)
                except Conflict:
                    continue
                return Change(before, after)
            raise Refused(Why.BUSY_HERE)

    async def _commit(self, before: Table | None, table: Table) -> None:
        try:
            data = await self.store.write(saving.save, before, table)
        except Exception as error:
            self.evict(table.id)
            if isinstance(error, StoreUnavailable):
                self._report_outage()
            raise
        self._recent.put(table, data)
        for listener in self.on_commit:
            listener(table)

    def _report_outage(self) -> None:
        for notify in self.on_outage:
            notify()

    async def discard(self, table: Table) -> None:
        """Remove a table as if it had never been."""
        async with self._locks[table.id]:
            await self.store.write(saving.discard, table)
            self.evict(table.id)

    def evict(self, table_id: int) -> None:
        self._recent.drop(table_id)
