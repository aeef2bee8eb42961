"""The hall of fame. It is worked out from the results, so it names nobody who is off the boards."""

from typing import NamedTuple

from sqlalchemy import Connection

from bot.store import night_results, totals
from bot.store.leaderboard import nearest_page
from bot.store.months import month_of
from bot.store.night_results import NightResult

MONTHS_A_PAGE = 2
NIGHTS_A_PAGE = 4


class Hall(NamedTuple):
    """One page, with the latest first."""

    page: int
    pages: int
    months: list[totals.Month]
    nights: list[tuple[NightResult, ...]]
    """The champions of each."""


def page(connection: Connection, guild_id: int, today: int, number: int, viewer: int) -> Hall:
    months = totals.months_won(connection, guild_id, month_of(today), viewer)
    nights = night_results.count_won(connection, guild_id, viewer)
    number, pages = max(
        nearest_page(number, len(months), MONTHS_A_PAGE),
        nearest_page(number, nights, NIGHTS_A_PAGE),
    )
    on_page = months[number * MONTHS_A_PAGE :][:MONTHS_A_PAGE]
    skip = number * NIGHTS_A_PAGE
    return Hall(
        number,
        pages,
        [totals.month(connection, guild_id, month, viewer) for month in on_page],
        night_results.champions(connection, guild_id, viewer, skip, NIGHTS_A_PAGE),
    )
