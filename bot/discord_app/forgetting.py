"""A deletion in the running bot: carried to its end, even if another process began it."""

import asyncio
from contextlib import AsyncExitStack, suppress
from functools import partial
from math import inf

from bot.discord_app.app import App
from bot.discord_app.feature import Feature
from bot.store import deletions, marks, scrubbing
from bot.store.rows import Conflict
from bot.tables.deleting import forget_some
from bot.tables.hooks import Remnant
from bot.tables.scheduler import TimerSource
from bot.tables.service import despite_outage
from bot.tasks import Locks

SCRUB_AFTER = 2.5
"""Seconds before scrubbing, so that one scrub covers every notice of the same deletion."""
READER_PAUSE = 1.0


class Forgetting:
    def __init__(self, app: App) -> None:
        self._app, self._store, self._background = app, app.store, app.background
        self._locks = Locks()
        source = TimerSource(deletions.soonest, self._take_up, deletions.postpone, at_once=1)
        app.scheduler.add(source)
        app.scheduler.add(TimerSource(marks.soonest, self._drop_marks, lambda *_: None, at_once=1))

    async def forget(self, user_id: int) -> list[Remnant]:
        """Delete a person's data. StoreUnavailable is raised only if nothing was deleted."""
        async with self._locks[user_id]:
            return await self._forget(user_id)

    def hear_of_deletion(self) -> None:
        """Drop the caches, which a deletion bypasses, and wake the rows that it has made due."""
        self._app.drop_caches()
        self.tidy_up()
        self._app.scheduler.expect(self._app.clock.now())

    def tidy_up(self) -> None:
        """Clear what was deleted out of the database's files, and out of Discord."""
        scrub = partial(self._background.start, self, self._scrub)
        self._background.later(SCRUB_AFTER, self, scrub)
        for feature in self._app.parts(Feature):
            feature.tidy_up(self._app)

    async def _drop_marks(self, _: int) -> float | None:
        return await self._store.write(marks.drop_lapsed, self._app.clock.now())

    async def _take_up(self, user_id: int) -> None:
        async with self._locks[user_id]:
            if await self._store.read(deletions.is_under_way, user_id):
                await self._forget(user_id)

    async def _forget(self, user_id: int) -> list[Remnant]:
        async with AsyncExitStack() as around:
            for feature in self._app.parts(Feature):
                await around.enter_async_context(feature.around_deletion(self._app, user_id))
            kept = await self._forget_some(user_id)
            if kept is None:
                self.hear_of_deletion()  # so that their unfinished games are redrawn now
            while kept is None:
                kept = await despite_outage(partial(self._forget_some, user_id), longest=inf)
            self.hear_of_deletion()
        return kept

    async def _forget_some(self, user_id: int) -> list[Remnant] | None:
        tables = self._app.tables
        with suppress(Conflict):
            return await self._store.write(forget_some, user_id, tables.moment(), tables.hooks)
        return None

    async def _scrub(self) -> None:
        await despite_outage(partial(self._store.browse, scrubbing.rebuild), longest=inf)
        empty_log = partial(self._store.browse, scrubbing.empty_log)
        while not await despite_outage(empty_log, longest=inf):  # noqa: ASYNC110
            await asyncio.sleep(READER_PAUSE)
