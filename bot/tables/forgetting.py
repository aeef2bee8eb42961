"""Deleting all that is stored about a person, without spoiling anyone else's game."""

from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store import records
from bot.store import tables as stored
from bot.tables.refusals import Refused
from bot.tables.steps import lobby
from bot.tables.table import FORGOTTEN, Moment, Table
from bot.tables.table_service import TableService


async def forget(tables: TableService, user_id: int) -> None:
    for table_id in await tables.store.read(stored.open_with, user_id):
        with suppress(Refused):
            await tables.change(table_id, lambda table, at: _without(table, user_id, at))
    for table_id in await tables.store.write(_delete, user_id):
        tables.evict(table_id)


def _without(table: Table, user_id: int, at: Moment) -> Table:
    """Leave the table, and take the name and the id off it."""
    with suppress(Refused):  # already gone, or a guest in a round, which goes on
        table = lobby.leave(table, user_id, at)
    if (seat := table.seat_of(user_id)) is not None:
        table = table.with_seat(seat, user_id=FORGOTTEN, name="")
    return replace(table, host=FORGOTTEN if table.host == user_id else table.host, series=None)


def _delete(connection: Connection, user_id: int) -> list[int]:
    records.delete_player(connection, user_id)
    return stored.delete_with(connection, user_id)
