"""The one ping of a turn. An edit notifies nobody, so it is a message, removed afterwards."""

from contextlib import suppress
from functools import partial

from msgspec.structs import replace

from bot.discord_app import markup
from bot.discord_app.canvases import PUBLIC, Canvases
from bot.discord_app.painter import persistently
from bot.discord_app.wire import Fault, Undelivered, Wire
from bot.screens.table import reminder_screen
from bot.tables.keeper import Keeper
from bot.tables.table import Reminder, Table
from bot.tasks import Chores

_REMINDER = -1
"""The viewer under which a reminder's handle is kept."""


class Reminders:
    def __init__(self, keeper: Keeper, wire: Wire, chores: Chores, canvases: Canvases) -> None:
        self._keeper = keeper
        self._wire = wire
        self._chores = chores
        self._canvases = canvases

    def review(self, table: Table) -> None:
        if table.reminder or self._owed_to(table):
            attempt = partial(self._bring_up_to_date, table.id)
            self._chores.start((table.id, _REMINDER), partial(persistently, attempt))

    def _owed_to(self, table: Table) -> int | None:
        if not table.reminders or not table.clock or (seat := table.to_move) is None:
            return None
        user_id = table.seats[seat].user_id
        assert user_id is not None
        out_of_reach = table.game.has_hands and not self._canvases.handle(table.id, user_id)
        return user_id if table.clock.reminder_due or out_of_reach else None

    async def _bring_up_to_date(self, table_id: int) -> None:
        table = await self._keeper.get(table_id)
        if table.reminder and (table.reminder.turn != table.turn or not table.clock):
            await self._remove(table, table.reminder.message_id)
            table = await self._record(table_id, None)
        if not table.reminder and (user_id := self._owed_to(table)):
            reminder = Reminder(table.turn, await self._send(table, user_id))
            # Retried by itself: starting over would ping them again.
            await persistently(partial(self._note_sent, table_id, reminder))

    async def _note_sent(self, table_id: int, reminder: Reminder) -> None:
        self.review(await self._record(table_id, reminder))  # the turn may have ended meanwhile

    async def _record(self, table_id: int, reminder: Reminder | None) -> Table:
        change = await self._keeper.change(table_id, lambda now, _: replace(now, reminder=reminder))
        return change.after

    async def _send(self, table: Table, user_id: int) -> int:
        payload = markup.message(reminder_screen(table, user_id), ping=True)
        if handle := self._canvases.handle(table.id, PUBLIC):
            try:
                message_id = await self._wire.follow_up(handle.token, payload)
            except Undelivered as failure:
                if failure.fault is Fault.PASSING:
                    raise
            else:
                self._canvases.renew(table.id, _REMINDER, handle._replace(followup_id=message_id))
                return message_id
        posted = await self._wire.post(table.channel_id, payload, f"{table.id:x}-{table.turn}")
        return posted.message_id

    async def _remove(self, table: Table, message_id: int) -> None:
        handle = self._canvases.handle(table.id, _REMINDER)
        self._canvases.drop(table.id, _REMINDER)
        if handle:
            with suppress(Undelivered):
                return await self._wire.delete_by_token(handle)
        try:
            return await self._wire.delete(table.channel_id, message_id)
        except Undelivered as failure:
            if failure.fault is Fault.PASSING:
                raise
        return None
