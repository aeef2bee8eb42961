"""The hall of fame. It is worked out from the results, so it names nobody who is off the boards."""

from typing import NamedTuple

from sqlalchemy import Connection

from bot.features.records.model import Contests, Title
from bot.features.records.months import month_of
from bot.features.records.queries import totals
from bot.features.records.queries.leaderboard import nearest_page

MONTHS_A_PAGE = 2
TITLES_A_PAGE = 4


class Hall(NamedTuple):
    """One page of the hall of fame, with the latest wins first."""

    page: int
    pages: int
    months: list[totals.Month]
    titles: dict[str, list[Title]]
    """The titles are grouped under their contest's heading."""


def page(
    connection: Connection, contests: Contests, guild_id: int, today: int, number: int, viewer: int
) -> Hall:
    months = totals.months_won(connection, contests, guild_id, month_of(today), viewer)
    kinds = [contest.titles for contest in contests if contest.titles]
    most = max((kind.count_all(connection, guild_id, viewer) for kind in kinds), default=0)
    number, pages = max(
        nearest_page(number, len(months), MONTHS_A_PAGE), nearest_page(number, most, TITLES_A_PAGE)
    )
    on_page = months[number * MONTHS_A_PAGE :][:MONTHS_A_PAGE]
    skip = number * TITLES_A_PAGE
    return Hall(
        number,
        pages,
        [totals.month(connection, contests, guild_id, month, viewer) for month in on_page],
        {
            kind.heading: titles
            for kind in kinds
            if (titles := kind.latest(connection, guild_id, viewer, skip, TITLES_A_PAGE))
        },
    )
