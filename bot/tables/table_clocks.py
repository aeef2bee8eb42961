"""What falls due at a table: a computer's turn, a deadline, or its removal."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.store import tables as stored
from bot.store.rows import Shards, StoreUnavailable
from bot.tables.computer_pool import ComputerPool
from bot.tables.scheduler import Scheduler
from bot.tables.steps import deadlines, play
from bot.tables.table import Cause, Moment, Table
from bot.tables.table_service import TableService
from bot.tables.uptime import CATCH_UP, Uptime
from bot.tasks import BackgroundTasks

REDRAW_AFTER = 15.0
"""Seconds until a game that the clock ended is redrawn, as after a crash no click would show it."""

NOT_WORTH_SHOWING = 10 * 60
"""A slow turn that got back fewer seconds than this is not redrawn to say so."""

Step = Callable[[Table, Moment], Table]


class TableClocks:
    def __init__(
        self,
        tables: TableService,
        scheduler: Scheduler,
        background: BackgroundTasks,
        computers: ComputerPool,
        uptime: Uptime,
        *,
        has_channel: Callable[[Table], Awaitable[bool]],
    ) -> None:
        self._tables = tables
        self._computers = computers
        self._scheduler = scheduler
        self._background = background
        self._has_channel = has_channel
        source = scheduler.add_documents(stored.DOCUMENTS, self._wake)
        tables.subscribe(
            lambda _, table: scheduler.saved(source, table.id, deadlines.due_at(table))
        )
        uptime.on_return.append(self._wake_live_ones)

    def _wake_live_ones(self, shards: Shards) -> None:
        """Wake the live tables after a gap, so that each shows its new deadline at once."""

        async def make_due() -> None:
            with suppress(StoreUnavailable):  # an outage is another gap, whose end calls this again
                now = self._tables.now()
                await self._tables.store.write(stored.make_live_ones_due, shards, now)
                self._scheduler.expect(now)

        self._background.start((self, shards), make_due)

    async def _wake(self, table_id: int) -> float | None:
        table = await self._tables.get(table_id)
        if play.computer_to_move(table) is not None:
            return await self._take(table, await self._think(table))
        table, now = await self._tables.load(table_id), self._tables.now()
        if table.ending and not table.redraw_at and deadlines.due_at(table) <= now:
            await self._tables.discard(table)
            return None
        if self._was_just_interrupted(table):
            await asyncio.sleep(CATCH_UP)
        if self._was_just_interrupted(table):
            again = self._tables.now() + CATCH_UP
            await self._tables.store.write(stored.DOCUMENTS.postpone, table_id, again)
            return again
        due, now = deadlines.due_at(self._tables.caught_up(table)), self._tables.now()
        if table.is_slow and deadlines.can_wait(table) and now < due < now + NOT_WORTH_SHOWING:
            await self._tables.store.write(stored.DOCUMENTS.postpone, table_id, due)
            return due
        if table.ending or due > now or await self._has_channel(table):
            return await self._take(table, self._tick)
        return await self._take(table, partial(play.call_off, cause=Cause.UNREACHABLE))

    def _was_just_interrupted(self, table: Table) -> bool:
        gaps = self._tables.gaps(table)
        return gaps is None or any(gap.end > self._tables.now() - CATCH_UP for gap in gaps)

    async def _take(self, seen: Table, step: Step) -> float:
        table_id, was_over = seen.id, seen.ending is not None

        def step_and_plan_redraw(table: Table, at: Moment) -> Table:
            after = step(table, at)
            if after.ending and not was_over:
                return replace(after, redraw_at=at.now + REDRAW_AFTER)
            return after

        before, after = await self._tables.change(table_id, step_and_plan_redraw)
        due = deadlines.due_at(after)
        if after is before:  # its row may have been put off to another time
            await self._tables.store.write(stored.DOCUMENTS.postpone, table_id, due)
        return due

    def _tick(self, table: Table, at: Moment) -> Table:
        if self._was_just_interrupted(table):  # while this step waited for its turn
            return table
        return deadlines.tick(table, at)

    async def _think(self, table: Table) -> Step:
        """Work out the replies that stand between this position and a person's turn."""
        game, ahead, moves = table.game, table, []
        for _ in range(game.seats):
            if (seat := play.computer_to_move(ahead)) is None:
                break
            view = game.view(ahead.state, seat)
            chosen, level = await self._computers.choose(game, view, table.computer)
            moves.append((chosen, level))
            ahead = play.applied(ahead, seat, chosen)
        return lambda current, at: play.computer_moves(current, table, moves, at)
