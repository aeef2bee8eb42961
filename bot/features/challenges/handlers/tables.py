"""How an attempt's table differs from any other."""

from contextlib import suppress

from bot.discord_app.app import App
from bot.discord_app.messages.sync.subjects import Reader
from bot.discord_app.occasions import OccasionHooks
from bot.features.challenges.model import KIND, Challenge
from bot.features.challenges.queries import attempts
from bot.features.challenges.screens import results
from bot.features.challenges.screens.results import Result, Rival
from bot.features.challenges.service import ChallengeService
from bot.features.challenges.steps import card
from bot.features.challenges.steps.attempts import score
from bot.screens.screen import Screen
from bot.tables.refusals import NotStored, Refused
from bot.tables.table import Table
from bot.tables.view import TableView
from games.wording import _


class ChallengeTables(OccasionHooks):
    title = _("Challenge")

    def __init__(self, app: App) -> None:
        self._app = app

    async def private(self, table: Table, view: TableView, reader: Reader) -> Screen | None:
        return await result_screen(self._app, table, reader.language) if table.ending else None

    async def review_opens_at(self, table: Table) -> float:
        try:
            challenge = await _challenge_of(self._app, table)
        except NotStored:
            return 0
        if challenge.ending:
            return 0
        return max(challenge.closes_at, self._app.clock.now()) + card.GRACE


async def result_screen(
    app: App, table: Table, language: str, rival_id: int | None = None
) -> Screen:
    """Draw a result beside the rival with that table, or else beside the best of the others."""
    challenge, own = await _challenge_of(app, table), score(table)
    standings = await app.store.read(attempts.standings, challenge.id)
    others = [each for each in standings.leaders if each.table_id != table.id]
    rival = None
    if others:
        entry = next((each for each in others if each.table_id == rival_id), others[0])
        with suppress(Refused):  # its player is deleting their data
            rival = Rival(entry, app.occasions.view(await app.tables.get(entry.table_id), 0))
    place = await app.store.read(attempts.place, challenge.id, own)
    view = app.occasions.view(table, 0, language)
    return results.result(challenge, Result(view, own, place, standings), rival)


async def _challenge_of(app: App, table: Table) -> Challenge:
    return await app.part(ChallengeService).load(table.terms.id_of(KIND) or 0)
