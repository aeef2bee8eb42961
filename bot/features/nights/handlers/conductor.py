"""Keeps a night and its tables in step.

The night's row says which tables there should be, and a finished table's row holds its result. So
each thing done here can be done again, and a crash between any two of them loses nothing.
"""

import asyncio
from contextlib import suppress
from functools import partial

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.features.nights.handlers.gaps import NightGaps
from bot.features.nights.model import KIND, Match, Night
from bot.features.nights.queries import nights as stored
from bot.features.nights.steps import deadlines, matches
from bot.features.records.queries import records
from bot.store.ids import NOBODY
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import Damaged, NotStored, Refused
from bot.tables.scheduler import Scheduler
from bot.tables.service import Service
from bot.tables.steps import play
from bot.tables.table import Moment, Table
from bot.tables.table_service import TableService, prepare
from bot.tasks import BackgroundTasks, Locks


class Conductor:
    def __init__(
        self,
        nights: Service[Night],
        tables: TableService,
        scheduler: Scheduler,
        background: BackgroundTasks,
        gaps: NightGaps,
    ) -> None:
        self._nights = nights
        self._tables = tables
        self._background = background
        self._gaps = gaps
        self._locks = Locks()
        source = scheduler.add_documents(stored.DOCUMENTS, self._wake)
        nights.subscribe(
            lambda _, night: scheduler.saved(source, night.id, deadlines.due_at(night))
        )
        nights.subscribe(self._hear_night)
        tables.subscribe(self._hear_table)

    def _hear_night(self, before: Night | None, night: Night) -> None:
        if night.matches and (
            before is None or _asked_of_tables(before) != _asked_of_tables(night)
        ):
            self.conduct_soon(night.id)

    def _hear_table(self, before: Table | None, table: Table) -> None:
        has_just_ended = table.ending and not (before and before.ending)
        if has_just_ended and (night_id := table.terms.id_of(KIND)):
            self.conduct_soon(night_id)

    def conduct_soon(self, night_id: int) -> None:
        async def conduct() -> None:
            with suppress(Refused, StoreUnavailable):  # the night's timer will try again
                await self.conduct(night_id)

        self._background.start((self, night_id), conduct)

    async def _wake(self, night_id: int) -> float | None:
        night, now = await self._nights.load(night_id), self._nights.now()
        if deadlines.is_expired(night, now):
            await self._nights.remove(night_id, partial(stored.delete, night_id=night_id))
            return None
        after = await self.conduct(night_id)
        due = deadlines.due_at(after)
        if after is night:  # nothing was saved, so its row may hold a different due time
            await self._nights.store.write(stored.DOCUMENTS.postpone, night_id, due)
        return due

    async def conduct(self, night_id: int) -> Night:
        """Open and steer the night's tables, take in their results, and act on its deadline."""
        async with self._locks[night_id]:
            while True:
                night = await self._nights.get(night_id)
                tables: dict[int, Table | None] = {}
                playing = (match for match in night.matches if match.in_play)
                await asyncio.gather(*(self._tend(night, match, tables) for match in playing))
                tick = partial(self._tick, night, tables, waits=await self.is_kept_waiting(night))
                _, after = await self._nights.change(night_id, tick)
                if _asked_of_tables(after) == _asked_of_tables(night):
                    return after

    async def is_kept_waiting(self, night: Night) -> bool:
        """Tell whether the night is still to come and another night holds its channel."""
        if not night.is_ahead:
            return False
        return await self._nights.store.read(stored.claiming, night.channel_id) is not None

    def _tick(
        self, seen: Night, tables: deadlines.Tables, night: Night, at: Moment, *, waits: bool
    ) -> Night:
        if _asked_of_tables(night) != _asked_of_tables(seen):
            return night  # the tables were tended for a night that has changed since
        awaited = any(match.in_play and match.table_id not in tables for match in night.matches)
        after = replace(night, awaits_channel=awaited and not night.is_over)
        gaps = self._gaps.night_gaps(night)
        after = deadlines.tick(after, tables, at, gaps, is_kept_waiting=waits)
        return night if after == night else after

    async def _tend(self, night: Night, match: Match, tables: dict[int, Table | None]) -> None:
        try:
            _, tables[match.table_id] = await self._tables.change(
                match.table_id, lambda table, at: matches.steered(table, night, at)
            )
        except Damaged:
            tables[match.table_id] = None
        except NotStored:
            if not night.is_over and (table := await self._open(night, match)):
                tables[table.id] = table

    async def _open(self, night: Night, match: Match) -> Table | None:
        """Open a match's table, or return None if it cannot be opened yet.

        A round already running in the channel may go on until this round's time is up. After that
        it is called off.
        """
        game = night.planned.game
        await prepare(game, night.planned.options)
        rival = night.planned.is_for_all and await self._tables.find(game, night.channel_id, NOBODY)
        if rival:
            if not night.overtime:
                return None
            await self._tables.change(rival.id, play.call_off)
        user_ids = [night.players[player].user_id for player in match.people]
        learners = await self._tables.store.read(_new_to, game.name, user_ids)
        with suppress(Refused):
            return await self._tables.add(
                matches.dealt(night, match, self._tables.moment(), learners)
            )
        return None


def _new_to(connection: Connection, game_name: str, user_ids: list[int]) -> list[int]:
    return [each for each in user_ids if not records.has_played(connection, each, game_name)]


def _asked_of_tables(night: Night) -> object:
    """Return the parts of a night that its tables must follow, to compare for changes."""
    playing = [match.table_id for match in night.matches if match.in_play]
    return playing, night.present, night.is_over, night.overtime, night.is_cut_off
