"""What the messages report, such as where they are, taken in as steps."""

from contextlib import suppress
from functools import partial
from math import inf
from typing import Any

from msgspec.structs import replace

from bot.discord_app.app import App
from bot.discord_app.messages.sync.looks import Subject
from bot.discord_app.messages.sync.reports import InTouch, Moved, Reminded, Report
from bot.nights.night import Night
from bot.store.rows import DIRECT_MESSAGES
from bot.tables.refusals import Refused
from bot.tables.service import Service, despite_outage
from bot.tables.steps import play
from bot.tables.table import Cause, Moment, Reach, Table


def hear(app: App, subject: Subject, report: Report) -> None:
    if not isinstance(report, InTouch):
        # Nothing waits for the commit, as the message itself has the truth meanwhile.
        key = subject.id, type(report).__name__
        app.chores.start(key, partial(_commit, app, subject, report))
    elif isinstance(subject, Night):
        was_lost = app.contacts.night_gaps(subject) is None
        app.contacts.extend(subject.id, report.until)
        if subject.is_cut_off or was_lost:
            app.conductor.conduct_soon(subject.id)


async def _commit(app: App, subject: Subject, report: Report) -> None:
    def step(latest: Subject, at: Moment) -> Subject:
        after = _step(latest, report, at)
        return latest if after == latest else after

    service: Service[Any] = app.tables if isinstance(subject, Table) else app.nights
    with suppress(Refused):
        await despite_outage(partial(service.change, subject.id, step), longest=inf)


def _step(subject: Subject, report: Report, at: Moment) -> Subject:
    match report, subject:
        case Reminded(reminder), _:
            return replace(subject, reminder=reminder)
        case Moved(message_id, reposts), Table() as table:
            return _moved(table, message_id, reposts)
        case Moved(message_id, reposts), _:
            return replace(subject, message_id=message_id, reposts=reposts)
        case _, Table() as table if _has_lost_its_channel(table):
            return play.call_off(table, at, Cause.UNREACHABLE)
        case _, Night(reach=Reach.BOT) as night:
            return replace(night, reach=Reach.TOKENS, lost_reach=True)
    return replace(subject, reach=Reach.TOKENS)


def _moved(table: Table, message_id: int | None, reposts: int) -> Table:
    earlier = table.earlier_messages
    if table.message_id and table.message_id != message_id and table.is_shared:
        earlier += (table.message_id,)  # replies to it still count
    return replace(
        table,
        message_id=message_id,
        reposts=reposts,
        earlier_messages=earlier,
        redraw_at=None if message_id else table.redraw_at,
    )


def _has_lost_its_channel(table: Table) -> bool:
    """Only a server's table that has been shown. Any other goes on through tokens."""
    was_shown = bool(table.message_id or table.reposts)
    return was_shown and table.guild_id != DIRECT_MESSAGES and not play.is_played_alone(table)
