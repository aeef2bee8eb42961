"""/leaderboard and its buttons."""

from bot.discord_app.app import App
from bot.discord_app.handlers.records import share
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.messages.answer import Answer
from bot.screens.records import champions
from bot.screens.records import leaderboard as screens
from bot.screens.records.leaderboard import CONTESTS, HALL, Selection
from bot.screens.records.periods import Period
from bot.screens.screen import Action, Screen
from bot.store import hall, leaderboard, players, totals
from bot.store.rows import ALL_GAMES, DIRECT_MESSAGES, Leaderboard
from bot.store.totals import Contest
from bot.tables.daily import day_of
from bot.tables.refusals import Refused, Why


async def command(app: App, answer: Answer, subject: str | None, period: str | None) -> None:
    await note_name(app, answer.guild_id, answer.records_id, answer.person)
    if period is None:
        screen = await _own_page(app, answer, Selection(subject or ALL_GAMES), 0)
    elif subject is None or subject in CONTESTS:
        selection = Selection(subject or Contest.NIGHTS, Period(period))
        if subject is None and not (await _board(app, answer, selection, 0)).entries:
            selection = selection._replace(subject=Contest.DAILY)
        screen = await _own_page(app, answer, selection, 0)
    else:
        screen = await _own_page(app, answer, Selection(subject), 0)
        screen = screen._replace(footer=(screens.NO_PERIODS,) * (subject != HALL))
    await answer.private(screen)


async def open_board(app: App, answer: Answer, action: Action) -> None:
    await answer.private(await _own_page(app, answer, _selection(action), 0))


async def turn_page(app: App, answer: Answer, action: Action) -> None:
    await answer.update(await _own_page(app, answer, _selection(action), action.turn))


async def share_page(app: App, answer: Answer, action: Action) -> None:
    if (selection := _selection(action)).subject == HALL:
        screen = champions.hall(await _hall(app, answer, action.turn))
    else:
        board = await _board(app, answer, selection, action.turn)
        screen = screens.listing(selection, board, day_of(app.clock.now()))
    await share(app, answer, screens.shared(screen, answer.person.name))


def _selection(action: Action) -> Selection:
    try:
        return Selection.read(action.detail)
    except ValueError:
        raise Refused(Why.UNKNOWN_BUTTON) from None


async def _own_page(app: App, answer: Answer, selection: Selection, number: int) -> Screen:
    here, today = answer.records_id, day_of(app.clock.now())
    can_share = here != DIRECT_MESSAGES
    if selection.subject == HALL:
        page = await _hall(app, answer, number)
        can_share &= bool(page.months or page.nights)
        screen = champions.hall(page)
        return screens.with_controls(screen, selection, page.page, page.pages, can_share=can_share)
    board = await _board(app, answer, selection, number)
    hidden = not board.own and await app.store.read(players.is_hidden, here, answer.person.id)
    return screens.leaderboard(selection, board, today, hidden=hidden, can_share=can_share)


async def _hall(app: App, answer: Answer, number: int) -> hall.Hall:
    today = day_of(app.clock.now())
    return await app.store.browse(hall.page, answer.records_id, today, number, answer.person.id)


async def _board(app: App, answer: Answer, selection: Selection, number: int) -> Leaderboard:
    here, viewer = answer.records_id, answer.person.id
    if selection.subject not in CONTESTS:
        return await app.store.browse(leaderboard.page, here, selection.subject, number, viewer)
    contest, period = Contest(selection.subject), selection.period.on(day_of(app.clock.now()))
    return await app.store.browse(totals.page, here, contest, period, number, viewer)
