"""One timer for all tables. The database says which are due, so a restart forgets none."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from msgspec.structs import replace

from bot.store import tables as stored
from bot.store.rows import Shards, StoreUnavailable
from bot.tables.keeper import Keeper, Step
from bot.tables.refusals import Refused
from bot.tables.steps import deadlines, play
from bot.tables.table import Moment, Table
from bot.tables.thinker import Thinker
from bot.tasks import Chores

log = logging.getLogger(__name__)

BATCH = 50
LONGEST_SLEEP = 3600.0
LONGEST_SLEEP_WHEN_SHARDED = 5.0
"""Another process may change one of our tables, and only the database will tell."""
RETRY_AFTER_OUTAGE = 2.0
RETRY_AFTER_ERROR = 60.0
REDRAW_AFTER = 15.0
"""No click brings an ending by the clock to the screen, so it is shown again in case of a crash."""


class Timekeeper:
    def __init__(
        self,
        keeper: Keeper,
        thinker: Thinker,
        chores: Chores,
        shards: Shards | None,
        *,
        online_since: Callable[[int], float],
        show: Callable[[Table], None],
    ) -> None:
        self._keeper = keeper
        self._thinker = thinker
        self._chores = chores
        self._shards = shards
        self._longest_sleep = LONGEST_SLEEP_WHEN_SHARDED if shards else LONGEST_SLEEP
        self._online_since = online_since
        self._show = show
        self._timer: asyncio.TimerHandle | None = None
        self._rings_at = inf
        self._last_outage = 0.0
        self._awake: set[int] = set()
        self._has_backlog = False
        keeper.on_commit.append(lambda table: self._expect(deadlines.due_at(table)))
        keeper.on_outage.append(self._note_outage)

    def start(self) -> None:
        self._ring()

    def stop(self) -> None:
        self._rings_at = -inf
        if self._timer:
            self._timer.cancel()

    def _expect(self, due: float) -> None:
        if due >= self._rings_at:
            return
        if self._timer:
            self._timer.cancel()
        now = self._keeper.now()
        self._rings_at = min(due, now + self._longest_sleep)
        self._timer = asyncio.get_running_loop().call_later(self._rings_at - now, self._ring)

    def _ring(self) -> None:
        self._rings_at = inf
        self._chores.start(self, self._wake_due_tables)

    def _note_outage(self) -> None:
        self._last_outage = self._keeper.now()
        self._expect(self._last_outage + RETRY_AFTER_OUTAGE)

    async def _wake_due_tables(self) -> None:
        try:
            soonest = await self._keeper.store.read(stored.soonest, self._shards, BATCH)
        except StoreUnavailable:
            self._note_outage()
            return
        except Exception:
            self._expect(self._keeper.now() + RETRY_AFTER_ERROR)  # or every clock would stop
            raise
        now = self._keeper.now()
        due = [table_id for table_id, due_at in soonest if due_at <= now]
        self._has_backlog = len(due) == BATCH
        if len(due) < len(soonest):
            self._expect(soonest[len(due)][1])
        # Each by itself, so that no clock waits while a computer thinks at another table.
        for table_id in (each for each in due if each not in self._awake):
            self._awake.add(table_id)
            self._chores.start((self, table_id), partial(self._attend, table_id))

    async def _attend(self, table_id: int) -> None:
        try:
            await self._wake_safely(table_id)
        except Exception:
            self._note_outage()
        else:
            if self._has_backlog:
                self._expect(self._keeper.now())
        finally:
            self._awake.remove(table_id)

    async def _wake_safely(self, table_id: int) -> None:
        try:
            with suppress(Refused):  # deleted, or set aside as unreadable
                await self._wake(await self._keeper.load(table_id))
        except StoreUnavailable:
            raise
        except Exception:
            log.exception("The clock of table %d failed", table_id)
            again = self._keeper.now() + RETRY_AFTER_ERROR
            await self._keeper.store.write(stored.postpone, table_id, again)
            self._expect(again)

    async def _wake(self, table: Table) -> None:
        if table.ending and not table.redraw_at:
            if deadlines.due_at(table) <= self._keeper.now():
                await self._keeper.discard(table)
            return
        step = self._tick if play.computer_to_move(table) is None else await self._think(table)

        def step_and_plan_redraw(current: Table, at: Moment) -> Table:
            after = step(current, at)
            just_ended = after.ending and not current.ending
            return replace(after, redraw_at=at.now + REDRAW_AFTER) if just_ended else after

        before, after = await self._keeper.change(table.id, step_and_plan_redraw)
        if after is before:  # a move may have made it due again while it was awake
            self._expect(deadlines.due_at(after))
        else:
            self._show(after)

    def _tick(self, table: Table, at: Moment) -> Table:
        online_since = max(self._online_since(table.guild_id), self._last_outage)
        return deadlines.tick(table, at, min(online_since, at.now))

    async def _think(self, table: Table) -> Step:
        """Work out the replies that stand between this position and a person's turn."""
        game, ahead, moves = table.game, table, []
        for _ in range(game.seats):
            if (seat := play.computer_to_move(ahead)) is None:
                break
            moves.append(
                await self._thinker.choose(game, game.view(ahead.state, seat), table.level)
            )
            ahead = play.applied(ahead, seat, moves[-1])
        return lambda current, at: play.computer_moves(current, table, moves, at)
