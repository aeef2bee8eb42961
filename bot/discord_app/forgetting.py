"""A deletion in the running bot: carried to its end, even if another process began it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from bot.discord_app.messages.champion_roles import ChampionRoles
from bot.nights.forgetting import Kept, forget_some
from bot.store import champion_roles, deletions, scrubbing
from bot.store.rows import Conflict
from bot.tables.scheduler import Duty, Scheduler
from bot.tables.service import despite_outage
from bot.tables.table_service import TableService
from bot.tasks import Chores, Locks

SCRUB_AFTER = 2.5
"""Seconds, so that one scrub serves for all the word of one deletion."""
READER_PAUSE = 1.0


class Forgetting:
    def __init__(
        self,
        tables: TableService,
        scheduler: Scheduler,
        chores: Chores,
        roles: ChampionRoles,
        on_deleted: Callable[[], None],
    ) -> None:
        self._tables, self._store = tables, tables.store
        self._chores = chores
        self._roles = roles
        self._on_deleted = on_deleted
        self._locks = Locks()
        scheduler.add(Duty(deletions.soonest, self._take_up, deletions.postpone, at_once=1))

    async def forget(self, user_id: int) -> Kept:
        """Raises StoreUnavailable only if nothing has been deleted."""
        async with self._locks[user_id]:
            return await self._forget(user_id)

    async def _take_up(self, user_id: int) -> None:
        async with self._locks[user_id]:
            if await self._store.read(deletions.is_under_way, user_id):
                await self._forget(user_id)

    async def _forget(self, user_id: int) -> Kept:
        roles = await self._store.browse(champion_roles.held_by, user_id)
        kept = await self._forget_some(user_id)
        if kept is None:
            self._on_deleted()  # so that their unfinished games are redrawn now
        while kept is None:
            kept = await despite_outage(partial(self._forget_some, user_id), longest=inf)
        self._on_deleted()
        self._chores.start(tuple(roles), partial(self._roles.take_back, roles))
        return kept

    async def _forget_some(self, user_id: int) -> Kept | None:
        with suppress(Conflict):
            return await self._store.write(forget_some, user_id, self._tables.moment())
        return None

    def scrub_soon(self) -> None:
        """So that what was deleted is gone from the database's files too."""
        self._chores.later(SCRUB_AFTER, self, partial(self._chores.start, self, self._scrub))

    async def _scrub(self) -> None:
        await despite_outage(partial(self._store.browse, scrubbing.rebuild), longest=inf)
        empty_log = partial(self._store.browse, scrubbing.empty_log)
        while not await despite_outage(empty_log, longest=inf):  # noqa: ASYNC110
            await asyncio.sleep(READER_PAUSE)
