"""/daily, and its buttons."""

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers import sharing
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.messages.answer import Answer
from bot.discord_app.messages.requests import Undelivered
from bot.discord_app.messages.sync.subjects import reader_of
from bot.features.daily import service, steps
from bot.features.daily.day import with_offers
from bot.features.daily.model import KIND
from bot.features.daily.queries import attempts as stored
from bot.features.daily.screens import attempts as screens
from bot.features.daily.screens.switch import with_switch
from bot.features.records.months import day_of
from bot.locales import ENGLISH, languages
from bot.screens.screen import Action, Screen
from bot.store.ids import DIRECT_MESSAGES
from bot.tables.refusals import UNKNOWN_BUTTON, Refused
from bot.tables.steps.lobby import Place
from bot.tables.table import Table
from bot.tables.view import view_of
from games.boggle.languages import LANGUAGES


async def command(app: App, answer: Answer, action: Action | None = None) -> None:
    await note_name(app, answer.guild_id, answer.records_id, answer.person)
    await _show(app, answer, await service.attempt_of(app.tables, answer.person.id), in_place=False)


async def start(app: App, answer: Answer, action: Action) -> None:
    app.backlog.require_room()
    try:
        table = await service.begin(app.tables, await _place_of(app, answer), answer.person)
    except Refused:  # the attempt is running, or used
        return await _show(app, answer, await service.attempt_of(app.tables, answer.person.id))
    try:
        return await _show(app, answer, table)
    except Undelivered as failure:
        if not failure.may_pass:  # they have surely not seen the board
            await app.tables.discard(table)
        raise


async def _show(app: App, answer: Answer, table: Table | None, *, in_place: bool = True) -> None:
    if table is None or table.ending:
        screen = await (_result(app, answer, table) if table else _offer(app, answer))
        await (answer.update if in_place else answer.private)(screen)
    elif in_place and answer.clicked_privately:
        await app.messages.redraw(answer, table)
    else:
        await app.messages.open_private(answer, table)


async def _result(app: App, answer: Answer, table: Table) -> Screen:
    return (await app.drawing.of(table).private(table, reader_of(answer))).screen


async def _offer(app: App, answer: Answer) -> Screen:
    user_id, today = answer.person.id, day_of(app.clock.now())
    if await app.store.read(stored.is_marked, user_id, today):
        return await with_offers(app, screens.used_up(today), user_id)
    language = steps.language_at(await _place_of(app, answer))
    screen = screens.offer(today, language, await app.store.browse(stored.habit, user_id, today))
    screen = await with_offers(app, screen, user_id)
    has_other_board = answer.language.partition("_")[0] in set(LANGUAGES) - {language}
    may_switch = has_other_board and places.is_manager(answer)
    return with_switch(screen, answer.language) if may_switch else screen


async def switch_language(app: App, answer: Answer, action: Action) -> None:
    places.require_manager(answer)
    if action.detail not in languages():
        raise Refused(UNKNOWN_BUTTON)
    await app.change_settings(answer.guild_id, {"language": action.detail})
    await _show(app, answer, await service.attempt_of(app.tables, answer.person.id))


async def share_result(app: App, answer: Answer, action: Action) -> None:
    table = await sharing.own_result(app, answer, action)
    if (day := table.terms.id_of(KIND)) is None:
        raise Refused(UNKNOWN_BUTTON)
    streak = await app.store.browse(stored.own_streak, table.host, day)
    screen = screens.shared(view_of(table, 0), day, answer.person.name, streak)
    await sharing.share_table(app, answer, table, screen)


async def _place_of(app: App, answer: Answer) -> Place:
    """Return the place with the server's language, so that all its people share one board."""
    place = await places.place_of(app, answer)
    if answer.guild_id == DIRECT_MESSAGES:
        return place
    return place._replace(language=places.servers_language(answer, place.settings) or ENGLISH)
