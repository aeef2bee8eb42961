"""Which month's champions each server is to hear of next, and where it plays."""

from msgspec import Struct
from msgspec.structs import replace
from sqlalchemy import Connection

from bot.features.records.model import Contest
from bot.features.records.months import month_after, month_of, next_post_day, post_time
from bot.store.ids import DIRECT_MESSAGES
from bot.store.jobs import Job, Jobs


class MonthPost(Struct, frozen=True):
    month: int | None
    """After an upgrade from an older database, this is None until the job first runs."""
    channels: dict[str, int] = {}
    """This maps each contest's name to the channel where it was last played."""


JOBS = Jobs("month post", MonthPost)


def due_at(day: int) -> float:
    """Return when the post about this day's month is due."""
    return post_time(month_after(month_of(day)))


def about(job: Job[MonthPost], month: int) -> Job[MonthPost]:
    details = replace(job.details, month=month)
    return job._replace(due_at=due_at(month), details=details, tried_at=None)


def expect(
    connection: Connection, contest: Contest, guild_id: int, channel_id: int, day: int
) -> None:
    """Note that a server has played, and in which channel."""
    if guild_id == DIRECT_MESSAGES:
        return
    first = Job(guild_id, guild_id, due_at(day), MonthPost(month_of(day)))
    job = JOBS.load(connection, guild_id) or first
    # Once the post has been tried it may have arrived, so keep the channels to look for it in.
    if job.tried_at is None:
        channels = job.details.channels | {contest.name: channel_id}
        JOBS.save(connection, job._replace(details=replace(job.details, channels=channels)))


def pass_over(connection: Connection, moment: float) -> None:
    """Drop the posts that were due by then."""
    month = month_of(next_post_day(moment) - 1)
    for job in JOBS.all(connection):
        if job.details.month is not None and job.details.month < month:
            JOBS.save(connection, about(job, month))
