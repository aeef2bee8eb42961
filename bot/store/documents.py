"""Rows that each hold one value as JSON, with a version and a time at which it falls due."""

from math import inf
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, Table, bindparam, func, select

from bot.store.rows import Conflict, Shards
from bot.store.shards import on_shards


class Document(NamedTuple):
    id: int
    guild_id: int
    version: int
    due_at: float
    data: str


class Documents:
    """The queries on a table that has the columns of a Document, and any others of its own."""

    def __init__(self, table: Table) -> None:
        self._table, self._row = table, table.c
        # These are built once: on the path of a click, building one costs more than running it.
        self._load = select(table.c.data).where(table.c.id == bindparam("id"))
        self._insert = table.insert()
        self._update = table.update().where(
            table.c.id == bindparam("of_id"), table.c.version == bindparam("previous")
        )

    def load(self, connection: Connection, key: int) -> str | None:
        data: str | None = connection.scalar(self._load, {"id": key})
        return data

    def save(self, connection: Connection, document: Document, /, **columns: object) -> None:
        """Add a first version, or replace the version before this one and no other.

        Raises Conflict if another has been saved meanwhile.
        """
        key, _, version, due_at, data = document
        if version == 0:
            connection.execute(self._insert, document._asdict() | columns)
            return
        columns |= {"version": version, "due_at": due_at, "data": data}
        changed = connection.execute(
            self._update, {"of_id": key, "previous": version - 1} | columns
        )
        if changed.rowcount != 1:
            raise Conflict

    def delete(self, connection: Connection, key: int) -> None:
        connection.execute(self._table.delete().where(self._row.id == key))

    def set_aside(self, connection: Connection, key: int, /, **columns: object) -> None:
        """Stop an unreadable document's clock, but keep its data for repair."""
        unreadable = self._table.update().where(self._row.id == key)
        connection.execute(unreadable.values(due_at=inf, **columns))

    def postpone(self, connection: Connection, key: int, due_at: float) -> None:
        connection.execute(self._table.update().where(self._row.id == key).values(due_at=due_at))

    def postpone_if_unchanged(
        self, connection: Connection, key: int, version: int, due_at: float
    ) -> bool:
        """Return whether it still had that version, and so was postponed."""
        unchanged = self._table.update().where(self._row.id == key, self._row.version == version)
        return connection.execute(unchanged.values(due_at=due_at)).rowcount == 1

    def make_due(
        self, connection: Connection, shards: Shards | None, now: float, *only: ColumnElement[bool]
    ) -> None:
        """Make these shards' documents due now, except those that are set aside."""
        later = (self._row.due_at > now, self._row.due_at < inf, self._on(shards))
        connection.execute(self._table.update().where(*only, *later).values(due_at=now))

    def soonest(
        self, connection: Connection, shards: Shards | None, limit: int, /, **columns: object
    ) -> list[tuple[int, float]]:
        """Return the ids that are due first, and when, among rows with these column values."""
        query = select(self._row.id, self._row.due_at).filter_by(**columns).where(self._on(shards))
        first = connection.execute(query.order_by(self._row.due_at).limit(limit))
        return [(key, due_at) for key, due_at in first]

    def count(
        self, connection: Connection, shards: Shards | None, *only: ColumnElement[bool]
    ) -> int:
        return connection.execute(select(func.count()).where(*only, self._on(shards))).scalar_one()

    def _on(self, shards: Shards | None) -> ColumnElement[bool]:
        return on_shards(self._row.guild_id, shards)
