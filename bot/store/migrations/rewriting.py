"""Reading and changing the JSON of stored documents, for the migrations that must."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from typing import Any, TypeVar

import msgspec
from alembic import op
from sqlalchemy import text

T = TypeVar("T")
_BATCH = 500


def batches(
    table: str, where: str, read: Callable[[dict[str, Any]], T]
) -> Iterator[list[tuple[int, T]]]:
    """Yield the id of each row that fits, and what `read` makes of its data, if it is readable."""
    condition = where.replace(":", r"\:")
    query = f"SELECT id, data FROM {table} WHERE id > :last AND ({condition})"
    batch, last = text(f"{query} ORDER BY id LIMIT {_BATCH}"), -1
    while rows := op.get_bind().execute(batch, {"last": last}).all():
        found, last = [], rows[-1].id
        for row in rows:
            with suppress(ValueError, LookupError, TypeError, AttributeError):
                found.append((row.id, read(msgspec.json.decode(row.data))))
        yield found


def rewrite(table: str, where: str, change: Callable[[dict[str, Any]], None]) -> None:
    """Apply `change` to the data of each row that fits. An unreadable row is left as it is."""

    def changed(value: dict[str, Any]) -> str:
        change(value)
        return msgspec.json.encode(value).decode()

    write = text(f"UPDATE {table} SET data = :data WHERE id = :id")
    for batch in filter(None, batches(table, where, changed)):
        op.get_bind().execute(write, [{"id": row_id, "data": data} for row_id, data in batch])
