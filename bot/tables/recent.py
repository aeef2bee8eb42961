"""The tables that memory holds. The database holds them all, so any may be forgotten."""

from cachetools import TTLCache

from bot.tables import saving
from bot.tables.table import Table

READY_TABLES = 500
PACKED_TABLES = 20_000
SECONDS = 600


class RecentTables:
    """The latest are kept ready. Others in play are kept as saved, at a fraction of the size."""

    def __init__(self) -> None:
        self._ready: TTLCache[int, Table] = TTLCache(READY_TABLES, SECONDS)
        self._packed: TTLCache[int, bytes] = TTLCache(PACKED_TABLES, SECONDS)

    def get(self, table_id: int) -> Table | None:
        try:
            return self._ready[table_id]
        except KeyError:
            if (packed := self._packed.get(table_id)) is None:
                return None
        table = self._ready[table_id] = saving.decode(packed.decode())
        return table

    def put(self, table: Table, saved_as: str) -> None:
        self._ready[table.id] = table
        if table.ending:
            self._packed.pop(table.id, None)
        else:
            self._packed[table.id] = saved_as.encode()

    def drop(self, table_id: int) -> None:
        self._ready.pop(table_id, None)
        self._packed.pop(table_id, None)
