"""The rows of one person or one server. They are found by their columns, so no table is missed.

A `user_id` or a `guild_id` says whose a row is. A row with no `guild_id` belongs to the server of
the row that it points at, as a `table_id` points into `tables`. Ids inside JSON are the concern of
`bot.tables.deleting`.
"""

import time
from math import inf

from sqlalchemy import ColumnElement, Connection, Engine, Table, func, select, true, tuple_

from bot import progress
from bot.store.schema import deletions, metadata, registrations

Rows = dict[Table, ColumnElement[bool]]
"""This says which rows of each table are meant. The tables are in a safe order for deleting."""

_BATCH = 500
_PAUSE = 0.02


def of_user(user_id: int) -> Rows:
    """Select a person's rows. The record that their deletion is under way comes last."""
    tables = sorted(_having("user_id"), key=lambda table: table is deletions)
    return {table: table.c.user_id == user_id for table in tables}


def of_server(guild_id: int) -> Rows:
    own = {table: table.c.guild_id == guild_id for table in _having("guild_id")}
    return _pointing_at(own) | own | {registrations: registrations.c.owner_id == guild_id}


def set_aside_with(user_id: int) -> Rows:
    """Select the unreadable documents that name a person, who cannot be edited out of them."""
    own: Rows = {
        # Naming both values of the index's first column lets it be used.
        table: table.c.can_wait.in_((False, True))
        & (table.c.due_at == inf)
        & table.c.data.contains(str(user_id))
        for table in _having("data", "can_wait")
    }
    return _pointing_at(own) | own


def _having(*columns: str) -> list[Table]:
    return [table for table in metadata.sorted_tables if set(columns) <= set(table.c.keys())]


def _pointing_at(parents: Rows) -> Rows:
    return {
        child: child.c[column].in_(select(parent.c.id).where(condition))
        for parent, condition in parents.items()
        for column in [f"{parent.name.removesuffix('s')}_id"]
        for child in _having(column)
        if "guild_id" not in child.c
    }


def count(connection: Connection, rows: Rows) -> dict[str, int]:
    """Count the rows in each table, leaving out the tables that have none."""
    counts = {
        table.name: connection.scalar(select(func.count()).select_from(table).where(condition))
        for table, condition in rows.items()
    }
    return {name: number for name, number in counts.items() if number}


def delete_some(connection: Connection, rows: Rows) -> bool:
    """Delete at most one batch from each table. Return whether that was all of the rows."""
    for table, condition in rows.items():
        key = table.primary_key.columns
        batch = select(*key).where(condition).limit(_BATCH).correlate(None)
        if connection.execute(table.delete().where(tuple_(*key).in_(batch))).rowcount == _BATCH:
            return False
    return True


def delete_gently(engine: Engine, rows: Rows) -> None:
    """Delete the rows a few at a time, so that a running bot can save moves in between."""
    with engine.connect() as connection:
        for table, condition in rows.items():
            step = progress.begin(table.name, sum(count(connection, {table: condition}).values()))
            key = table.primary_key.columns
            unseen: ColumnElement[bool] = true()
            query = select(*key).where(condition).order_by(*key).limit(_BATCH)
            while batch := [tuple(row) for row in connection.execute(query.where(unseen))]:
                so_far = tuple_(*key) <= batch[-1]
                connection.execute(table.delete().where(condition, unseen, so_far))
                connection.commit()
                unseen = ~so_far
                step.done += len(batch)
                time.sleep(_PAUSE)
