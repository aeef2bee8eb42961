"""The daily board: rolled once, on the first request, and attempted once by each person."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from bot.store import daily as stored
from bot.store.rows import Conflict, DailyStanding
from bot.tables import saving
from bot.tables.steps import lobby
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Origin, Person, Request, Table
from bot.tables.table_service import TableService, prepare
from games.registry import DAILY


class DailyNews(NamedTuple):
    """What a finished attempt is shown with."""

    standing: DailyStanding
    guild_id: int
    yesterdays_board: str | None


def day_of(now: float) -> int:
    return int(now // DAY)


async def attempt_of(tables: TableService, user_id: int) -> Table | None:
    """The attempt that is running, even if it began yesterday, or else today's."""
    if running := await tables.claimed(saving.ANY_CHANNEL, DAILY, user_id):
        return running
    table_id = await tables.store.read(stored.attempt_table, user_id, day_of(tables.now()))
    return None if table_id is None else await tables.load(table_id)


async def begin(tables: TableService, place: lobby.Place, person: Person) -> Table:
    day = day_of(tables.now())
    request = Request(None, {"board": await _board(tables, day)})
    await prepare(DAILY, request.options)
    table = lobby.open_table(DAILY, place, person, request, tables.moment())
    return await tables.add(replace(table, origin=Origin.DAILY, day=day))


async def _board(tables: TableService, day: int) -> str:
    while (board := await tables.store.read(stored.board, day)) is None:
        with suppress(Conflict):  # someone else rolled first, and theirs stands
            await tables.store.write(stored.set_board, day, DAILY.roll(tables.moment().rng))
    return board


async def news(tables: TableService, table: Table, guild_id: int) -> DailyNews:
    feat = DAILY.feat(table.state, 0)
    assert table.day is not None
    assert feat is not None
    standing = await tables.store.read(stored.standing, guild_id, table.host, table.day, feat.score)
    return DailyNews(standing, guild_id, await tables.store.read(stored.board, table.day - 1))
