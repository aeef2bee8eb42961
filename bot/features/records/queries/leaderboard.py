"""A place's players in order of merit, a page at a time. Players of equal merit share a rank.

Counting and skipping rows take time in proportion to a server's size. So both are left to the
database, in queries that use an index and read as little of it as they can.
"""

from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, func, select

from bot.features.records.model import Leaderboard, Ranked
from bot.features.records.queries import players, seasons
from bot.features.records.schema import standings
from bot.store.ids import DIRECT_MESSAGES

PAGE_SIZE = 10

Condition = ColumnElement[bool]


def nearest_page(number: int, entries: int, size: int = PAGE_SIZE) -> tuple[int, int]:
    """Return the nearest page number that exists, counted from 0, and the number of pages."""
    pages = max(1, -(-entries // size))
    return min(max(number, 0), pages - 1), pages


class Ranking(NamedTuple):
    """The rows of a table to be ranked, one for each person. A row with no merit is left out."""

    among: Condition
    user_id: ColumnElement[int]
    name: ColumnElement[str]
    merit: ColumnElement[int]

    def page(self, connection: Connection, number: int, viewer: int) -> Leaderboard:
        own, total = self._own_and_total(connection, viewer)
        number, pages = nearest_page(number, total)
        entries = self._entries(connection, number * PAGE_SIZE, total)
        return Leaderboard(number, pages, entries, own, total)

    def count(self, connection: Connection, *conditions: Condition) -> int:
        return connection.scalar(select(func.count()).where(self.among, *conditions)) or 0

    def _own_and_total(self, connection: Connection, viewer: int) -> tuple[Ranked | None, int]:
        query = select(self.merit, self.name).where(self.among, self.user_id == viewer)
        merit, name = connection.execute(query).first() or (None, "")
        if merit is None:
            return None, self.count(connection, self.merit.is_not(None))
        above = self.count(connection, self.merit > merit)
        others = self.count(connection, self.merit <= merit)
        # Their own row is one of the others, unless it was deleted between two of these reads.
        return Ranked(above + 1, viewer, name, merit) if others else None, above + others

    def _entries(self, connection: Connection, before: int, total: int) -> tuple[Ranked, ...]:
        among, user_id, name, merit = self
        size = min(PAGE_SIZE, total - before)
        after = total - before - size
        keys = select(merit, user_id).where(among, merit.is_not(None)).limit(size)
        from_top = keys.order_by(merit.desc(), user_id.desc()).offset(before)
        from_bottom = keys.order_by(merit, user_id).offset(after)
        on_page = connection.execute(from_top if before <= after else from_bottom).all()
        named = select(merit, user_id, name).where(
            among,
            merit.in_({amount for amount, _ in on_page}),  # or SQLite may read the whole index
            user_id.in_([who for _, who in on_page]),
        )
        if not (rows := sorted(connection.execute(named), reverse=True)):
            return ()
        best, first, _ = rows[0]
        places = {best: before - self.count(connection, merit == best, user_id > first) + 1}
        names = players.told_apart(connection, {who: called for _, who, called in rows})
        return tuple(
            Ranked(places.setdefault(amount, position), who, names[who], amount)
            for position, (amount, who, _) in enumerate(rows, before + 1)
        )


def page(
    connection: Connection, guild_id: int, game: str, number: int, user_id: int
) -> Leaderboard:
    """Return a page of this season's ratings."""
    player = standings.c
    here = (player.guild_id == guild_id) & (player.game == game)
    here &= player.season == seasons.current(guild_id)
    if guild_id == DIRECT_MESSAGES:
        here &= player.user_id == user_id
    ranking = Ranking(here, player.user_id, player.name, player.rating)
    return ranking.page(connection, number, user_id)
