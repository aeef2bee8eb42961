"""A round's private side: the form for words, its verdicts, and a player's own sheet."""

from contextlib import suppress

from bot.discord_app import custom_ids
from bot.discord_app.app import App
from bot.discord_app.handlers.clicks import at_table, clicked_table, require_seat, show, take
from bot.discord_app.messages.answer import Answer
from bot.screens.screen import Action, Screen
from bot.screens.shared import rounds as screens
from bot.store.rows import StoreUnavailable
from bot.tables.refusals import OutOfDate, Refused
from bot.tables.steps import hunts, play, rounds
from bot.tables.steps.lost_time import resumed
from bot.tables.table import Moment, Table
from bot.tables.view import TableView
from games.core import IllegalMove, TimeIsUp


async def open_form(app: App, answer: Answer, action: Action) -> None:
    person, opened_at = answer.person, answer.interaction.created_at.timestamp()
    table = app.tables.caught_up(await app.tables.get(action.table_id))
    game = rounds.round_of(table)
    await require_seat(app, table, person.id)
    rounds.seat_for(table, person.id)
    if table.ending:
        await app.messages.redraw(answer, table)
        if answer.clicked_privately:
            return
    move = game.form_opened(opened_at)
    table = resumed(table, opened_at)
    rounds.send(table, person, move)  # only a check: the form must not wait for a write
    if await answer.form(screens.form(_view(app, table, answer), opened_at)):
        with suppress(Refused, IllegalMove, StoreUnavailable):  # only the form's grace time is lost
            await app.tables.change(
                table.id, lambda latest, _: rounds.send(resumed(latest, opened_at), person, move)
            )


async def take_words(app: App, answer: Answer, action: Action) -> None:
    def verdicts(usual: Screen, latest: Table) -> Screen:
        if latest.ending:
            return usual
        return screens.verdict_screen(_view(app, before, answer), _view(app, latest, answer), move)

    game = rounds.round_of(await app.tables.get(action.table_id))
    text = rounds.within_limit(answer.typed)
    opened_at = custom_ids.detail(action, int) / 1000
    move = game.form_sent(text, opened_at, answer.interaction.created_at.timestamp())
    try:
        before, table = await app.tables.change(
            action.table_id,
            lambda latest, at: hunts.send(resumed(latest, at.now), answer.person, move, at),
        )
    except (OutOfDate, TimeIsUp):
        await answer.private(screens.too_late(text))
        return None
    if table.is_hunt and table.is_shared and table.state != before.state:
        app.messages.played(table)
        await app.messages.landed(table)
    if app.messages.is_private_click(answer, table):
        return await app.messages.redraw(answer, table, at_table(table, verdicts))
    if app.messages.has_private(answer, table):
        await app.messages.redraw(answer, table)  # which also gives the grid a token
    else:
        await app.messages.renew(answer, table)
    return await app.messages.reuse_private(answer, table, at_table(table, verdicts))


async def sheet(app: App, answer: Answer, action: Action) -> None:
    table = await clicked_table(app, answer, action.table_id)
    rounds.round_of(table)
    await require_seat(app, table, answer.person.id)
    rounds.seat_for(table, answer.person.id)
    await app.messages.open_private(answer, table)


async def go_on(app: App, answer: Answer, action: Action) -> None:
    def step(table: Table, at: Moment) -> Table:
        play.seat_in_play(table, answer.person.id)
        return resumed(table, at.now)

    if table := await take(app, answer, action.table_id, step):
        await show(app, answer, table)


def _view(app: App, table: Table, answer: Answer) -> TableView:
    return app.occasions.view(table, rounds.seat_for(table, answer.person.id), answer.language)
