"""What the bot remembers of the messages that show a table. All of it may be lost."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from cachetools import TTLCache

from bot.discord_app.wire import TOKEN_SECONDS, Handle
from bot.screens.screen import Screen
from bot.tables.table import Table
from bot.tasks import Locks

PUBLIC = 0
"""The viewer of a table's public message; any other viewer is a user, with a private hand."""


@dataclass(slots=True)
class Canvas:
    handle: Handle | None = None
    version: int = -1
    """Of the table as last drawn."""
    shown: int | None = None
    """A hash of the screen, or None when a failed request leaves it in doubt."""
    drawn_at: float = 0.0
    buried: bool = False
    """Chat has pushed the message up, so it is to be posted again."""

    def note(self, table: Table, screen: Screen, now: float) -> None:
        self.version, self.shown, self.drawn_at = table.version, hash(screen), now


class Canvases:
    def __init__(self, now: Callable[[], float]) -> None:
        self._now = now
        self._locks = Locks()
        self._canvases: TTLCache[tuple[int, int], Canvas] = TTLCache(
            float("inf"), TOKEN_SECONDS, timer=now
        )

    def lock(self, table_id: int, viewer: int) -> asyncio.Lock:
        """Held for every write to the message, so that none overtakes a newer one."""
        return self._locks[table_id, viewer]

    def of(self, table_id: int, viewer: int) -> Canvas:
        return self._find(table_id, viewer) or self.renew(table_id, viewer, None)

    def _find(self, table_id: int, viewer: int) -> Canvas | None:
        try:
            return self._canvases[table_id, viewer]  # four times as quick as the cache's get()
        except KeyError:
            return None

    def renew(self, table_id: int, viewer: int, handle: Handle | None) -> Canvas:
        canvas = self._find(table_id, viewer) or Canvas()
        canvas.handle = handle
        self._canvases[table_id, viewer] = canvas
        return canvas

    def handle(self, table_id: int, viewer: int) -> Handle | None:
        canvas = self._find(table_id, viewer)
        handle = canvas and canvas.handle
        return handle if handle and handle.expires_at > self._now() else None

    def drop(self, table_id: int, *viewers: int) -> None:
        for viewer in viewers:
            self._canvases.pop((table_id, viewer), None)
