"""Choosing and opening a person's puzzle, and the one way to change a try."""

import asyncio
from contextlib import suppress

from bot.features.puzzles import queries, steps
from bot.features.puzzles.model import CONTEST, Try
from bot.features.records.queries import records
from bot.store.rows import Conflict
from bot.tables.refusals import NotStored, Refused
from bot.tables.table import Person
from bot.tables.table_service import TableService
from games.chinese_poker import puzzles
from games.chinese_poker.endings import Ending
from games.chinese_poker.puzzles import Puzzle
from games.chinese_poker.themes import Theme
from games.wording import _

USED_UP = _("You've had your try at today's puzzle. It was deleted with your data.")
GONE = _("I no longer have that puzzle. Type /puzzle for a new one.")


class Tries:
    """One person's tries, as they use them in one place on one tap."""

    def __init__(self, tables: TableService, person: Person, records_id: int, tap_id: int) -> None:
        self._store, self._moment = tables.store, tables.moment
        self._person, self._records_id, self._tap_id = person, records_id, tap_id

    async def get(self, puzzle_id: int) -> Try:
        if found := await self._store.read(queries.load, self._person.id, puzzle_id):
            return found
        raise NotStored(GONE)

    async def change(self, before: Try, after: Try) -> Try:
        """Save a step, and return the try as it then stands, even if another step came first."""
        with suppress(Conflict):
            return await self._store.write(queries.save, before, after, self._moment().now)
        return await self.get(before.id)

    async def restarted(self, found: Try) -> Try:
        """Set a try back to its start, unless it is a first try that has yet to end."""
        return await self.change(found, steps.retried(found)) if found.verdict else found

    async def next(self) -> Try:
        """Return the puzzle that they walked away from, or else a new one."""
        user_id, browse = self._person.id, self._store.browse
        if found := await browse(queries.waiting, user_id):
            return found
        rating = await browse(records.likely_rating, self._records_id, user_id, CONTEST.name)
        seen = await browse(queries.seen, user_id)
        chosen = await asyncio.to_thread(puzzles.next_for, rating, seen, self._moment().rng)
        return await self.restarted(await self._shipped(chosen))  # in case they have seen them all

    async def of_day(self, day: int) -> Try:
        if await self._store.read(queries.is_marked, self._person.id, day):
            raise Refused(USED_UP)
        return await self._shipped(await asyncio.to_thread(puzzles.of_day, day), day)

    async def _shipped(self, puzzle: Puzzle, day: int | None = None) -> Try:
        return await self.opened(puzzle.ending, puzzle.themes[0], puzzle.rating, day)

    async def opened(
        self, ending: Ending, theme: Theme, rating: int | None = None, day: int | None = None
    ) -> Try:
        new = Try(
            user_id=self._person.id,
            id=puzzles.identity(ending, day),
            records_id=self._records_id,
            result_id=self._tap_id,
            ending=ending,
            theme=theme,
            rating=rating,
            day=day,
        )
        with suppress(Conflict):
            return await self._store.write(queries.add, new, self._person)
        return await self.get(new.id)
