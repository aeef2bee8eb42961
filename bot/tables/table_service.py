"""What the service does for tables alone: finding them by their players, and opening them."""

import asyncio
from collections.abc import Callable
from functools import partial
from random import Random

from msgspec.structs import replace

from bot.store import tables as stored
from bot.store.rows import Conflict
from bot.store.store import Store
from bot.tables import saving
from bot.tables.refusals import Refused, Why
from bot.tables.service import Service, Storage
from bot.tables.steps import lost_time
from bot.tables.steps.lost_time import Gap
from bot.tables.table import Table
from bot.tasks import Chores
from games.core import AnyGame, Options

SHOWN_WITHIN = 10.0
"""Seconds after which a new table that still has no message is drawn again."""

_STORAGE = Storage(stored.load, saving.decode, saving.save, stored.set_aside)


async def prepare(game: AnyGame, options: Options) -> None:
    """Load what a game needs, such as a dictionary, while other clicks are answered."""
    if work := game.preparation(options):
        await asyncio.to_thread(work)


class TableService(Service[Table]):
    def __init__(
        self,
        store: Store,
        chores: Chores,
        now: Callable[[], float],
        rng: Random,
        gaps: Callable[[Table], list[Gap] | None],
    ) -> None:
        """`gaps` gives those since a table was touched, or None while its players cannot move."""
        super().__init__(_STORAGE, store, chores, now, rng)
        self.gaps = gaps

    def caught_up(self, stored: Table) -> Table:
        """With its lost time given back, so that no step can come before that."""
        gaps = self.gaps(stored)
        return lost_time.given_back(stored, gaps, self.now()) if gaps else stored

    async def _read(self, key: int) -> Table:
        table = await super()._read(key)
        await prepare(table.game, table.options)
        return table

    async def find(self, game: AnyGame, channel_id: int, user_id: int) -> Table | None:
        """A person's unfinished table of this game in a channel."""
        return await self.claimed(channel_id, game, saving.claimant(game, user_id))

    async def claimed(self, channel_id: int, game: AnyGame, claimant: int) -> Table | None:
        table_id = await self.store.read(stored.claimed, channel_id, game.name, claimant)
        try:
            return None if table_id is None else await self.load(table_id)
        except Refused:
            return None

    async def add(self, new: Table) -> Table:
        """Raises Refused if its players, or its channel, have a table of the game already."""
        if new.has_public_message:
            new = replace(new, redraw_at=self.now() + SHOWN_WITHIN)
        try:
            return await super().add(new)
        except Conflict:
            raise Refused(Why.ROUND_RUNNING if new.is_shared else Why.BUSY_HERE) from None

    async def discard(self, table: Table) -> None:
        """Remove a table as if it had never been."""
        await self.remove(table.id, partial(saving.discard, table=table))
