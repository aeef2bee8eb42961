"""How challenges join the bot."""

from collections.abc import Mapping
from functools import partial
from typing import ClassVar

from sqlalchemy import Connection

from bot.discord_app.app import App
from bot.discord_app.feature import ButtonHandler, SlashCommand, Take
from bot.features.challenges import commands
from bot.features.challenges.handlers import clock, opening, playing, presenter
from bot.features.challenges.handlers.tables import ChallengeTables
from bot.features.challenges.model import KIND, Challenge
from bot.features.challenges.queries import attempts, challenges, saving
from bot.features.challenges.screens.help import HELP, TITLE
from bot.features.challenges.service import ChallengeService
from bot.features.challenges.verbs import ChallengeVerb
from bot.features.records.contests import RivalryFeature
from bot.features.records.queries.rivalries import Rivalry
from bot.tables.hooks import Remnant
from bot.tables.table import Moment, Table
from games.wording import _

OPEN_TRIES = Remnant(
    _("Until a challenge that you played closes, I'll only remember that you've had your try."),
    "A hash that says they played a challenge stays until it closes, in three days at most.",
)


class Challenges(RivalryFeature):
    buttons: ClassVar[Mapping[str, ButtonHandler]] = {
        ChallengeVerb.PLAY: playing.play,
        ChallengeVerb.RESULTS: playing.results,
        ChallengeVerb.REVIEW: playing.show_review,
        ChallengeVerb.CANCEL: opening.cancel,
        ChallengeVerb.REMATCH: opening.rematch,
    }
    help = HELP

    def commands(self, app: App, take: Take) -> list[SlashCommand]:
        return [commands.challenge_command(take)]

    def build(self, app: App) -> None:
        service = app.add_part(
            ChallengeService(challenges.STORAGE, app.store, app.background, app.clock.now, app.rng)
        )
        clock.ChallengeClock(app, service)
        app.occasions.add(KIND, ChallengeTables(app))
        app.show(
            Challenge, presenter.ChallengePresenter(service), partial(presenter.hear_report, app)
        )
        service.subscribe(app.messages.hear_commit)

    async def shown_in(self, app: App, channel_id: int) -> list[Challenge]:
        return await app.part(ChallengeService).found(challenges.open_in_channel, channel_id)

    async def place_lost(self, app: App, place_id: int, *, is_server: bool) -> None:
        await clock.place_lost(app, place_id, is_server=is_server)

    def table_opened(self, connection: Connection, table: Table) -> None:
        if (challenge_id := table.terms.id_of(KIND)) is not None:
            saving.opened(connection, table, challenge_id)

    def table_ended(self, connection: Connection, table: Table) -> Table:
        if (challenge_id := table.terms.id_of(KIND)) is not None:
            saving.ended(connection, table, challenge_id)
        return table

    def table_discarded(self, connection: Connection, table: Table) -> None:
        if (challenge_id := table.terms.id_of(KIND)) is not None:
            saving.discarded(connection, table, challenge_id)

    def leave_some(self, connection: Connection, user_id: int, at: Moment, limit: int) -> bool:
        for challenge_id in (naming := challenges.naming(connection, user_id, limit)):
            saving.leave(connection, challenge_id, user_id, at)
        return len(naming) < limit

    def leave_remnant(self, connection: Connection, user_id: int, at: Moment) -> Remnant | None:
        return OPEN_TRIES if saving.leave_marks(connection, user_id) else None

    def rivalry(
        self, connection: Connection, records_id: int, user_id: int, other_id: int
    ) -> Rivalry:
        return {TITLE: attempts.between(connection, records_id, user_id, other_id)}
