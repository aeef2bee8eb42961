"""A server's players in order of rating. Equal ratings share a place."""

from sqlalchemy import Connection, func, select

from bot.store.rows import Leaderboard, Ranked
from bot.store.schema import standings

PAGE_SIZE = 10


def page(
    connection: Connection, guild_id: int, game: str, number: int, user_id: int
) -> Leaderboard:
    """Page `number`, counted from 0, or the nearest that exists."""
    here = (standings.c.guild_id == guild_id, standings.c.game == game)
    rated = standings.c.rating.is_not(None)
    counting = select(func.count()).where(*here, rated)
    players = select(standings.c.user_id, standings.c.name, standings.c.rating).where(*here, rated)

    def above(rating: int) -> int:
        return connection.scalar(counting.where(standings.c.rating > rating)) or 0

    pages = max(1, -(-(connection.scalar(counting) or 0) // PAGE_SIZE))
    number = min(max(number, 0), pages - 1)
    best_first = players.order_by(standings.c.rating.desc(), standings.c.user_id.desc())
    rows = connection.execute(best_first.offset(number * PAGE_SIZE).limit(PAGE_SIZE)).all()
    places = {rows[0].rating: above(rows[0].rating) + 1} if rows else {}
    entries = tuple(
        Ranked(places.setdefault(row.rating, position), *row)
        for position, row in enumerate(rows, number * PAGE_SIZE + 1)
    )
    own = connection.execute(players.where(standings.c.user_id == user_id)).first()
    return Leaderboard(number, pages, entries, Ranked(above(own.rating) + 1, *own) if own else None)
