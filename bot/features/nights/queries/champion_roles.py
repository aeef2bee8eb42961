"""Who should have a server's champion role, and whom the bot has given one.

Discord lists a role's members only for a privileged intent, so the bot keeps its own list.
"""

from typing import NamedTuple

from msgspec import Struct
from sqlalchemy import Connection, select

from bot.features.nights.model import ROLE_SETTING
from bot.features.nights.queries import night_results
from bot.features.nights.schema import role_holders
from bot.features.records.queries import players
from bot.store import guilds
from bot.store.jobs import Job, Jobs
from bot.store.rows import DUE_NOW


class RoleJob(Struct, frozen=True):
    channel_id: int | None = None
    """A failure is explained in this channel, where the night was won."""


JOBS = Jobs("champion role", RoleJob)

_holder = role_holders.c


class Holder(NamedTuple):
    guild_id: int
    user_id: int
    role_id: int


class Handover(NamedTuple):
    give: set[Holder]
    take: set[Holder]


def expect(connection: Connection, guild_id: int, channel_id: int | None = None) -> None:
    """Have the role brought up to date, if the server has one or had one."""
    is_chosen = ROLE_SETTING in guilds.settings(connection, guild_id).of_features
    if is_chosen or _holders(connection, guild_id):
        if channel_id is None and (owed := JOBS.load(connection, guild_id)):
            channel_id = owed.details.channel_id
        JOBS.ask_for(connection, Job(guild_id, guild_id, DUE_NOW, RoleJob(channel_id)))


def plan(connection: Connection, guild_id: int, role_id: int | None) -> Handover:
    """Work out who gets the role and who loses it.

    New holders are recorded before they get the role, so that a crash cannot leave it with someone
    whom the bot does not know about.
    """
    held, wanted = _holders(connection, guild_id), set()
    if role_id:
        wanted = {
            Holder(guild_id, user_id, role_id)
            for user_id in night_results.latest_champions(connection, guild_id)
            if not players.is_hidden(connection, guild_id, user_id)
        }
    if new := wanted - held:
        connection.execute(role_holders.insert(), [each._asdict() for each in new])
    return Handover(give=wanted, take=held - wanted)


def release(connection: Connection, holder: Holder) -> None:
    theirs = (_holder[name] == value for name, value in holder._asdict().items())
    connection.execute(role_holders.delete().where(*theirs))


def note_told(connection: Connection, guild_id: int, channel_id: int) -> None:
    """Note that a channel was told of a failure, so that a retry does not tell it again."""
    job = JOBS.load(connection, guild_id)
    if job and job.details.channel_id == channel_id:
        JOBS.save(connection, job._replace(details=RoleJob()))


def keep_quiet(connection: Connection) -> None:
    """Keep the pending handovers from posting in any channel if they fail."""
    for job in JOBS.all(connection):
        JOBS.save(connection, job._replace(details=RoleJob()))


def held_by(connection: Connection, user_id: int) -> list[Holder]:
    query = select(role_holders).where(_holder.user_id == user_id)
    return [Holder(*row) for row in connection.execute(query)]


def _holders(connection: Connection, guild_id: int) -> set[Holder]:
    query = select(role_holders).where(_holder.guild_id == guild_id)
    return {Holder(*row) for row in connection.execute(query)}
