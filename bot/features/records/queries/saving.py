"""What a finished table writes to the records."""

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.features.records.queries import records
from bot.features.records.steps.results import result_of
from bot.tables.table import Table


def record(connection: Connection, table: Table) -> Table:
    """Count a finished table, and return it with each person's gain added to its ending."""
    if table.ending is None or (result := result_of(table)) is None:
        return table
    by_user = records.add(connection, result)
    gains = {
        at: by_user[seat.user_id] for at, seat in enumerate(table.seats) if seat.user_id in by_user
    }
    return replace(table, ending=replace(table.ending, gains=gains))
