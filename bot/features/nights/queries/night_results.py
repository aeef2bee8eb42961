"""What people won at the game nights that are over."""

from collections import Counter
from collections.abc import Sequence
from itertools import groupby
from typing import NamedTuple

from sqlalchemy import Connection, case, func, select

from bot.features.nights.schema import night_results
from bot.features.records.model import Contest, Outcome, Title, Titles
from bot.features.records.months import day_of
from bot.features.records.queries import players, rivalries, totals
from bot.tables.table import Person
from games.wording import _, pgettext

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
    """The latest night comes first."""


_RESULTS = select(*(_result[name] for name in NightResult._fields))


def add(connection: Connection, results: Sequence[NightResult], *, has_title: bool = True) -> None:
    """Count a finished night. The primary key keeps it from being counted twice.

    Its points count on the boards only if it had a champion, which takes two who really played.
    """
    if results:
        connection.execute(night_results.insert(), [result._asdict() for result in results])
    for each in results:
        players.enter(connection, each.guild_id, Person(each.user_id, each.name))
        if has_title:
            day = day_of(each.finished_at)
            totals.add(connection, CONTEST, each.guild_id, each.user_id, day, each.points)


def of_player(connection: Connection, records_id: int, user_id: int) -> NightRecord:
    theirs = (_result.user_id == user_id, _result.guild_id == records_id)
    counts = select(func.count(), func.count(case((_result.champion, 1)))).where(*theirs)
    nights, titles = connection.execute(counts).one()
    latest = _RESULTS.where(*theirs).order_by(_result.finished_at.desc()).limit(RECENT)
    recent = tuple(NightResult(*row) for row in connection.execute(latest))
    return NightRecord(nights, titles, recent)


def latest_champions(connection: Connection, records_id: int) -> list[int]:
    """Return the champions of the latest night that had any."""
    won = (_result.guild_id == records_id, _result.champion)
    nights = select(_result.finished_at, _result.night_id).where(*won)
    if not (
        last := connection.execute(nights.order_by(_result.finished_at.desc()).limit(1)).first()
    ):
        return []
    that_night = (_result.finished_at == last.finished_at, _result.night_id == last.night_id)
    return list(connection.scalars(select(_result.user_id).where(*won, *that_night)))


def count_won(connection: Connection, records_id: int, viewer: int) -> int:
    """Count the nights that have a champion whom the viewer may see."""
    shown = players.shown(records_id, _result.user_id, viewer)
    nights = select(func.count(_result.night_id.distinct()))
    here = nights.where(_result.guild_id == records_id, _result.champion, shown)
    return connection.scalar(here) or 0


def champions(
    connection: Connection, records_id: int, viewer: int, skip: int, most: int
) -> list[Title]:
    """Return a page of the titles that the viewer may see, the latest first."""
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
    by_night = (list(won) for _night_id, won in groupby(rows, key=lambda row: row.night_id))
    return [
        Title(won[0].finished_at, tuple(names[row.user_id] for row in won), won[0].points)
        for won in by_night
    ]


def between(connection: Connection, guild_id: int, user_id: int, other_id: int) -> Counter[Outcome]:
    """Count the nights that two people shared. A win is to have finished ahead."""
    both = rivalries.shared(night_results, "night_id", guild_id, user_id, other_id)
    return Counter(rivalries.higher(row.their_place, row.place) for row in connection.execute(both))


CONTEST = Contest(
    name="nights",
    title=_("Game nights"),
    # Translators: points at game nights.
    tab=pgettext("button", "Nights"),
    nobody_yet=_("No game night has finished here in this period. Try /gamenight!"),
    position=10,
    results=night_results,
    titles=Titles(_("Champions of the night"), count_won, champions),
)
