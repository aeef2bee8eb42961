"""How a night's tables differ from any others."""

from bot.discord_app.occasions import OccasionHooks
from bot.features.nights.handlers.conductor import Conductor
from bot.features.nights.handlers.gaps import NightGaps
from bot.features.nights.model import KIND, Night
from bot.features.nights.screens import notes, scoreboard
from bot.features.nights.screens import tables as screens
from bot.features.nights.steps.people import NIGHT_OVER
from bot.screens.screen import Screen
from bot.tables.refusals import Refused
from bot.tables.service import Service
from bot.tables.steps.lost_time import Gap
from bot.tables.table import Table
from bot.tables.uptime import Uptime
from bot.tables.view import TableView
from games.wording import _


class NightTables(OccasionHooks):
    def __init__(self, nights: Service[Night], gaps: NightGaps, conductor: Conductor) -> None:
        self._nights = nights
        self._gaps = gaps
        self._conductor = conductor

    async def home(self, table: Table) -> Night:
        return await self._nights.get(table.home_id)

    def public(self, view: TableView, usual: Screen) -> Screen:
        return screens.public(view, usual, _night_id(view))

    def reminder(self, view: TableView, user_ids: tuple[int, ...]) -> Screen:
        return scoreboard.last_call(_night_id(view), user_ids, view.deadline)

    def gaps(self, table: Table, uptime: Uptime) -> list[Gap] | None:
        return self._gaps.table_gaps(table)

    async def take_in_result(self, table: Table) -> None:
        """Score the table in its night now, so that the answer to the move shows the new score."""
        await self._conductor.conduct(table.home_id)

    async def refuse_outsider(self, table: Table, user_id: int) -> None:
        night = await self.home(table)
        if night.is_over:
            raise Refused(NIGHT_OVER)
        if night.is_last_round:
            raise Refused(_("This is the night's last round, and it began without you. Sorry!"))
        has_joined = night.number_of(user_id) in night.present
        if has_joined:
            raise Refused(_("You're in! This round began without you, so you play from the next."))
        raise notes.offer_to_join(night)


def _night_id(view: TableView) -> int:
    night_id = view.terms.id_of(KIND)
    assert night_id is not None
    return night_id
