"""When each server's daily post is due, and what it has to tell."""

from collections.abc import Iterator

from msgspec import Struct
from sqlalchemy import Connection, bindparam, func, select

from bot.features.daily.model import BestWord, Yesterday
from bot.features.daily.queries import attempts as daily
from bot.features.daily.schema import daily_attempts as attempts
from bot.features.records.months import next_post_day, post_time
from bot.features.records.queries import players
from bot.store.ids import NOBODY
from bot.store.jobs import Job, Jobs


class DailyPost(Struct, frozen=True):
    turned_on: int
    """This is the day on which a manager turned the post on."""


JOBS = Jobs("daily post", DailyPost)
QUIET_DAYS = 3
"""After so many days on which nobody played, nothing is posted until somebody does."""
MOST_FINDS = 50

_DAY_BEFORE = select(func.max(attempts.c.day)).where(
    attempts.c.guild_id == bindparam("guild_id"),
    attempts.c.day < bindparam("day"),
    attempts.c.score.is_not(None),
)


def turn_on(connection: Connection, guild_id: int, today: int, first_at: float) -> None:
    if JOBS.load(connection, guild_id) is None:
        JOBS.save(connection, Job(guild_id, guild_id, first_at, DailyPost(today)))


def pass_over(connection: Connection, moment: float) -> None:
    """Drop the posts that were due by then."""
    due_at = post_time(next_post_day(moment))
    for job in JOBS.all(connection):
        if job.due_at < due_at:
            JOBS.save(connection, job._replace(due_at=due_at, tried_at=None))


def news(connection: Connection, guild_id: int, today: int, wanted_on: int) -> Yesterday | None:
    """Gather yesterday's results for the post, or return None if the server has gone quiet.

    `wanted_on` is the last day with any other sign that the post is wanted.
    """
    last_played = next(_days_played(connection, guild_id, today), wanted_on)
    if max(wanted_on, last_played) < today - QUIET_DAYS:
        return None
    word = attempts.c.best_word
    finds = (
        select(word, attempts.c.language, attempts.c.user_id, attempts.c.name)
        .where(daily.ranked_on(guild_id, today - 1, NOBODY), word != "")
        .order_by(func.length(word).desc(), attempts.c.score.desc(), attempts.c.table_id)
    )
    found = connection.execute(finds.limit(MOST_FINDS)).all()
    names = players.told_apart(connection, {row.user_id: row.name for row in found})
    return Yesterday(
        standings=daily.standings(connection, guild_id, NOBODY, today - 1, language=None),
        finds=tuple(BestWord(row.best_word, row.language, names[row.user_id]) for row in found),
        streak=daily.streak(_days_played(connection, guild_id, today), today),
    )


def _days_played(connection: Connection, guild_id: int, day: int) -> Iterator[int]:
    """Yield the days played before `day`, the latest first, at one index lookup for each."""
    while day := connection.scalar(_DAY_BEFORE, {"guild_id": guild_id, "day": day}) or 0:
        yield day
