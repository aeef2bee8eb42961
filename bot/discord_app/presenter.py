"""Shows a table in answer to an interaction, in step with the painter's own edits."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.discord_app.canvases import PUBLIC
from bot.discord_app.painter import Painter
from bot.discord_app.reply import Reply
from bot.discord_app.wire import Undelivered
from bot.screens import rounds
from bot.screens.screen import Screen
from bot.screens.table import with_note
from bot.tables.keeper import Keeper
from bot.tables.table import Table
from games.core import Round

LOCK_WAIT = 0.2
"""Seconds that an answer will wait for an edit of the same message."""


class Presenter:
    def __init__(self, keeper: Keeper, painter: Painter) -> None:
        self._keeper = keeper
        self._painter = painter
        self._canvases = painter.canvases

    async def changed(self, reply: Reply, table: Table, *notes: str) -> None:
        """Answer with the message that was clicked, and redraw the table's others."""
        self._painter.refresh(table, but=_viewer(reply))
        await self.redraw(reply, table, *notes)

    async def redraw(self, reply: Reply, table: Table, *notes: str, page: str = "") -> None:
        """Answer by redrawing the message that was clicked. Notes are for private ones."""
        viewer = _viewer(reply)
        async with self._turn_to_write(reply, table, viewer):
            table = await self._newest(table, viewer)
            screen = with_note(await self._painter.screen(table, viewer, page), *notes)
            # Asked only now, as the table may have been posted again while we waited.
            if _on_earlier_copy(reply, table):
                self._painter.redraw(table.id, PUBLIC)
                await reply.update(screen)
            else:
                await self._update(reply, table, viewer, screen)

    async def replace_hand(self, reply: Reply, table: Table, screen: Screen) -> None:
        """Answer with another screen in the place of a hand."""
        async with self._turn_to_write(reply, table, reply.person.id):
            await self._update(reply, table, reply.person.id, screen)
        if self._keeper.newest(table) is not table:
            self._painter.redraw(table.id, reply.person.id)

    async def _update(self, reply: Reply, table: Table, viewer: int, screen: Screen) -> None:
        canvas = self._canvases.of(table.id, viewer)
        try:
            await reply.update(screen)
        except Undelivered:
            canvas.shown = None
            self._painter.redraw(table.id, viewer)
            raise
        self._canvases.renew(table.id, viewer, reply.handle).note(table, screen, self._keeper.now())

    @asynccontextmanager
    async def _turn_to_write(self, reply: Reply, table: Table, viewer: int) -> AsyncIterator[None]:
        """A stalled edit holds up the drawing, which must not overtake it, but not the answer."""
        lock = self._canvases.lock(table.id, viewer)
        if lock.locked():
            reply.defer_within(LOCK_WAIT)
        async with lock:
            yield

    async def _newest(self, table: Table, viewer: int) -> Table:
        if self._canvases.of(table.id, viewer).version > table.version:
            return await self._keeper.get(table.id)
        return self._keeper.newest(table)

    async def open_hand(self, reply: Reply, table: Table) -> None:
        """Send a person their hand as a new private message, which then keeps itself fresh."""
        viewer = reply.person.id
        table = self._keeper.newest(table)
        screen = await self._painter.screen(table, viewer)
        sent = await reply.private(screen)
        async with self._canvases.lock(table.id, viewer):
            self._canvases.renew(table.id, viewer, sent.handle).note(
                table, screen, self._keeper.now()
            )
        if self._keeper.newest(table) is not table:
            self._painter.redraw(table.id, viewer)

    async def open_table(self, reply: Reply, table: Table) -> None:
        """Save a new table and show it. If it cannot be shown, nothing of it is kept."""
        # Held from the start: a computer that leads must not draw a table that has no message.
        async with self._canvases.lock(table.id, PUBLIC):
            await self._keeper.add(table)
            async with self.discarding_on_failure(table):
                await self._post(reply, table, ping=True)
        await self._with_hand(reply, table)

    @asynccontextmanager
    async def discarding_on_failure(self, table: Table) -> AsyncIterator[None]:
        try:
            yield
        except Exception:
            await self._keeper.discard(table)
            raise

    async def bring_back(self, reply: Reply, table: Table) -> None:
        """Show a table again, at the foot of its channel."""
        async with self._turn_to_write(reply, table, PUBLIC):
            await self._post(reply, await self._keeper.get(table.id), ping=False)
        await self._with_hand(reply, table)

    async def _post(self, reply: Reply, table: Table, *, ping: bool) -> None:
        if isinstance(table.game, Round):
            # Replies to a command's answer arrive empty, so a round is an ordinary message.
            await reply.private(rounds.ON_ITS_WAY)
            await self._painter.post(table)
        else:
            screen = await self._painter.screen(table, PUBLIC)
            await self._painter.moved(table, screen, *await reply.public(screen, ping=ping))

    async def _with_hand(self, reply: Reply, table: Table) -> None:
        if table.game.has_hands:
            await self.open_hand(reply, table)
        self._painter.on_refresh(self._keeper.newest(table))


def _viewer(reply: Reply) -> int:
    return reply.person.id if reply.on_private_message else PUBLIC


def _on_earlier_copy(reply: Reply, table: Table) -> bool:
    """Whether a public message was clicked that is no longer the table's own."""
    message = reply.interaction.message
    is_own = message is not None and table.message_id in (message.id, None)
    return not is_own and not reply.on_private_message
