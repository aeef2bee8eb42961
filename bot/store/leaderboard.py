"""A server's players in order of rating. Equal ratings share a place.

Counting and skipping take time in proportion to a server's size. So both keep to the index of
ratings, and pass over as little of it as they can.
"""

from collections.abc import Iterable, Sequence
from typing import Any

from sqlalchemy import ColumnElement, Connection, and_, func, select

from bot.store.rows import DIRECT_MESSAGES, Leaderboard, Ranked
from bot.store.schema import standings

PAGE_SIZE = 10

Condition = ColumnElement[bool]
_player = standings.c


def page(
    connection: Connection, guild_id: int, game: str, number: int, user_id: int
) -> Leaderboard:
    """Page `number`, counted from 0, or the nearest that exists."""
    here = and_(_player.guild_id == guild_id, _player.game == game)
    if guild_id == DIRECT_MESSAGES:
        here &= _player.user_id == user_id
    own, players = _own_and_total(connection, here, user_id)
    number, pages = _nearest_page(number, players)
    return Leaderboard(number, pages, _entries(connection, here, number * PAGE_SIZE, players), own)


def ranked(totals: Iterable[Sequence[Any]]) -> list[Ranked]:
    """Places for people's ids, names and points, which are given with the most points first."""
    places: dict[int, int] = {}
    return [
        Ranked(places.setdefault(points, position), user_id, name, points)
        for position, (user_id, name, points) in enumerate(totals, 1)
    ]


def page_of(everyone: Sequence[Ranked], number: int, user_id: int) -> Leaderboard:
    number, pages = _nearest_page(number, len(everyone))
    own = next((entry for entry in everyone if entry.user_id == user_id), None)
    first = number * PAGE_SIZE
    return Leaderboard(number, pages, tuple(everyone[first : first + PAGE_SIZE]), own)


def _nearest_page(number: int, players: int) -> tuple[int, int]:
    pages = max(1, -(-players // PAGE_SIZE))
    return min(max(number, 0), pages - 1), pages


def _own_and_total(
    connection: Connection, here: Condition, user_id: int
) -> tuple[Ranked | None, int]:
    query = select(_player.name, _player.rating).where(here, _player.user_id == user_id)
    own = connection.execute(query).first()
    if own is None or own.rating is None:
        return None, _count(connection, here, _player.rating.is_not(None))
    above = _count(connection, here, _player.rating > own.rating)
    others = _count(connection, here, _player.rating <= own.rating)
    return Ranked(above + 1, user_id, *own), above + others


def _entries(
    connection: Connection, here: Condition, before: int, players: int
) -> tuple[Ranked, ...]:
    size = min(PAGE_SIZE, players - before)
    after = players - before - size
    keys = (
        select(_player.rating, _player.user_id).where(here, _player.rating.is_not(None)).limit(size)
    )
    from_top = keys.order_by(_player.rating.desc(), _player.user_id.desc()).offset(before)
    from_bottom = keys.order_by(_player.rating, _player.user_id).offset(after)
    nearest = (from_top if before <= after else from_bottom).subquery()
    on_page = _player.user_id.in_(select(nearest.c.user_id))
    named = select(_player.user_id, _player.name, _player.rating).where(here, on_page)
    rows = sorted(connection.execute(named), key=lambda row: (-row.rating, -row.user_id))
    if not rows:
        return ()
    top = rows[0]
    tied_earlier = (_player.rating == top.rating, _player.user_id > top.user_id)
    places = {top.rating: before - _count(connection, here, *tied_earlier) + 1}
    return tuple(
        Ranked(places.setdefault(row.rating, position), *row)
        for position, row in enumerate(rows, before + 1)
    )


def _count(connection: Connection, *conditions: Condition) -> int:
    return connection.scalar(select(func.count()).where(*conditions)) or 0
