"""The buttons of a game in play."""

from bot.discord_app import custom_ids
from bot.discord_app.app import App
from bot.discord_app.handlers.clicks import at_table, clicked_table, show, take
from bot.discord_app.messages.answer import Answer
from bot.screens.screen import Action, Screen
from bot.screens.shared import rounds
from bot.screens.shared.table import hand_screen, hint_line, rules_screen, with_clock_stopped
from bot.tables.refusals import NOT_YOUR_TABLE, Refused
from bot.tables.steps import hunts, play
from bot.tables.table import Moment, Presence, Table
from bot.tables.view import view_of


async def move(app: App, answer: Answer, action: Action) -> None:
    def step(table: Table, at: Moment) -> Table:
        chosen = custom_ids.detail(action, table.game.move_type)
        return play.move(table, answer.person.id, chosen, action.turn, at)

    await _take_seat_back(app, answer, await app.tables.get(action.table_id))
    if table := await take(app, answer, action.table_id, step):
        await show(app, answer, table)


async def page(app: App, answer: Answer, action: Action) -> None:
    def turned(usual: Screen, table: Table) -> Screen:
        if table.turn != action.turn:
            return usual
        view = view_of(table, table.seat_of(answer.person.id), answer.language)
        return hand_screen(view, action.detail)

    table = await _players_table(app, answer, await app.tables.get(action.table_id))
    if table.ending:
        return await show(app, answer, table)
    return await app.messages.redraw(answer, table, at_table(table, turned))


async def come_back(app: App, answer: Answer, action: Action) -> None:
    await show(
        app, answer, await _players_table(app, answer, await app.tables.get(action.table_id))
    )


async def hand(app: App, answer: Answer, action: Action) -> None:
    table = await clicked_table(app, answer, action.table_id)
    table = await _players_table(app, answer, table)
    if not table.ending:
        play.seat_in_play(table, answer.person.id)
    await app.messages.open_private(answer, table)


async def hint(app: App, answer: Answer, action: Action) -> None:
    user_id, asked = answer.person.id, await clicked_table(app, answer, action.table_id)
    if asked.is_hunt:
        if hinted := await take(app, answer, asked.id, lambda it, at: hunts.hint(it, user_id, at)):
            await show(app, answer, hinted)
        return
    game = asked.game
    view = game.view(asked.state, play.hint_seat(asked, user_id))
    line = hint_line(game, await app.computers.hint(game, view))
    change = await app.tables.change(
        asked.id, lambda table, _: play.mark_hinted(table, user_id, asked.turn)
    )
    if app.messages.is_private_click(answer, change.after):
        await show(app, answer, change.after, line)
    else:
        await answer.tell(line)


async def rules(app: App, answer: Answer, action: Action) -> None:
    table = await clicked_table(app, answer, action.table_id)
    await show_rules(app, answer, rules_screen(table.game, table.options), table)


async def show_rules(app: App, answer: Answer, screen: Screen, table: Table | None) -> None:
    user_id = answer.person.id
    if table and table.in_play and table.game.as_round and _may_see(table, user_id):
        screen = rounds.with_board(screen, view_of(table, None), reads_chat=app.reads_chat)
    if table and play.may_stop_clock(table, user_id):
        await app.tables.change(table.id, lambda latest, at: play.read_rules(latest, user_id, at))
        screen = with_clock_stopped(screen, play.READING_SECONDS)
    await answer.private(screen)


def _may_see(table: Table, user_id: int) -> bool:
    return table.is_shared or table.seat_of(user_id) is not None


async def _players_table(app: App, answer: Answer, table: Table) -> Table:
    if table.seat_of(answer.person.id) is None:
        raise Refused(NOT_YOUR_TABLE)
    return await _take_seat_back(app, answer, table)


async def _take_seat_back(app: App, answer: Answer, table: Table) -> Table:
    """Return a seat from the computer to its owner. Even a click that is refused does this."""
    user_id = answer.person.id
    seat = table.seat_of(user_id)
    if seat is None or table.seats[seat].presence is not Presence.AWAY:
        return table
    change = await app.tables.change(
        table.id, lambda latest, at: play.come_back(latest, user_id, at)
    )
    return change.after
