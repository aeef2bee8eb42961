"""What the buttons on a table or a hand have in common."""

from collections.abc import Callable

from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.sync.private import Override
from bot.screens.screen import Screen
from bot.screens.shared import refusals
from bot.screens.shared.table import with_note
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
        table = (await app.tables.change(table_id, step)).after
    except (Refused, IllegalMove) as refusal:
        if isinstance(refusal, Refused) and refusal.why is Why.UNREADABLE:
            raise
        table = await clicked_table(app, answer, table_id)
        if not isinstance(refusal, Refused) or refusal.why not in _OUT_OF_DATE:
            raise
        reason = refusals.refused(refusal.why)
    else:
        if table.ending and table.night_id:  # so that the answer has the night's new score
            await app.conductor.conduct(table.night_id)
        return table
    await show(app, answer, table, *[reason] * table.in_play)
    if table.seat_of(answer.person.id) is None and not table.is_replaced:
        await answer.tell(reason)
    return None


async def show(app: App, answer: Answer, table: Table, *notes: str) -> None:
    """Answer by redrawing the message that was clicked. Notes are for a private one."""
    if table.is_replaced:  # the message is another game's now
        raise Refused(Why.OVER)
    noted = at_table(table, lambda usual, _: with_note(usual, *notes)) if notes else None
    await app.messages.redraw(answer, table, noted)


def at_table(table: Table, other: Callable[[Screen, Table], Screen]) -> Override:
    """Another screen of a table, such as a page of a hand, unless its night has moved on."""

    def override(usual: Screen, shown: Table | None) -> Screen:
        if shown is None or shown.id != table.id:
            return usual
        screen = other(usual, shown)
        return screen._replace(title=usual.title) if table.is_in_night else screen

    return override


async def require_seat(app: App, table: Table, user_id: int) -> None:
    """In a night's round. Whoever has none is told when they can play."""
    if table.night_id is None or table.seat_of(user_id) is not None:
        return
    night = await app.nights.get(table.night_id)
    if night.is_over:
        raise Refused(Why.NIGHT_OVER)
    if night.is_last_round:
        raise Refused(Why.NO_NEXT_ROUND)
    has_joined = night.number_of(user_id) in night.present
    raise Refused(Why.IN_NEXT_ROUND if has_joined else Why.NOT_IN_ROUND)
