"""How an attempt's table differs from any other round of Boggle."""

from bot.discord_app.app import App
from bot.discord_app.messages.sync.subjects import Reader
from bot.discord_app.occasions import OccasionHooks
from bot.features.daily.day import with_offers
from bot.features.daily.model import KIND
from bot.features.daily.queries import attempts
from bot.features.daily.screens import attempts as screens
from bot.features.records.months import day_of
from bot.features.records.queries import month_posts
from bot.screens.screen import Screen
from bot.tables.table import Table
from bot.tables.view import TableView


class DailyTables(OccasionHooks):
    title = screens.SCREEN.title

    def __init__(self, app: App) -> None:
        self._app = app
        app.tables.subscribe(self._hear_table)

    def _hear_table(self, _: Table | None, table: Table) -> None:
        if table.ending and (day := table.terms.id_of(KIND)) is not None:
            self._app.scheduler.expect(month_posts.due_at(day))

    async def private(self, table: Table, view: TableView, reader: Reader) -> Screen | None:
        if not table.ending or (day := table.terms.id_of(KIND)) is None:
            return None
        today = day_of(self._app.clock.now())
        news = await self._app.store.browse(attempts.news, table, day, reader.records_id, today)
        screen = screens.result(view, day, news) if news else screens.used_up(day)
        return await with_offers(self._app, screen, table.host)
