"""How the records join the bot."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.discord_app.feature import ButtonHandler, Feature, SlashCommand, Take
from bot.features.records import commands
from bot.features.records.contests import contests_in
from bot.features.records.handlers import leaderboard, managing, names, stats
from bot.features.records.handlers.month_posts import MonthPosts
from bot.features.records.queries import month_posts, players, records, saving
from bot.features.records.screens.help import HELP
from bot.features.records.verbs import RecordsVerb
from bot.tables.hooks import Remnant
from bot.tables.table import Fit, Moment, Person, Table
from games.core import AnyGame
from games.wording import _

STILL_REMOVED = Remnant(
    _(
        "Where a manager took you off the leaderboards, you stay off them. I keep a note of that "
        "without your name."
    ),
    "A hash stays for each server that took them off its boards, to keep them off.",
)


class Records(Feature):
    buttons: ClassVar[Mapping[str, ButtonHandler]] = {
        RecordsVerb.RANKS: leaderboard.turn_page,
        RecordsVerb.SHARE_RANKS: leaderboard.share_page,
        RecordsVerb.OPEN_RANKS: leaderboard.open_board,
        RecordsVerb.SEASON: managing.begin_season,
        RecordsVerb.STATS: stats.turn_page,
    }
    help = HELP

    def commands(self, app: App, take: Take) -> list[SlashCommand]:
        return [
            commands.stats_command(take),
            commands.leaderboard_command(take, contests_in(app)),
            commands.manage_command(take),
        ]

    def build(self, app: App) -> None:
        MonthPosts(app)
        app.tables.subscribe(partial(names.hear_table, app))

    async def person_renamed(self, app: App, guild_id: int, records_id: int, who: Person) -> None:
        await names.rename(app, records_id, who)

    def table_ended(self, connection: Connection, table: Table) -> Table:
        return saving.record(connection, table)

    def is_new_to(self, connection: Connection, user_id: int, game_name: str) -> bool:
        return not records.has_played(connection, user_id, game_name)

    def fit_for(
        self, connection: Connection, records_id: int, user_id: int, game: AnyGame
    ) -> Fit | None:
        return records.fit_for(connection, records_id, user_id, game)

    def backup_restored(self, connection: Connection, now: float) -> None:
        month_posts.pass_over(connection, now)

    def leave_remnant(self, connection: Connection, user_id: int, at: Moment) -> Remnant | None:
        return STILL_REMOVED if players.leave_marks(connection, user_id) else None
