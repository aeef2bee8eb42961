"""What people won at the game nights that are over."""

from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection, case, func, select

from bot.store import players, totals
from bot.store.months import DAY
from bot.store.schema import night_results

RECENT = 3

_result = night_results.c


class NightResult(NamedTuple):
    user_id: int
    night_id: int
    guild_id: int
    name: str
    points: int
    champion: bool
    finished_at: float
    place: int
    players: int


class NightRecord(NamedTuple):
    nights: int = 0
    titles: int = 0
    recent: tuple[NightResult, ...] = ()
    """The latest first."""


_RESULTS = select(*(_result[name] for name in NightResult._fields))


def add(connection: Connection, results: Sequence[NightResult], *, has_title: bool = True) -> None:
    """Count a finished night. The key refuses a second count.

    Its points count on the boards only if it had a title, which takes two who really played.
    """
    if results:
        connection.execute(night_results.insert(), [result._asdict() for result in results])
    for each in results:
        players.enter(connection, each.guild_id, each.user_id, each.name)
        if has_title:
            day, contest = int(each.finished_at // DAY), totals.Contest.NIGHTS
            totals.add(connection, contest, each.guild_id, each.user_id, day, each.points)


def of_player(connection: Connection, records_id: int, user_id: int) -> NightRecord:
    theirs = (_result.user_id == user_id, _result.guild_id == records_id)
    counts = select(func.count(), func.count(case((_result.champion, 1)))).where(*theirs)
    nights, titles = connection.execute(counts).one()
    latest = _RESULTS.where(*theirs).order_by(_result.finished_at.desc()).limit(RECENT)
    recent = tuple(NightResult(*row) for row in connection.execute(latest))
    return NightRecord(nights, titles, recent)


def latest_champions(connection: Connection, records_id: int) -> list[int]:
    """Of the latest night that had any."""
    won = (_result.guild_id == records_id, _result.champion)
    nights = select(_result.finished_at, _result.night_id).where(*won)
    if not (
        last := connection.execute(nights.order_by(_result.finished_at.desc()).limit(1)).first()
    ):
        return []
    that_night = (_result.finished_at == last.finished_at, _result.night_id == last.night_id)
    return list(connection.scalars(select(_result.user_id).where(*won, *that_night)))


def count_won(connection: Connection, records_id: int, viewer: int) -> int:
    """How many nights have a champion whom this person may see."""
    shown = players.shown(records_id, _result.user_id, viewer)
    nights = select(func.count(_result.night_id.distinct()))
    here = nights.where(_result.guild_id == records_id, _result.champion, shown)
    return connection.scalar(here) or 0


def champions(
    connection: Connection, records_id: int, viewer: int, skip: int, most: int
) -> list[tuple[NightResult, ...]]:
    """Of each of those nights, the latest first."""
    shown = players.shown(records_id, _result.user_id, viewer)
    won = (_result.guild_id == records_id, _result.champion, shown)
    latest_first = (_result.finished_at.desc(), _result.night_id.desc())
    nights = select(_result.finished_at, _result.night_id).where(*won).distinct()
    on_page = connection.execute(nights.order_by(*latest_first).offset(skip).limit(most)).all()
    query = _RESULTS.where(
        *won,
        _result.finished_at.in_([night.finished_at for night in on_page]),
        _result.night_id.in_([night.night_id for night in on_page]),
    )
    rows = connection.execute(query.order_by(*latest_first, _result.user_id)).all()
    names = players.told_apart(connection, {row.user_id: row.name for row in rows})
    named = (NightResult(*row)._replace(name=names[row.user_id]) for row in rows)
    by_night = groupby(named, key=lambda each: each.night_id)
    return [tuple(results) for _, results in by_night]
