"""What the service does for tables alone: finding them by their players, and opening them."""

import asyncio
from collections.abc import Callable
from functools import partial
from random import Random
from typing import Any

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store import tables as stored
from bot.store.ids import HUNTERS
from bot.store.rows import Conflict
from bot.store.store import Store
from bot.tables import saving
from bot.tables.hooks import Hooks
from bot.tables.refusals import BUSY_HERE, ROUND_RUNNING, Refused
from bot.tables.service import Service, Storage
from bot.tables.steps import lost_time
from bot.tables.steps.lost_time import Gap
from bot.tables.table import Table
from bot.tasks import BackgroundTasks
from games.core import AnyGame, Options

SHOWN_WITHIN = 10.0
"""Seconds after which a new table that still has no message is drawn again."""


async def prepare(game: AnyGame, options: Options) -> None:
    """Load what a game needs, such as a dictionary, while other clicks are answered."""
    if work := game.preparation(options):
        await asyncio.to_thread(work)


class TableService(Service[Table]):
    def __init__(
        self,
        store: Store,
        background: BackgroundTasks,
        now: Callable[[], float],
        rng: Random,
        gaps: Callable[[Table], list[Gap] | None],
        hooks: Hooks,
    ) -> None:
        """`gaps` returns the gaps since a table was touched, or None while nobody can move."""
        save = partial(saving.save, hooks=hooks)
        storage = Storage(stored.DOCUMENTS.load, saving.decode, save, stored.set_aside)
        super().__init__(storage, store, background, now, rng)
        self.gaps = gaps
        self.hooks = hooks

    def caught_up(self, stored: Table) -> Table:
        """Give the table its lost time back, so that every step starts from the right clock."""
        gaps = self.gaps(stored)
        return lost_time.given_back(stored, gaps, self.now()) if gaps else stored

    async def _read(self, key: int) -> Table:
        table = await super()._read(key)
        await prepare(table.game, table.options)
        return table

    async def find(self, game: AnyGame, channel_id: int, user_id: int) -> Table | None:
        """Return a person's unfinished table of this game in a channel, if there is one."""
        return await self.claimed(channel_id, game.name, saving.claimant(game, user_id))

    async def hunt_in(self, channel_id: int) -> Table | None:
        return await self.claimed(channel_id, saving.HUNT, HUNTERS)

    async def claimed(self, channel_id: int, claimed_as: str, claimant: int) -> Table | None:
        table_id = await self.store.read(stored.claimed, channel_id, claimed_as, claimant)
        try:
            return None if table_id is None else await self.load(table_id)
        except Refused:
            return None

    async def unfinished(self, user_id: int) -> list[Table]:
        """Return every unfinished table that names a person, the oldest first."""

        def read(connection: Connection) -> list[Table]:
            ids = sorted(stored.open_with(connection, user_id))
            return list(self._storage.readable(connection, ids))

        return await self.store.read(read)

    async def recalled(self, table: Table, user_id: int) -> list[tuple[Any, int]]:
        """Return the state of each earlier game that a review looks at, and the person's seat."""
        if not (most := table.game.review_recalls):
            return []

        def read(connection: Connection) -> list[Table]:
            ids = stored.before(connection, user_id, table.game_name, table.id, most)
            return list(self._storage.readable(connection, ids))

        seated = ((each, each.seat_of(user_id)) for each in await self.store.browse(read))
        return [
            (each.state, seat)
            for each, seat in seated
            if each.ending and each.state is not None and seat is not None
        ]

    async def add(self, new: Table) -> Table:
        """Save a new table. Raise Refused if its players or its channel already have one."""
        if new.has_public_message:
            new = replace(new, redraw_at=self.now() + SHOWN_WITHIN)
        try:
            return await super().add(new)
        except Conflict:
            raise Refused(ROUND_RUNNING if new.is_shared else BUSY_HERE) from None

    async def discard(self, table: Table) -> None:
        """Remove a table as if it had never been."""
        await self.remove(table.id, partial(saving.discard, table=table, hooks=self.hooks))
