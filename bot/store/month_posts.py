"""Which month's champions each server is to hear of next, and where it plays."""

from sqlalchemy import Connection, exists, select

from bot.store.jobs import Jobs
from bot.store.months import month_after, month_of, next_post_day, post_time
from bot.store.rows import DIRECT_MESSAGES
from bot.store.schema import month_posts as posts

JOBS = Jobs(posts)


def due_at(day: int) -> float:
    """Of the post about the month that has this day."""
    return post_time(month_after(month_of(day)))


def expect(connection: Connection, guild_id: int, day: int, **channel: int) -> None:
    """Note that a server has played, and in which channel. The keyword is that column's name."""
    if guild_id == DIRECT_MESSAGES:
        return
    here = posts.c.guild_id == guild_id
    if connection.scalar(select(exists().where(here))):
        # A post that may have arrived is looked for where it was sent.
        connection.execute(posts.update().where(here, posts.c.tried_at.is_(None)).values(channel))
    else:
        row = {"guild_id": guild_id, "month": month_of(day), "due_at": due_at(day)}
        connection.execute(posts.insert(), row | channel)


def await_end(connection: Connection, guild_id: int, month: int) -> float:
    JOBS.change(connection, guild_id, month=month, due_at=due_at(month), tried_at=None)
    return due_at(month)


def pass_over(connection: Connection, moment: float) -> None:
    """Drop the posts that were due by then."""
    month = month_of(next_post_day(moment) - 1)
    owed = posts.update().where(posts.c.month < month)
    connection.execute(owed.values(month=month, due_at=due_at(month), tried_at=None))
