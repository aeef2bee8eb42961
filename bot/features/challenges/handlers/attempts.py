"""Showing a private attempt, at a challenge or at the daily board."""

from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Undelivered
from bot.discord_app.messages.sync.subjects import reader_of
from bot.tables.steps import deadlines
from bot.tables.table import Table


async def up_to_date(app: App, table: Table) -> Table:
    """Return an attempt. After downtime, its time may have run out before its timer has rung."""
    return table if table.ending else (await app.tables.change(table.id, deadlines.tick)).after


async def show(app: App, answer: Answer, table: Table, *, in_place: bool) -> None:
    """Show it as it runs, or its result. `in_place` is for a tap on a private message."""
    if table.ending:
        screen = (await app.drawing.private(table, reader_of(answer))).screen
        await (answer.update if in_place else answer.private)(screen)
    elif in_place and answer.clicked_privately:
        await app.messages.redraw(answer, table)
    else:
        await app.messages.open_private(answer, table)


async def show_new(app: App, answer: Answer, table: Table, *, in_place: bool) -> None:
    try:
        await show(app, answer, table, in_place=in_place)
    except Undelivered as failure:
        if not failure.may_pass:  # they have surely not seen it, so they keep their try
            await app.tables.discard(table)
        raise
