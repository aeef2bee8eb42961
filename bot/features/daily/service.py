"""Each day's board is rolled once for each language, and attempted once by each person."""

from contextlib import suppress

from bot.features.challenges.model import BOGGLE
from bot.features.challenges.steps.attempts import language_at, roll
from bot.features.daily import steps
from bot.features.daily.queries import attempts as stored
from bot.features.records.months import day_of
from bot.store.rows import Conflict
from bot.tables.steps import lobby
from bot.tables.table import Person, Table
from bot.tables.table_service import TableService, prepare


async def begin(tables: TableService, place: lobby.Place, person: Person) -> Table:
    language = language_at(place)
    await prepare(BOGGLE, {"language": language})
    day = day_of(tables.now())
    board = await _board(tables, day, language)
    return await tables.add(steps.attempt(board, day, place, person, tables.moment()))


async def _board(tables: TableService, day: int, language: str) -> str:
    while (board := await tables.store.read(stored.board, day, language)) is None:
        rolled = "/".join(roll(tables.moment().rng, language))
        with suppress(Conflict):  # someone else rolled first, and theirs stands
            await tables.store.write(stored.set_board, day, rolled, language)
    return board
