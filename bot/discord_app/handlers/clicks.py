"""What the buttons on a table or a hand have in common."""

from collections.abc import Callable

from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.screens import refusals
from bot.screens.table import with_note
from bot.tables.refusals import Refused, Why
from bot.tables.table import Moment, Table
from games.core import IllegalMove

_OUT_OF_DATE = (Why.STALE, Why.OVER, Why.ALREADY_DEALT)


async def clicked_table(app: App, answer: Answer, table_id: int) -> Table:
    """For a click that is answered privately. The table itself may need its token."""
    table = await app.tables.get(table_id)
    await app.messages.renew(answer, table)
    return table


async def take(
    app: App, answer: Answer, table_id: int, step: Callable[[Table, Moment], Table]
) -> Table | None:
    """Commit a step. A click from a screen that is out of date gets a fresh one instead."""
    try:
        return (await app.tables.change(table_id, step)).after
    except (Refused, IllegalMove) as refusal:
        if isinstance(refusal, Refused) and refusal.why is Why.UNREADABLE:
            raise
        table = await clicked_table(app, answer, table_id)
        if not isinstance(refusal, Refused) or refusal.why not in _OUT_OF_DATE:
            raise
        reason = refusals.refused(refusal.why)
    await show(app, answer, table, *[reason] * table.in_play)
    if table.seat_of(answer.person.id) is None and not table.is_replaced:
        await answer.tell(reason)
    return None


async def show(app: App, answer: Answer, table: Table, *notes: str) -> None:
    """Answer by redrawing the message that was clicked. Notes are for a private one."""
    if table.is_replaced:  # the message is another game's now
        raise Refused(Why.OVER)
    await app.messages.redraw(answer, table, lambda _, screen: with_note(screen, *notes))
