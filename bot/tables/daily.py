"""The daily board: rolled once for each language, and attempted once by each person."""

from contextlib import suppress
from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store import daily as stored
from bot.store.rows import Conflict, Leaderboard
from bot.tables import saving
from bot.tables.steps import deadlines, lobby
from bot.tables.steps.deadlines import DAY, KEPT_SECONDS
from bot.tables.table import Origin, Person, Request, Table
from bot.tables.table_service import TableService, prepare
from games.registry import DAILY


class Habit(NamedTuple):
    """What a person's earlier attempts come to."""

    streak: int
    last_table_id: int | None
    """Of an earlier day, and so open to review."""


class DailyNews(NamedTuple):
    """What a finished attempt is shown with."""

    habit: Habit
    standings: Leaderboard | None
    """None in the bot's own DMs."""
    is_from_here: bool
    yesterdays_board: str | None


def day_of(now: float) -> int:
    return int(now // DAY)


def language_at(place: lobby.Place) -> str:
    """The place's own, if the game has its words."""
    return str(lobby.options_for(DAILY, place, Request())["language"])


async def attempt_of(tables: TableService, user_id: int) -> Table | None:
    """The attempt that is running, even if it began yesterday, or else today's."""
    if running := await tables.claimed(saving.ANY_CHANNEL, DAILY, user_id):
        # After downtime, its time may be up before the clocks have come to it.
        _, running = await tables.change(running.id, deadlines.tick)
        if not running.ending:
            return running
    table_id = await tables.store.read(stored.attempt_table, user_id, day_of(tables.now()))
    return None if table_id is None else await tables.load(table_id)


async def begin(tables: TableService, place: lobby.Place, person: Person) -> Table:
    language = language_at(place)
    await prepare(DAILY, {"language": language})
    day = day_of(tables.now())
    request = Request(None, {"board": await _board(tables, day, language)})
    table = lobby.open_table(DAILY, place, person, request, tables.moment())
    return await tables.add(replace(table, origin=Origin.DAILY, day=day))


async def _board(tables: TableService, day: int, language: str) -> str:
    while (board := await tables.store.read(stored.board, day, language)) is None:
        rolled = DAILY.roll(tables.moment().rng, language)
        with suppress(Conflict):  # someone else rolled first, and theirs stands
            await tables.store.write(stored.set_board, day, rolled, language)
    return board


def habit(connection: Connection, user_id: int, today: int) -> Habit:
    kept = range(today - KEPT_SECONDS // DAY + 1, today)
    return Habit(
        stored.own_streak(connection, user_id, today),
        stored.earlier_table(connection, user_id, kept),
    )


def news(connection: Connection, table: Table, records_id: int, today: int) -> DailyNews:
    """As seen from one place, which need not be the one where the attempt began."""
    assert table.day is not None
    language, standings = table.words_language, None
    if records_id:
        standings = stored.standings(connection, records_id, table.host, table.day, language)
    return DailyNews(
        habit=habit(connection, table.host, today),
        standings=standings,
        is_from_here=table.records_id == records_id,
        yesterdays_board=stored.board(connection, table.day - 1, language),
    )
