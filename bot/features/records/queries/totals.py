"""Each contest's points, added up as they come: by month, and for all time.

So a board of points costs the same to show however long its history is.
"""

from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from bot.features.records.model import Contest, Contests, Leaderboard, Ranked, in_order
from bot.features.records.months import month_of
from bot.features.records.queries import leaderboard, players
from bot.features.records.schema import totals

ALL_TIME = -1
"""This stands in for a month in the totals for all time."""


class Champions(NamedTuple):
    """Whoever has the most points of a month. Nobody is champion without a point."""

    first: tuple[Ranked, ...]
    """This holds at most a page of the champions, and `sharing` counts them all."""
    sharing: int
    players: int


class Month(NamedTuple):
    month: int
    champions: dict[Contest, Champions]


_total = totals.c
_INSERT = totals.insert()
_INCREASE = (
    totals.update()
    .where(
        _total.user_id == bindparam("of_user"),
        _total.guild_id == bindparam("in_guild"),
        _total.contest == bindparam("of_contest"),
        _total.period == bindparam("in_period"),
    )
    .values(points=_total.points + bindparam("more"))
)


def add(
    connection: Connection, contest: Contest, guild_id: int, user_id: int, day: int, points: int
) -> None:
    for period in (month_of(day), ALL_TIME):
        key = {"of_user": user_id, "in_guild": guild_id, "of_contest": contest.name}
        if not connection.execute(_INCREASE, key | {"in_period": period, "more": points}).rowcount:
            row = {"user_id": user_id, "guild_id": guild_id, "contest": contest.name}
            connection.execute(_INSERT, row | {"period": period, "points": points})


def _ranking(guild_id: int, contest: Contest, period: int, viewer: int) -> leaderboard.Ranking:
    source = contest.results.c
    theirs = (source.user_id == _total.user_id, source.guild_id == _total.guild_id)
    return leaderboard.Ranking(
        among=(_total.guild_id == guild_id)
        & (_total.contest == contest.name)
        & (_total.period == period)
        & players.shown(guild_id, _total.user_id, viewer),
        user_id=_total.user_id,
        name=select(source.name).where(*theirs).limit(1).scalar_subquery(),
        merit=_total.points,
    )


def page(
    connection: Connection, guild_id: int, contest: Contest, period: int, number: int, viewer: int
) -> Leaderboard:
    return _ranking(guild_id, contest, period, viewer).page(connection, number, viewer)


def month(
    connection: Connection, contests: Contests, guild_id: int, which: int, viewer: int
) -> Month:
    champions = {}
    for contest in in_order(contests):
        ranking = _ranking(guild_id, contest, which, viewer)
        top = ranking.page(connection, 0, viewer)
        if first := tuple(each for each in top.entries if each.place == 1 and each.rating):
            sharing = ranking.count(connection, ranking.merit == first[0].rating)
            champions[contest] = Champions(first, sharing, top.players)
    return Month(which, champions)


def months_won(
    connection: Connection, contests: Contests, guild_id: int, before: int, viewer: int
) -> list[int]:
    """Return the months that have a champion, the latest first, at one index lookup for each."""
    found = set()
    for contest in contests:
        latest = select(func.max(_total.period)).where(
            _total.guild_id == guild_id,
            _total.contest == contest.name,
            _total.period > ALL_TIME,
            _total.period < bindparam("before"),
            _total.points > 0,
            players.shown(guild_id, _total.user_id, viewer),
        )
        period = before
        while period := connection.scalar(latest, {"before": period}) or 0:
            found.add(period)
    return sorted(found, reverse=True)
