"""/daily, and its buttons."""

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers.records import note_name, share
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Undelivered
from bot.screens import daily as screens
from bot.screens.screen import Action, Screen
from bot.store import daily as stored
from bot.tables import daily
from bot.tables.refusals import Refused, Why
from bot.tables.table import Table
from bot.tables.view import view_of


async def command(app: App, answer: Answer) -> None:
    await note_name(app, answer.records_id, answer.person)
    table = await daily.attempt_of(app.tables, answer.person.id)
    if table is None:
        await answer.private(await _offer(app, answer))
    elif table.ending:
        await answer.private(await _result(app, answer, table))
    else:
        await app.messages.open_private(answer, table)


async def play(app: App, answer: Answer, action: Action) -> None:
    await command(app, answer)


async def start(app: App, answer: Answer, action: Action) -> None:
    try:
        table = await daily.begin(app.tables, await places.place_of(app, answer), answer.person)
    except Refused:  # the attempt is running, or used
        return await _show_again(app, answer)
    try:
        await _show_running(app, answer, table)
    except Undelivered as failure:
        if not failure.may_pass:  # they have surely not seen the board
            await app.tables.discard(table)
        raise
    return None


async def _show_again(app: App, answer: Answer) -> None:
    table = await daily.attempt_of(app.tables, answer.person.id)
    if table is None:
        await answer.update(await _offer(app, answer))
    elif table.ending:
        await answer.update(await _result(app, answer, table))
    else:
        await _show_running(app, answer, table)


async def _show_running(app: App, answer: Answer, table: Table) -> None:
    if answer.clicked_privately:
        await app.messages.redraw(answer, table)
    else:
        await app.messages.open_private(answer, table)


async def _offer(app: App, answer: Answer) -> Screen:
    user_id, today = answer.person.id, daily.day_of(app.clock.now())
    if await app.store.read(stored.is_marked, user_id, today):
        return screens.used_up(today)
    language = daily.language_at(await places.place_of(app, answer))
    return screens.offer(today, language, await app.store.read(daily.habit, user_id, today))


async def _result(app: App, answer: Answer, table: Table) -> Screen:
    today = daily.day_of(app.clock.now())
    news = await app.store.read(daily.news, table, answer.records_id, today)
    return screens.result(view_of(table, 0, answer.language), news)


async def share_result(app: App, answer: Answer, action: Action) -> None:
    table = await app.tables.get(action.table_id)
    if table.day is None or table.host != answer.person.id:
        raise Refused(Why.NOT_YOUR_TABLE)
    if not table.ending:
        raise Refused(Why.NOT_OVER)
    streak = await app.store.read(stored.own_streak, table.host, table.day)
    await share(app, answer, screens.shared(view_of(table, 0), answer.person.name, streak))
