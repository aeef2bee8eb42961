"""Changing the JSON of stored documents, for the migrations that must."""

from collections.abc import Callable
from contextlib import suppress
from typing import Any

import msgspec
from alembic import op
from sqlalchemy import text

_BATCH = 500


def rewrite(table: str, where: str, change: Callable[[dict[str, Any]], None]) -> None:
    """Apply `change` to the data of each row that fits. An unreadable row is left as it is."""
    condition = where.replace(":", r"\:")
    query = f"SELECT id, data FROM {table} WHERE id > :last AND ({condition})"
    read = text(f"{query} ORDER BY id LIMIT {_BATCH}")
    write = text(f"UPDATE {table} SET data = :data WHERE id = :id")
    connection, last = op.get_bind(), -1
    while rows := connection.execute(read, {"last": last}).all():
        changed, last = [], rows[-1].id
        for row in rows:
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                change(value := msgspec.json.decode(row.data))
                changed.append({"id": row.id, "data": msgspec.json.encode(value).decode()})
        if changed:
            connection.execute(write, changed)
