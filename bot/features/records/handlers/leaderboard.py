"""/leaderboard and its buttons."""

from bot.discord_app.app import App
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.handlers.sharing import share
from bot.discord_app.messages.answer import Answer
from bot.features.records.contests import contests_in
from bot.features.records.model import ALL_GAMES, Leaderboard, in_order
from bot.features.records.months import day_of
from bot.features.records.queries import hall, leaderboard, players, totals
from bot.features.records.screens import champions
from bot.features.records.screens import leaderboard as screens
from bot.features.records.screens.leaderboard import HALL, Selection
from bot.features.records.screens.periods import Period
from bot.screens.screen import Action, Screen
from bot.store.ids import DIRECT_MESSAGES
from bot.tables.refusals import UNKNOWN_BUTTON, Refused


async def command(app: App, answer: Answer, subject: str | None, period: str | None) -> None:
    await note_name(app, answer.guild_id, answer.records_id, answer.person)
    selection = Selection(
        contests_in(app), subject or ALL_GAMES, Period(period or Period.THIS_MONTH)
    )
    if period and subject is None:
        selection = await _first_with_points(app, answer, selection)
    if selection.contest is None:
        selection = selection._replace(period=Period.THIS_MONTH)
    screen = await _own_page(app, answer, selection, 0)
    if period and selection.contest is None and subject != HALL:
        screen = screen._replace(footer=(screens.NO_PERIODS,))
    await answer.private(screen)


async def _first_with_points(app: App, answer: Answer, selection: Selection) -> Selection:
    """Choose a contest for someone who named only a period."""
    for contest in in_order(selection.contests):
        if contest.is_rated:
            continue
        selection = selection._replace(subject=contest.name)
        if (await _board(app, answer, selection, 0)).entries:
            break
    return selection


async def open_board(app: App, answer: Answer, action: Action) -> None:
    await answer.private(await _own_page(app, answer, _selection(app, action), 0))


async def turn_page(app: App, answer: Answer, action: Action) -> None:
    await answer.update(await _own_page(app, answer, _selection(app, action), action.turn))


async def share_page(app: App, answer: Answer, action: Action) -> None:
    if (selection := _selection(app, action)).subject == HALL:
        screen = champions.hall(await _hall(app, answer, action.turn))
    else:
        board = await _board(app, answer, selection, action.turn)
        screen = screens.listing(selection, board, day_of(app.clock.now()))
    await share(app, answer, screens.shared(screen, answer.person.name))


def _selection(app: App, action: Action) -> Selection:
    try:
        return Selection.read(contests_in(app), action.detail)
    except ValueError:
        raise Refused(UNKNOWN_BUTTON) from None


async def _own_page(app: App, answer: Answer, selection: Selection, number: int) -> Screen:
    here, today = answer.records_id, day_of(app.clock.now())
    can_share = here != DIRECT_MESSAGES
    if selection.subject == HALL:
        page = await _hall(app, answer, number)
        can_share &= bool(page.months or page.titles)
        screen = champions.hall(page)
        return screens.with_controls(screen, selection, page.page, page.pages, can_share=can_share)
    board = await _board(app, answer, selection, number)
    hidden = not board.own and await app.store.read(players.is_hidden, here, answer.person.id)
    return screens.leaderboard(selection, board, today, hidden=hidden, can_share=can_share)


async def _hall(app: App, answer: Answer, number: int) -> hall.Hall:
    today = day_of(app.clock.now())
    here, viewer = answer.records_id, answer.person.id
    return await app.store.browse(hall.page, contests_in(app), here, today, number, viewer)


async def _board(app: App, answer: Answer, selection: Selection, number: int) -> Leaderboard:
    here, viewer = answer.records_id, answer.person.id
    if (contest := selection.contest) is None:
        return await app.store.browse(leaderboard.page, here, selection.subject, number, viewer)
    period = selection.period.on(day_of(app.clock.now()))
    return await app.store.browse(totals.page, here, contest, period, number, viewer)
