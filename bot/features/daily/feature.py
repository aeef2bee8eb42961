"""How the daily board joins the bot."""

from collections.abc import Mapping
from typing import ClassVar

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.discord_app.feature import ButtonHandler, SlashCommand, Take
from bot.features.daily import commands
from bot.features.daily.handlers import buttons, setting
from bot.features.daily.handlers.posts import DailyPosts
from bot.features.daily.handlers.tables import DailyTables
from bot.features.daily.model import CHANNEL_SETTING, CONTEST, KIND
from bot.features.daily.queries import attempts, posts, saving
from bot.features.daily.screens.help import HELP
from bot.features.daily.screens.stats import stats
from bot.features.daily.verbs import DailyVerb
from bot.features.records.contests import ContestFeature, RivalryFeature
from bot.features.records.model import StatsPart
from bot.features.records.months import day_of, post_time
from bot.features.records.queries.rivalries import Rivalry
from bot.features.records.queries.totals import Month
from bot.store.rows import GuildSettings
from bot.tables.hooks import Remnant
from bot.tables.table import Moment, Table
from games.wording import _

TODAYS_TRY = Remnant(
    _("Until the daily board changes, I'll only remember that you've had today's try."),
    "A hash that says they played today's board stays until midnight UTC.",
)


class Daily(ContestFeature, RivalryFeature):
    buttons: ClassVar[Mapping[str, ButtonHandler]] = {
        DailyVerb.OPEN: buttons.command,
        DailyVerb.BOARD: buttons.board,
        DailyVerb.START: buttons.start,
        DailyVerb.SHARE: buttons.share_result,
        DailyVerb.SWITCH_LANGUAGE: buttons.switch_language,
        DailyVerb.STOP_POSTS: setting.stop_posts,
    }
    settings = (setting.DailyChannel(),)
    help = HELP
    contest = CONTEST

    def commands(self, app: App, take: Take) -> list[SlashCommand]:
        return [commands.daily_command(take)]

    def build(self, app: App) -> None:
        app.occasions.add(KIND, DailyTables(app))
        DailyPosts(app)

    def table_opened(self, connection: Connection, table: Table) -> None:
        if (day := table.terms.id_of(KIND)) is not None:
            saving.opened(connection, table, day)

    def table_ended(self, connection: Connection, table: Table) -> Table:
        if (day := table.terms.id_of(KIND)) is not None:
            saving.ended(connection, table, day)
        return table

    def table_discarded(self, connection: Connection, table: Table) -> None:
        if (day := table.terms.id_of(KIND)) is not None:
            saving.discarded(connection, table, day)

    def settings_changed(
        self, connection: Connection, guild_id: int, changes: Mapping[str, object], now: float
    ) -> None:
        if changes.get(CHANNEL_SETTING):
            posts.turn_on(connection, guild_id, day_of(now), first_at=post_time(day_of(now) + 1))

    def backup_restored(self, connection: Connection, now: float) -> None:
        posts.pass_over(connection, now)

    def leave_remnant(self, connection: Connection, user_id: int, at: Moment) -> Remnant | None:
        return TODAYS_TRY if attempts.leave_mark(connection, user_id, day_of(at.now)) else None

    def stats(
        self, connection: Connection, records_id: int, user_id: int, viewer: int, today: int
    ) -> StatsPart:
        where = None if viewer == user_id else records_id  # others see only what was played here
        return stats(attempts.of_player(connection, where, user_id, today), today)

    def rivalry(
        self, connection: Connection, records_id: int, user_id: int, other_id: int
    ) -> Rivalry:
        return {CONTEST.title: attempts.between(connection, records_id, user_id, other_id)}

    def channels_for(
        self, month: Month, settings: GuildSettings, played_in: int | None
    ) -> dict[int, int | None]:
        """Offer the daily post's channel, and then the one where the board was last played.

        That one is left out if only one person played: private games are no reason to post there.
        """
        has_company = any(each.players > 1 for each in month.champions.values())
        return {
            20: settings.of_features.get(CHANNEL_SETTING),
            40: played_in if has_company else None,
        }
