"""Who should have a server's champion role, and whom the bot has given one.

Discord lists a role's members only for a privileged intent, so the bot keeps its own list.
"""

from typing import NamedTuple

from sqlalchemy import Connection, select

from bot.store import night_results, players
from bot.store.jobs import Jobs
from bot.store.schema import guild_settings, role_handovers, role_holders

JOBS = Jobs(role_handovers)
_AT_ONCE = 0.0

_holder = role_holders.c


class Holder(NamedTuple):
    guild_id: int
    user_id: int
    role_id: int


class Handover(NamedTuple):
    give: set[Holder]
    take: set[Holder]


def expect(connection: Connection, guild_id: int, /, **columns: int) -> None:
    """Have the role brought up to date, if the server has one or had one."""
    chosen = select(guild_settings.c.champion_role).where(guild_settings.c.guild_id == guild_id)
    if not connection.scalar(chosen) and not _holders(connection, guild_id):
        return
    if not JOBS.change(connection, guild_id, due_at=_AT_ONCE, **columns):
        row = {"guild_id": guild_id, "due_at": _AT_ONCE}
        connection.execute(role_handovers.insert(), row | columns)


def plan(connection: Connection, guild_id: int, role_id: int | None) -> Handover:
    """People are listed before they get the role, so that no crash can leave it with them."""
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


def settle(connection: Connection, guild_id: int, again_at: float | None) -> None:
    """A handover that was asked for while this one ran is still to do."""
    done = (role_handovers.c.guild_id == guild_id, role_handovers.c.due_at != _AT_ONCE)
    if again_at is None:
        connection.execute(role_handovers.delete().where(*done))
    else:
        later = role_handovers.update().where(*done)
        connection.execute(later.values(due_at=again_at, channel_id=None))


def keep_quiet(connection: Connection) -> None:
    """The handovers that are owed tell no channel if they fail."""
    connection.execute(role_handovers.update().values(channel_id=None))


def held_by(connection: Connection, user_id: int) -> list[Holder]:
    query = select(role_holders).where(_holder.user_id == user_id)
    return [Holder(*row) for row in connection.execute(query)]


def _holders(connection: Connection, guild_id: int) -> set[Holder]:
    query = select(role_holders).where(_holder.guild_id == guild_id)
    return {Holder(*row) for row in connection.execute(query)}
