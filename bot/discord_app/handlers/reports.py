"""Saving what the messages report, such as a new message's id, as steps on their subject."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial
from math import inf

from msgspec.structs import replace

from bot.discord_app.messages.sync.reports import InTouch, Moved, Reminded, Report
from bot.store.ids import DIRECT_MESSAGES
from bot.tables.refusals import Refused
from bot.tables.service import Service, T, despite_outage
from bot.tables.steps import play
from bot.tables.table import Cause, Moment, Reach, Table
from bot.tasks import BackgroundTasks

COPIES_KEPT = 100
"""A round cannot move its grid more often than this. A hunt, which can, forgets the oldest."""


def commit_soon(
    service: Service[T],
    background: BackgroundTasks,
    key: int,
    report: Report,
    step: Callable[[T, Report, Moment], T],
) -> None:
    """Commit a report in the background. Nothing waits, as the message knows its own state."""

    def if_changed(latest: T, at: Moment) -> T:
        after = step(latest, report, at)
        return latest if after == latest else after

    async def commit() -> None:
        with suppress(Refused):
            await despite_outage(partial(service.change, key, if_changed), longest=inf)

    background.start((key, type(report).__name__), commit)


def hear(tables: Service[Table], background: BackgroundTasks, table: Table, report: Report) -> None:
    if not isinstance(report, InTouch):
        commit_soon(tables, background, table.id, report, _step)


def _step(table: Table, report: Report, at: Moment) -> Table:
    match report:
        case Reminded(reminder):
            return play.pinged(table, reminder, at)
        case Moved(message_id, reposts):
            return _moved(table, message_id, reposts)
    if _has_lost_its_channel(table):
        return play.call_off(table, at, Cause.UNREACHABLE)
    return replace(table, reach=Reach.TOKENS)


def _moved(table: Table, message_id: int | None, reposts: int) -> Table:
    earlier = table.earlier_messages
    if table.message_id and table.message_id != message_id and table.is_shared:
        earlier = (*earlier, table.message_id)[-COPIES_KEPT:]  # replies to it still count
    return replace(
        table,
        message_id=message_id,
        reposts=reposts,
        earlier_messages=earlier,
        redraw_at=None if message_id else table.redraw_at,
    )


def _has_lost_its_channel(table: Table) -> bool:
    """Say whether a table must end now that the bot cannot post in its channel.

    One that was never shown, is in a DM or is played alone goes on through tokens.
    """
    was_shown = bool(table.message_id or table.reposts)
    return was_shown and table.guild_id != DIRECT_MESSAGES and not play.is_played_alone(table)
