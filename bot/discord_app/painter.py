"""Keeps each message showing its table's newest state, whatever Discord does meanwhile."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.discord_app import markup
from bot.discord_app.canvases import PUBLIC, Canvas, Canvases
from bot.discord_app.wire import Fault, Handle, Undelivered, Wire
from bot.screens import rounds
from bot.screens.screen import Screen
from bot.screens.table import hand_screen, moved_screen, table_screen
from bot.store.rows import StoreUnavailable
from bot.tables import daily
from bot.tables.keeper import Keeper
from bot.tables.refusals import Refused
from bot.tables.sight import sight
from bot.tables.table import Cause, Table
from bot.tasks import Chores, Lulls
from games.core import Round

log = logging.getLogger(__name__)

ROUND_PACE = 3.0
"""Seconds between edits of a running round."""
REMEMBERED_AFTER_END = 45.0
"""Seconds for which a finished table's canvases are kept, for its last redraws."""
RETRY_PAUSES = (0.5, 1, 2, 4, 8, 16, 32, 64)


async def persistently(attempt: Callable[[], Awaitable[None]]) -> None:
    """Outlast a passing fault, but never try for ever."""
    for pause in (*RETRY_PAUSES, None):
        try:
            with suppress(Refused):  # the table is no more
                await attempt()
            return
        except (Undelivered, StoreUnavailable) as failure:
            lasting = isinstance(failure, Undelivered) and failure.fault is not Fault.PASSING
            if lasting or pause is None:
                log.warning("Gave up on a message: %s", failure)
                return
            await asyncio.sleep(pause)


class Painter:
    def __init__(self, keeper: Keeper, wire: Wire, chores: Chores, *, reads_chat: bool) -> None:
        self.canvases = Canvases(keeper.now)
        self.on_refresh: Callable[[Table], None] = lambda table: None
        self._keeper = keeper
        self._wire = wire
        self._chores = chores
        self._reads_chat = reads_chat
        self._lulls = Lulls()
        keeper.on_commit.append(self._forget_if_over)

    def _forget_if_over(self, table: Table) -> None:
        if table.ending:
            viewers = (PUBLIC, *(seat.user_id for seat in table.seats if seat.user_id))
            forget = partial(self.canvases.drop, table.id, *viewers)
            self._chores.later(REMEMBERED_AFTER_END, (table.id, "forget"), forget)

    async def screen(self, table: Table, viewer: int, page: str = "") -> Screen:
        if viewer == PUBLIC:
            return table_screen(sight(table, None), reads_chat=self._reads_chat)
        seen = sight(table, table.seat_of(viewer))
        if table.ending and not table.is_public:
            return rounds.daily_result(seen, await daily.news(self._keeper, table, table.guild_id))
        return hand_screen(seen, page)

    def refresh(self, table: Table, *, but: int | None = None) -> None:
        """Redraw, in the background, the table's message and each hand that is within reach."""
        viewers = [PUBLIC] if table.is_public else []
        if table.game.has_hands or not table.is_public:
            people = (seat.user_id for seat in table.seats)
            viewers += (each for each in people if each and self.canvases.handle(table.id, each))
        for viewer in viewers:
            if viewer == but:
                continue
            if viewer == PUBLIC and table.in_play and table.game.has_hands:
                self._chores.start((table.id, "lull"), partial(self._redraw_in_lull, table.id))
            else:
                self.redraw(table.id, viewer)
        self.on_refresh(table)

    async def _redraw_in_lull(self, table_id: int) -> None:
        """Play goes on in the hands, so only spectators wait for this."""
        await self._lulls.wait()
        self.redraw(table_id, PUBLIC)

    def redraw(self, table_id: int, viewer: int) -> None:
        attempt = partial(self._draw, table_id, viewer)
        self._chores.start((table_id, viewer), partial(persistently, attempt))

    def repost(self, table_id: int) -> None:
        self.canvases.of(table_id, PUBLIC).buried = True
        self.redraw(table_id, PUBLIC)

    async def _draw(self, table_id: int, viewer: int) -> None:
        table = await self._keeper.get(table_id)
        if viewer == PUBLIC and table.in_play and isinstance(table.game, Round):
            wait = self.canvases.of(table_id, viewer).drawn_at + ROUND_PACE - self._keeper.now()
            if wait > 0:
                return self._chores.later(wait, table_id, partial(self.redraw, table_id, viewer))
        async with self.canvases.lock(table_id, viewer):
            table = await self._keeper.get(table_id)
            if table.seat_of(viewer) is None and viewer != PUBLIC:
                return None
            canvas, screen = self.canvases.of(table_id, viewer), await self.screen(table, viewer)
            if viewer == PUBLIC:
                await self._draw_table(table, canvas, screen)
            elif hash(screen) != canvas.shown:
                await self._edit_by_token(table, viewer, screen)
                canvas.note(table, screen, canvas.drawn_at)
        return None

    async def _edit_by_token(self, table: Table, viewer: int, screen: Screen) -> bool:
        canvas, handle = self.canvases.of(table.id, viewer), self.canvases.handle(table.id, viewer)
        if handle is None:
            return False
        canvas.shown = None
        try:
            await self._wire.edit_by_token(handle, markup.message(screen))
        except Undelivered as failure:
            if failure.fault is Fault.PASSING:
                raise
            if canvas.handle is handle:
                canvas.handle = None
            self.on_refresh(table)
            return False
        return True

    async def _draw_table(self, table: Table, canvas: Canvas, screen: Screen) -> None:
        cause = table.ending and table.ending.cause
        if cause is Cause.UNREACHABLE or (hash(screen) == canvas.shown and not canvas.buried):
            return
        try:
            if not canvas.buried and await self._edit_table(table, canvas, screen):
                canvas.note(table, screen, self._keeper.now())
            # A table that closed for want of players does not come back to say so.
            elif cause not in (Cause.IDLE, Cause.LAPSED):
                await self.post(table)
        except Undelivered as failure:
            if failure.fault is not Fault.CHANNEL_LOST and failure.fault is not Fault.MESSAGE_LOST:
                raise
            await self.close(table.id)

    async def _edit_table(self, table: Table, canvas: Canvas, screen: Screen) -> bool:
        if table.message_id is None:
            return False
        if await self._edit_by_token(table, PUBLIC, screen):
            return True
        canvas.shown = None
        try:
            await self._wire.edit(table.channel_id, table.message_id, markup.message(screen))
        except Undelivered as failure:
            if failure.fault is Fault.MESSAGE_LOST:
                return False
            raise
        return True

    async def post(self, table: Table) -> None:
        """Post the table as an ordinary message. The caller holds its lock."""
        screen = await self.screen(table, PUBLIC)
        nonce = f"{table.message_id or table.id}"
        posted = await self._wire.post(table.channel_id, markup.message(screen), nonce)
        await self.moved(table, screen, posted.message_id, None)
        if not posted.is_as_sent:
            self.canvases.of(table.id, PUBLIC).shown = None
            self.redraw(table.id, PUBLIC)

    async def moved(
        self, table: Table, screen: Screen, message_id: int, handle: Handle | None
    ) -> None:
        """Make a new message the table's own. The caller holds its lock."""
        old_handle = self.canvases.handle(table.id, PUBLIC)
        before, after = await self._keeper.change(table.id, lambda now, _: _at(now, message_id))
        canvas = self.canvases.renew(table.id, PUBLIC, handle)
        canvas.note(table, screen, self._keeper.now())
        canvas.buried = False
        if (old_id := before.message_id) and old_id != message_id:
            self._chores.start(old_id, partial(self._retire, after, old_id, old_handle))
        if before.version != table.version:
            self.redraw(table.id, PUBLIC)

    async def _retire(self, table: Table, message_id: int, handle: Handle | None) -> None:
        payload = markup.message(moved_screen(sight(table, None)))
        with suppress(Undelivered):  # its buttons still work, so failing here is harmless
            if handle:
                await self._wire.edit_by_token(handle, payload)
            else:
                await self._wire.edit(table.channel_id, message_id, payload)

    async def close(self, table_id: int) -> None:
        """End a table whose channel is out of reach. It counts for nobody."""
        with suppress(Refused):
            before, after = await self._keeper.change(
                table_id,
                lambda table, at: table if table.ending else table.ended(Cause.UNREACHABLE, at.now),
            )
            if after is not before:
                self.refresh(after, but=PUBLIC)


def _at(table: Table, message_id: int) -> Table:
    earlier = table.earlier_messages
    if table.message_id and isinstance(table.game, Round):
        earlier += (table.message_id,)
    return replace(table, message_id=message_id, earlier_messages=earlier)
