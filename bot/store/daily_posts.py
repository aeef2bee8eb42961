"""When each server's daily post is due, and what it has to tell."""

from typing import NamedTuple

from sqlalchemy import Connection, exists, select

from bot.store import daily, leaderboard, players
from bot.store.rows import EVERYONE, Ranked, Shards
from bot.store.schema import daily_attempts as attempts
from bot.store.schema import daily_posts as posts
from bot.store.schema import tables

QUIET_DAYS = 3
"""After so many days on which nobody played, nothing is posted until somebody does."""


class Find(NamedTuple):
    word: str
    language: str
    name: str


class Yesterday(NamedTuple):
    ranking: tuple[Ranked, ...]
    finds: tuple[Find, ...]
    """Each player's best word, the longest first."""
    streak: int
    """Days in a row on which someone in the server has played."""


class Claim(NamedTuple):
    tried_at: float | None
    """When an earlier try at today's post began, which may have arrived."""
    news: Yesterday | None
    """None if the server has gone quiet."""


def turn_on(connection: Connection, guild_id: int, today: int, first_at: float) -> None:
    if connection.scalar(select(posts.c.due_at).where(posts.c.guild_id == guild_id)) is None:
        row = {"guild_id": guild_id, "due_at": first_at, "turned_on": today}
        connection.execute(posts.insert(), row)


def turn_off(connection: Connection, guild_id: int) -> None:
    connection.execute(posts.delete().where(posts.c.guild_id == guild_id))


def soonest(connection: Connection, shards: Shards | None, limit: int) -> list[tuple[int, float]]:
    query = select(posts.c.guild_id, posts.c.due_at).order_by(posts.c.due_at).limit(limit)
    if shards:
        query = query.where((posts.c.guild_id // 2**22 % shards.total).in_(shards.ids))
    return [(guild_id, due_at) for guild_id, due_at in connection.execute(query)]


def postpone(connection: Connection, guild_id: int, due_at: float) -> None:
    connection.execute(posts.update().where(posts.c.guild_id == guild_id).values(due_at=due_at))


def awaits_attempts(connection: Connection, guild_id: int, today: int, by: float) -> bool:
    """Whether an attempt of yesterday's is about to be closed, as after downtime."""
    overdue = exists().where(
        attempts.c.guild_id == guild_id,
        attempts.c.day == today - 1,
        attempts.c.score.is_(None),
        tables.c.id == attempts.c.table_id,
        tables.c.due_at <= by,
    )
    return bool(connection.scalar(select(overdue)))


def claim(
    connection: Connection, guild_id: int, today: int, now: float, until: float
) -> Claim | None:
    """Take a post that is due, for a while. Of several processes, all but one get None."""
    due = (posts.c.guild_id == guild_id, posts.c.due_at <= now)
    post = connection.execute(select(posts).where(*due)).first()
    if post is None:
        return None
    tried_at = post.tried_at if post.tried_at and post.tried_at // daily.DAY == today else None
    taken = posts.update().where(*due).values(due_at=until, tried_at=tried_at or now)
    if not connection.execute(taken).rowcount:
        return None
    played = select(attempts.c.day).where(
        attempts.c.guild_id == guild_id, attempts.c.day < today, attempts.c.score.is_not(None)
    )
    days = set(connection.scalars(played.distinct()))
    is_quiet = max([post.turned_on, *days]) < today - QUIET_DAYS
    streak = daily.streak(days, today)
    news = None if is_quiet else _yesterday(connection, guild_id, today - 1, streak)
    return Claim(tried_at, news)


def _yesterday(connection: Connection, guild_id: int, day: int, streak: int) -> Yesterday:
    query = select(attempts).where(
        attempts.c.guild_id == guild_id,
        attempts.c.day == day,
        daily.RANKED,
        players.shown(guild_id, attempts.c.user_id, EVERYONE),
    )
    rows = connection.execute(query.order_by(attempts.c.score.desc(), attempts.c.table_id)).all()
    finds = [Find(row.best_word, row.language, row.name) for row in rows if row.best_word]
    return Yesterday(
        ranking=tuple(leaderboard.ranked((row.user_id, row.name, row.score) for row in rows)),
        finds=tuple(sorted(finds, key=lambda find: -len(find.word))),
        streak=streak,
    )
