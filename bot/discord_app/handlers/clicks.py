"""What the buttons on a table or a hand have in common."""

from collections.abc import Callable

from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.sync.private import Override
from bot.screens.screen import Screen
from bot.screens.shared.table import with_note
from bot.tables.refusals import OVER, Damaged, OutOfDate, Refused
from bot.tables.table import Moment, Table
from games.core import IllegalMove


async def clicked_table(app: App, answer: Answer, table_id: int) -> Table:
    """Return the table for a click that is answered privately. Its message may need the token."""
    table = await app.tables.get(table_id)
    await app.messages.renew(answer, table)
    return table


async def take(
    app: App, answer: Answer, table_id: int, step: Callable[[Table, Moment], Table]
) -> Table | None:
    """Commit a step. A click from a screen that is out of date gets a fresh one instead."""

    def step_and_rename(table: Table, at: Moment) -> Table:
        return step(table.renamed(answer.person), at)

    try:
        table = (await app.tables.change(table_id, step_and_rename)).after
    except Damaged:
        raise
    except (Refused, IllegalMove) as refusal:
        table = await clicked_table(app, answer, table_id)
        if not isinstance(refusal, OutOfDate):
            raise
        reason = refusal.reason
    else:
        if table.ending:
            await app.occasions.of(table).take_in_result(table)
        return table
    notes = [reason] if table.in_play else []
    await show(app, answer, table, *notes)
    if table.seat_of(answer.person.id) is None and not table.is_replaced:
        await answer.tell(reason)
    return None


async def show(app: App, answer: Answer, table: Table, *notes: str) -> None:
    """Answer by redrawing the message that was clicked. Notes are for a private one."""
    if table.is_replaced:  # the message is another game's now
        raise OutOfDate(OVER)
    noted = at_table(table, lambda usual, _: with_note(usual, *notes)) if notes else None
    await app.messages.redraw(answer, table, noted)


def at_table(table: Table, other: Callable[[Screen, Table], Screen]) -> Override:
    """Return an override that shows another screen of a table, such as a page of a hand.

    If its occasion has moved on to another table, the usual screen is shown.
    """

    def override(usual: Screen, shown: Table | None) -> Screen:
        if shown is None or shown.id != table.id:
            return usual
        screen = other(usual, shown)
        return screen._replace(title=usual.title) if table.home_id != table.id else screen

    return override


async def require_seat(app: App, table: Table, user_id: int) -> None:
    """Let the table's occasion refuse someone who has no seat, and say when they can play."""
    if table.seat_of(user_id) is None:
        await app.occasions.of(table).refuse_outsider(table, user_id)
