"""What a feature does for the tables that are part of its kind of occasion."""

from bot.discord_app.messages.sync.subjects import Reader, Subject
from bot.screens.screen import Screen
from bot.tables.steps.lost_time import Gap
from bot.tables.table import Table
from bot.tables.uptime import Uptime
from bot.tables.view import TableView, view_of


class OccasionHooks:
    """The defaults change nothing, so this class also serves for a table that has no occasion."""

    title = ""
    """This is what the occasion's tables are called. If it is empty, the game's name is used."""

    async def home(self, table: Table) -> Subject:
        """Return the subject whose private messages show the table."""
        return table

    def public(self, view: TableView, usual: Screen) -> Screen:
        return usual

    async def private(self, table: Table, view: TableView, reader: Reader) -> Screen | None:
        """Return a screen to show in place of a player's usual one."""
        return None

    def reminder(self, view: TableView, user_ids: tuple[int, ...]) -> Screen | None:
        """Return a ping to send in place of the usual one."""
        return None

    def gaps(self, table: Table, uptime: Uptime) -> list[Gap] | None:
        """Return the time lost since the table was touched, or None while nobody can move."""
        return uptime.gaps(table.guild_id, table.touched_at)

    async def review_opens_at(self, table: Table) -> float:
        """Return the time from which nobody else can play the table's deal."""
        return table.terms.review_opens_at

    async def refuse_outsider(self, table: Table, user_id: int) -> None:
        """Raise Refused to tell someone who has no seat when they can play."""

    async def take_in_result(self, table: Table) -> None:
        """Take in the result of a table that a tap has ended. The tap's answer waits for this."""


_NO_OCCASION = OccasionHooks()


class Occasions:
    def __init__(self) -> None:
        self._by_kind: dict[str, OccasionHooks] = {}

    def add(self, kind: str, hooks: OccasionHooks) -> None:
        self._by_kind[kind] = hooks

    def of(self, table: Table) -> OccasionHooks:
        occasion = table.terms.occasion
        return self._by_kind.get(occasion.kind, _NO_OCCASION) if occasion else _NO_OCCASION

    def view(self, table: Table, seat: int | None, language: str | None = None) -> TableView:
        """Return a seat's view, with the title that the occasion gives the table."""
        view, title = view_of(table, seat, language), self.of(table).title
        return view._replace(title=title) if title else view
