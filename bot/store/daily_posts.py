"""When each server's daily post is due, and what it has to tell."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import Connection, bindparam, func, select

from bot.store import daily, players
from bot.store.jobs import Jobs
from bot.store.months import next_post_day, post_time
from bot.store.rows import EVERYONE, Leaderboard
from bot.store.schema import daily_attempts as attempts
from bot.store.schema import daily_posts as posts

JOBS = Jobs(posts)
QUIET_DAYS = 3
"""After so many days on which nobody played, nothing is posted until somebody does."""
MOST_FINDS = 50

_DAY_BEFORE = select(func.max(attempts.c.day)).where(
    attempts.c.guild_id == bindparam("guild_id"),
    attempts.c.day < bindparam("day"),
    attempts.c.score.is_not(None),
)


class Find(NamedTuple):
    word: str
    language: str
    name: str


class Yesterday(NamedTuple):
    standings: Leaderboard
    finds: tuple[Find, ...]
    """The players' best words, the longest first."""
    streak: int
    """Of the days on which anyone in the server has played."""


def turn_on(connection: Connection, guild_id: int, today: int, first_at: float) -> None:
    if connection.scalar(select(posts.c.due_at).where(posts.c.guild_id == guild_id)) is None:
        row = {"guild_id": guild_id, "due_at": first_at, "turned_on": today}
        connection.execute(posts.insert(), row)


def pass_over(connection: Connection, moment: float) -> None:
    """Drop the posts that were due by then."""
    due_at = post_time(next_post_day(moment))
    owed = posts.update().where(posts.c.due_at < due_at)
    connection.execute(owed.values(due_at=due_at, tried_at=None))


def news(connection: Connection, guild_id: int, today: int, turned_on: int) -> Yesterday | None:
    """None if the server has gone quiet."""
    last_played = next(_days_played(connection, guild_id, today), turned_on)
    if max(turned_on, last_played) < today - QUIET_DAYS:
        return None
    word = attempts.c.best_word
    finds = (
        select(word, attempts.c.language, attempts.c.user_id, attempts.c.name)
        .where(daily.ranked_on(guild_id, today - 1, EVERYONE), word != "")
        .order_by(func.length(word).desc(), attempts.c.score.desc(), attempts.c.table_id)
    )
    found = connection.execute(finds.limit(MOST_FINDS)).all()
    names = players.told_apart(connection, {row.user_id: row.name for row in found})
    return Yesterday(
        standings=daily.standings(connection, guild_id, EVERYONE, today - 1, language=None),
        finds=tuple(Find(row.best_word, row.language, names[row.user_id]) for row in found),
        streak=daily.streak(_days_played(connection, guild_id, today), today),
    )


def _days_played(connection: Connection, guild_id: int, day: int) -> Iterator[int]:
    """Before that one, the latest first. Each is one step in the index, however many played."""
    while day := connection.scalar(_DAY_BEFORE, {"guild_id": guild_id, "day": day}) or 0:
        yield day
