"""/stats, /leaderboard, and their buttons."""

from calendar import monthrange
from datetime import UTC, datetime

from sqlalchemy import Connection

from bot.discord_app import places
from bot.discord_app.app import App
from bot.discord_app.messages.answer import Answer
from bot.nights.forgetting import leave_nights
from bot.screens.records import leaderboard as boards
from bot.screens.records import stats as screens
from bot.screens.screen import Action, PublicScreen, Screen
from bot.store import daily, leaderboard, night_results, players, records
from bot.store.rows import ALL_GAMES, DIRECT_MESSAGES, Leaderboard
from bot.tables import forgetting
from bot.tables.daily import day_of
from bot.tables.refusals import Refused, Why
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Person
from bot.tables.table_service import prepare
from games.registry import DAILY


async def note_name(app: App, records_id: int, person: Person) -> None:
    """Discord tells a bot of a new display name only when its owner is next seen."""
    if await app.store.read(players.has_other_name, records_id, person.id, person.name):
        await app.store.write(players.rename, records_id, person.id, person.name)


async def stats(app: App, answer: Answer, player: Person) -> None:
    own, here = player.id == answer.person.id, answer.records_id
    if not own:
        places.require_company(answer)
    await note_name(app, here, player)
    standings = await app.store.read(records.of_player, here, player.id)
    days = await app.store.read(daily.of_player, here, player.id, day_of(app.clock.now()))
    nights = await app.store.read(night_results.of_player, here, player.id)
    if not own:  # their longest word is spelled only if its dictionary allows
        for record, _ in standings.values():
            await prepare(DAILY, {"language": record.word_language})
    await answer.private(
        screens.stats(player.name, standings, days, nights, own=own, language=answer.language)
    )


async def ranks(app: App, answer: Answer, subject: str) -> None:
    await note_name(app, answer.records_id, answer.person)
    await answer.private(await _own_page(app, answer, subject, 0))


async def turn_page(app: App, answer: Answer, action: Action) -> None:
    await answer.update(await _own_page(app, answer, action.detail, action.turn))


async def share_page(app: App, answer: Answer, action: Action) -> None:
    page = await _page(app, answer, action.detail, action.turn)
    await share(app, answer, boards.shared(action.detail, page, answer.person.name))


async def share(app: App, answer: Answer, screen: PublicScreen) -> None:
    language = places.public_language(answer, await app.settings(answer.guild_id))
    if (await answer.public(screen, language)).is_hidden:
        await answer.tell(boards.NOT_SHARED)


async def _own_page(app: App, answer: Answer, subject: str, number: int) -> Screen:
    page, here = await _page(app, answer, subject, number), answer.records_id
    hidden = not page.own and await app.store.read(players.is_hidden, here, answer.person.id)
    return boards.leaderboard(subject, page, hidden=hidden, can_share=here != DIRECT_MESSAGES)


async def _page(app: App, answer: Answer, subject: str, number: int) -> Leaderboard:
    if subject not in (*boards.names(), ALL_GAMES):
        raise Refused(Why.UNKNOWN_BUTTON)
    here, viewer = answer.records_id, answer.person.id
    if subject not in boards.MONTHLY:
        return await app.store.read(leaderboard.page, here, subject, number, viewer)
    days = _days_of_month(app.clock.now())

    def monthly(connection: Connection) -> Leaderboard:
        if subject == boards.DAILY_TOTALS:
            everyone = daily.totals(connection, here, viewer, days)
        else:
            totals = night_results.month(
                connection, here, viewer, days.start * DAY, days.stop * DAY
            )
            everyone = leaderboard.ranked((each.user_id, each.name, each.points) for each in totals)
        return leaderboard.page_of(everyone, number, viewer)

    return await app.store.read(monthly)


def _days_of_month(now: float) -> range:
    date = datetime.fromtimestamp(now, UTC)
    first = day_of(now) - date.day + 1
    return range(first, first + monthrange(date.year, date.month)[1])


async def ask_to_forget(app: App, answer: Answer, action: Action) -> None:
    await answer.update(screens.CONFIRM_FORGETTING)


async def forget(app: App, answer: Answer, action: Action) -> None:
    await leave_nights(app.nights, app.tables, app.conductor, answer.person.id)
    is_marked = await forgetting.forget(app.tables, app.scheduler, answer.person.id)
    await answer.update(screens.FORGOTTEN_BUT_TODAY if is_marked else screens.FORGOTTEN)


async def keep(app: App, answer: Answer, action: Action) -> None:
    await answer.update(screens.KEPT)
