"""The daily board: rolled once, on the first request, and attempted once by each person."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace

from bot.store import daily as stored
from bot.store.rows import Conflict, DailyStanding
from bot.tables import saving
from bot.tables.keeper import Keeper
from bot.tables.steps import lobby
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Person, Table
from games.registry import DAILY


class DailyNews(NamedTuple):
    """What a finished attempt is shown with."""

    standing: DailyStanding
    guild_id: int
    yesterdays_board: str | None


def day_of(now: float) -> int:
    return int(now // DAY)


async def attempt_of(keeper: Keeper, user_id: int) -> Table | None:
    """The attempt that is running, even if it began yesterday, or else today's."""
    if running := await keeper.claimed(saving.ANY_CHANNEL, DAILY, user_id):
        return running
    table_id = await keeper.store.read(stored.attempt_table, user_id, day_of(keeper.now()))
    return None if table_id is None else await keeper.load(table_id)


async def begin(keeper: Keeper, place: lobby.Place, person: Person) -> Table:
    day = day_of(keeper.now())
    request = lobby.Request(None, {"board": await _board(keeper, day)})
    table = replace(lobby.open_table(DAILY, place, person, request, keeper.moment()), day=day)
    await keeper.add(table)
    return table


async def _board(keeper: Keeper, day: int) -> str:
    while (board := await keeper.store.read(stored.board, day)) is None:
        with suppress(Conflict):  # someone else rolled first, and theirs stands
            await keeper.store.write(stored.set_board, day, DAILY.roll(keeper.moment().rng))
    return board


async def news(keeper: Keeper, table: Table, guild_id: int) -> DailyNews:
    feat = DAILY.feat(table.state, 0)
    assert table.day is not None
    assert feat is not None
    standing = await keeper.store.read(stored.standing, guild_id, table.host, table.day, feat.score)
    return DailyNews(standing, guild_id, await keeper.store.read(stored.board, table.day - 1))
