"""The rows of one person or one server. They are found by their columns, so no table is missed.

A `user_id` or a `guild_id` says whose a row is. A row with no `guild_id` belongs to the server of
the row that it points at, as a `night_id` points into `nights`. Ids inside JSON are the concern of
the two `forgetting` modules.
"""

import time
from math import inf

from sqlalchemy import ColumnElement, Connection, Engine, Table, func, select, true, tuple_

from bot import progress
from bot.store.schema import deletions, metadata, registrations

Rows = dict[Table, ColumnElement[bool]]
"""In an order in which they can be deleted."""

_BATCH = 500
_PAUSE = 0.02


def of_user(user_id: int) -> Rows:
    """The note that they are being deleted comes last."""
    tables = sorted(_having("user_id"), key=lambda table: table is deletions)
    return {table: table.c.user_id == user_id for table in tables}


def of_server(guild_id: int) -> Rows:
    own = {table: table.c.guild_id == guild_id for table in _having("guild_id")}
    return _pointing_at(own) | own | {registrations: registrations.c.owner_id == guild_id}


def set_aside_with(user_id: int) -> Rows:
    """Unreadable games, from which nobody can be taken off."""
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
    """By table, leaving out those with none."""
    counts = {
        table.name: connection.scalar(select(func.count()).select_from(table).where(condition))
        for table, condition in rows.items()
    }
    return {name: number for name, number in counts.items() if number}


def delete_some(connection: Connection, rows: Rows) -> bool:
    """At most a batch from each table. Says whether that was all of them."""
    for table, condition in rows.items():
        key = table.primary_key.columns
        batch = select(*key).where(condition).limit(_BATCH).correlate(None)
        if connection.execute(table.delete().where(tuple_(*key).in_(batch))).rowcount == _BATCH:
            return False
    return True


def delete_gently(engine: Engine, rows: Rows) -> None:
    """A few at a time, so that the moves of a running bot get in between."""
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
