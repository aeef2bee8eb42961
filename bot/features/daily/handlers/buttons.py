"""/daily, and its buttons."""

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.handlers import sharing
from bot.discord_app.handlers.renaming import note_name
from bot.discord_app.messages.answer import Answer
from bot.features.challenges.handlers import attempts
from bot.features.challenges.steps.attempts import language_at
from bot.features.daily import service
from bot.features.daily.day import with_offers
from bot.features.daily.handlers.waiting import waiting_for
from bot.features.daily.model import KIND
from bot.features.daily.queries import attempts as stored
from bot.features.daily.screens import attempts as screens
from bot.features.daily.screens import your_day
from bot.features.daily.screens.switch import with_switch
from bot.features.records.months import day_of
from bot.locales import ENGLISH, languages
from bot.screens.screen import Action, Button, Screen
from bot.store.ids import ANY_CHANNEL, DIRECT_MESSAGES
from bot.tables.refusals import UNKNOWN_BUTTON, Refused
from bot.tables.steps.lobby import Place
from bot.tables.table import Table
from bot.tables.view import view_of
from games.boggle.languages import LANGUAGES


async def command(app: App, answer: Answer, action: Action | None = None) -> None:
    await note_name(app, answer.guild_id, answer.records_id, answer.person)
    table = await _attempt(app, answer)
    is_running = table is not None and not table.ending
    if not is_running and (waiting := await waiting_for(app, answer)):
        await answer.private(await _your_day(app, answer, table, waiting))
    else:
        await _show(app, answer, table, in_place=False)


async def board(app: App, answer: Answer, action: Action) -> None:
    await _show(app, answer, await _attempt(app, answer), in_place=False)


async def start(app: App, answer: Answer, action: Action) -> None:
    app.backlog.require_room()
    try:
        table = await service.begin(app.tables, await _place_of(app, answer), answer.person)
    except Refused:  # the attempt is running, or used
        return await _show(app, answer, await _attempt(app, answer))
    return await attempts.show_new(app, answer, table, in_place=True)


async def _attempt(app: App, answer: Answer) -> Table | None:
    """Return the person's running attempt, even if it began yesterday, or else today's."""
    user_id = answer.person.id
    if running := await app.tables.claimed(ANY_CHANNEL, KIND, user_id):
        running = await attempts.up_to_date(app, running)
        if not running.ending:
            return running
    table_id = await app.store.read(stored.attempt_table, user_id, day_of(app.clock.now()))
    return None if table_id is None else await app.tables.load(table_id)


async def _show(app: App, answer: Answer, table: Table | None, *, in_place: bool = True) -> None:
    if table:
        await attempts.show(app, answer, table, in_place=in_place)
    else:
        await (answer.update if in_place else answer.private)(await _offer(app, answer))


async def _your_day(app: App, answer: Answer, table: Table | None, waiting: list[Button]) -> Screen:
    user_id, today = answer.person.id, day_of(app.clock.now())
    screen = your_day.board_part(
        view_of(table, 0) if table else None,
        today,
        await app.store.browse(stored.habit, user_id, today),
        is_used_up=await app.store.read(stored.is_marked, user_id, today),
    )
    return your_day.with_waiting(await with_offers(app, screen, user_id), waiting)


async def _offer(app: App, answer: Answer) -> Screen:
    user_id, today = answer.person.id, day_of(app.clock.now())
    if await app.store.read(stored.is_marked, user_id, today):
        return await with_offers(app, screens.used_up(today), user_id)
    language = language_at(await _place_of(app, answer))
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
    await _show(app, answer, await _attempt(app, answer))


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
