"""Ending a game before its time: a player's Quit or Cancel, and a manager's."""

from collections.abc import Callable

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers.clicks import clicked_table, show, take
from bot.discord_app.messages.answer import Answer
from bot.screens.screen import Action
from bot.screens.shared import lobby as screens
from bot.tables.refusals import OVER, UNKNOWN_BUTTON, OutOfDate, Refused
from bot.tables.steps import lobby, play
from bot.tables.table import Moment, Table
from bot.tables.view import view_of


async def ask_to_quit(app: App, answer: Answer, action: Action) -> None:
    table = await clicked_table(app, answer, action.table_id)
    if _is_for_a_manager(answer, table):
        await answer.private(screens.confirm_calling_off(table.id))
    elif table.ending:
        await _leave(app, answer, table, play.resign)
    elif table.game.as_round:
        play.require_host(table, answer.person.id)
        await answer.private(screens.confirm_stopping(view_of(table, None)))
    else:
        play.seat_in_play(table, answer.person.id)
        await answer.private(screens.confirm_quitting(table.id))


async def cancel(app: App, answer: Answer, action: Action) -> None:
    table = await app.tables.get(action.table_id)
    if table.in_lobby and _is_for_a_manager(answer, table):
        await answer.private(screens.confirm_calling_off(table.id))
    else:
        await _leave(app, answer, table, lobby.cancel)


async def quit_now(app: App, answer: Answer, action: Action) -> None:
    user_id = answer.person.id
    await app.tables.change(action.table_id, lambda table, at: play.resign(table, user_id, at))
    await answer.withdraw()


async def call_off(app: App, answer: Answer, action: Action) -> None:
    def step(table: Table, at: Moment) -> Table:
        if table.ending:
            raise OutOfDate(OVER)
        if not _is_for_a_manager(answer, table):
            raise Refused(UNKNOWN_BUTTON)
        return play.call_off(table, at)

    places.require_manager(answer)
    await app.tables.change(action.table_id, step)
    await answer.update(screens.CALLED_OFF)


async def play_on(app: App, answer: Answer, action: Action) -> None:
    await answer.withdraw()


def _is_for_a_manager(answer: Answer, table: Table) -> bool:
    """Say whether a manager is acting from outside the game.

    One who has had a seat leaves as anyone does, and so cannot wipe out their own loss.
    """
    if table.ending or table.is_private or table.guild_id != answer.guild_id:
        return False
    return places.is_manager(answer) and table.seat_of(answer.person.id) not in table.people


async def _leave(
    app: App, answer: Answer, table: Table, step: Callable[[Table, int, Moment], Table]
) -> None:
    user_id = answer.person.id
    if left := await take(app, answer, table.id, lambda latest, at: step(latest, user_id, at)):
        await show(app, answer, left)
