"""How the puzzles join the bot."""

from collections.abc import Mapping
from typing import ClassVar

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.discord_app.feature import ButtonHandler, SlashCommand, Take
from bot.features.daily.day import PartOfTheDay
from bot.features.daily.model import PostPart
from bot.features.puzzles import commands, handlers, queries
from bot.features.puzzles.model import CONTEST
from bot.features.puzzles.screens import day, solving
from bot.features.puzzles.screens.help import HELP
from bot.features.puzzles.screens.stats import stats
from bot.features.puzzles.verbs import PuzzleVerb
from bot.features.records.contests import ContestFeature
from bot.features.records.model import StatsPart
from bot.features.records.months import day_of
from bot.screens.screen import Button
from bot.tables.hooks import Remnant
from bot.tables.table import Moment
from games.chinese_poker.replay import Replay
from games.wording import _

TODAYS_PUZZLE = Remnant(
    _("Until the day ends, I'll only remember that you've seen today's puzzle."),
    "A hash that says they saw today's puzzle stays until midnight UTC.",
)


class Puzzles(ContestFeature, PartOfTheDay):
    buttons: ClassVar[Mapping[str, ButtonHandler]] = {
        PuzzleVerb.NEXT: handlers.command,
        PuzzleVerb.TODAY: handlers.today,
        PuzzleVerb.MISSED: handlers.missed,
        PuzzleVerb.MOVE: handlers.move,
        PuzzleVerb.PAGE: handlers.page,
        PuzzleVerb.HINT: handlers.hint,
        PuzzleVerb.RULES: handlers.show_rules,
        PuzzleVerb.RETRY: handlers.retry,
        PuzzleVerb.SOLUTION: handlers.solution,
        PuzzleVerb.SHARE: handlers.share,
    }
    help = HELP
    contest = CONTEST

    def commands(self, app: App, take: Take) -> list[SlashCommand]:
        return [commands.puzzle_command(take)]

    def review_offers(self, table_id: int, facts: object) -> tuple[Button, ...]:
        has_missed = isinstance(facts, Replay) and facts.missed is not None
        return (solving.missed_button(table_id),) if has_missed else ()

    def leave_remnant(self, connection: Connection, user_id: int, at: Moment) -> Remnant | None:
        return TODAYS_PUZZLE if queries.leave_mark(connection, user_id, day_of(at.now)) else None

    def stats(
        self, connection: Connection, records_id: int, user_id: int, viewer: int, today: int
    ) -> StatsPart:
        return stats(queries.of_player(connection, records_id, user_id))

    def offer(self, connection: Connection, user_id: int, today: int) -> Button:
        return day.play_button(today, queries.verdict_on(connection, user_id, today))

    def post_part(self, connection: Connection, guild_id: int, today: int) -> PostPart:
        solvers = queries.solvers(connection, guild_id, today - 1)
        last_played = queries.last_day_played(connection, guild_id)
        return PostPart(day.news(today, solvers), day.play_button(today), last_played)
