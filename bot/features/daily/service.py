"""Each day's board is rolled once for each language, and attempted once by each person."""

from contextlib import suppress

from bot.features.daily import steps
from bot.features.daily.model import BOGGLE, KIND
from bot.features.daily.queries import attempts as stored
from bot.features.records.months import day_of
from bot.store.ids import ANY_CHANNEL
from bot.store.rows import Conflict
from bot.tables.steps import deadlines, lobby
from bot.tables.table import Person, Table
from bot.tables.table_service import TableService, prepare


async def attempt_of(tables: TableService, user_id: int) -> Table | None:
    """Return the person's running attempt, even if it began yesterday, or else today's."""
    if running := await tables.claimed(ANY_CHANNEL, KIND, user_id):
        # After downtime, its time may have run out before the scheduler has got to it.
        _, running = await tables.change(running.id, deadlines.tick)
        if not running.ending:
            return running
    table_id = await tables.store.read(stored.attempt_table, user_id, day_of(tables.now()))
    return None if table_id is None else await tables.load(table_id)


async def begin(tables: TableService, place: lobby.Place, person: Person) -> Table:
    language = steps.language_at(place)
    await prepare(BOGGLE, {"language": language})
    day = day_of(tables.now())
    board = await _board(tables, day, language)
    return await tables.add(steps.attempt(board, day, place, person, tables.moment()))


async def _board(tables: TableService, day: int, language: str) -> str:
    while (board := await tables.store.read(stored.board, day, language)) is None:
        rolled = steps.roll(tables.moment().rng, language)
        with suppress(Conflict):  # someone else rolled first, and theirs stands
            await tables.store.write(stored.set_board, day, rolled, language)
    return board
