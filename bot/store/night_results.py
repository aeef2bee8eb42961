"""What people won at the game nights that are over."""

from collections.abc import Sequence
from typing import NamedTuple

from sqlalchemy import Connection, case, func, select

from bot.store import players
from bot.store.schema import night_results

_result = night_results.c
_TITLES = func.count(case((_result.champion, 1)))


class NightResult(NamedTuple):
    user_id: int
    night_id: int
    guild_id: int
    name: str
    points: int
    champion: bool
    finished_at: float


class NightRecord(NamedTuple):
    nights: int
    titles: int


class NightTotal(NamedTuple):
    user_id: int
    name: str
    points: int
    titles: int


def add(connection: Connection, results: Sequence[NightResult]) -> None:
    """Count a finished night. The key refuses a second count."""
    if results:
        connection.execute(night_results.insert(), [result._asdict() for result in results])
    for result in results:
        players.rename(connection, result.guild_id, result.user_id, result.name)


def of_player(connection: Connection, records_id: int, user_id: int) -> NightRecord:
    query = select(func.count(), _TITLES).where(
        _result.user_id == user_id, _result.guild_id == records_id
    )
    return NightRecord(*connection.execute(query).one())


def month(
    connection: Connection, records_id: int, viewer: int, since: float, until: float
) -> list[NightTotal]:
    """Everyone's totals over the nights that ended in that time, with the most points first."""
    points = func.sum(_result.points)
    query = (
        select(_result.user_id, func.max(_result.name), points, _TITLES)
        .where(
            _result.guild_id == records_id,
            _result.finished_at >= since,
            _result.finished_at < until,
            players.shown(records_id, _result.user_id, viewer),
        )
        .group_by(_result.user_id)
        .order_by(points.desc(), _TITLES.desc(), _result.user_id)
    )
    return [NightTotal(*row) for row in connection.execute(query)]
