"""Deleting all that is stored about a person, without spoiling anyone else's game."""

from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store import daily, records
from bot.store import tables as stored
from bot.store.rows import Shards
from bot.tables import saving
from bot.tables.daily import day_of
from bot.tables.refusals import Refused
from bot.tables.scheduler import Duty, Scheduler
from bot.tables.steps import lobby
from bot.tables.steps.deadlines import DAY
from bot.tables.table import FORGOTTEN, Moment, Table
from bot.tables.table_service import TableService


async def forget(tables: TableService, scheduler: Scheduler, user_id: int) -> bool:
    """Says whether a mark stays, to keep them from a second attempt at today's board."""
    for table_id in await tables.store.read(stored.open_with, user_id):
        # Two steps, so that the others are rated against the person who resigned.
        with suppress(Refused):
            await tables.change(table_id, lambda table, at: _left(table, user_id, at))
        with suppress(Refused):
            if _is_kept(await tables.get(table_id), user_id):
                await tables.change(table_id, lambda table, _: _without(table, user_id))
    today = day_of(tables.now())
    is_marked, table_ids = await tables.store.write(_delete, user_id, today)
    for table_id in table_ids:
        tables.evict(table_id)
    scheduler.expect((today + 1) * DAY)
    return is_marked


def _left(table: Table, user_id: int, at: Moment) -> Table:
    """A round that others are in goes on, even without its host."""
    goes_on = table.is_shared and len(table.people) > 1
    return table if goes_on else lobby.leave(table, user_id, at)


def _is_kept(table: Table, user_id: int) -> bool:
    """Whether it is someone else's game too. Any other is deleted, words and all."""
    return table.has_others(user_id) or table.is_in_night


def _without(table: Table, user_id: int) -> Table:
    """With the person's id, name and rating taken off."""
    if (seat := table.seat_of(user_id)) is not None:
        table = table.with_seat(seat, user_id=FORGOTTEN, name="", next_request=None)
    if ending := table.ending:
        gains = {at: gain for at, gain in ending.gains.items() if at != seat}
        table = replace(table, ending=replace(ending, gains=gains))
    return replace(table, host=FORGOTTEN if table.host == user_id else table.host, series=None)


def _delete(connection: Connection, user_id: int, today: int) -> tuple[bool, list[int]]:
    """Finished tables are changed past the service, which would draw each of them again."""
    theirs = map(saving.decode, stored.load_with(connection, user_id))
    shared = [table for table in theirs if _is_kept(table, user_id)]
    for table in shared:
        saving.save(connection, table, replace(_without(table, user_id), version=table.version + 1))
    is_marked = daily.leave_mark(connection, user_id, today)
    records.delete_player(connection, user_id)
    return is_marked, [table.id for table in shared] + stored.delete_with(connection, user_id)


def lapsing_marks(tables: TableService) -> Duty:
    """Each mark is deleted when its day ends."""

    def soonest(connection: Connection, _: Shards | None, limit: int) -> list[tuple[int, float]]:
        day = daily.oldest_mark(connection)
        return [] if day is None else [(day, (day + 1) * DAY)]

    async def wake(day: int) -> float:
        await tables.store.write(daily.drop_marks, day + 1)
        return (day + 2) * DAY

    return Duty(soonest, wake, postpone=lambda *_: None)
