"""Who appears on a place's boards, and under what name."""

from sqlalchemy import ColumnElement, Connection, bindparam, exists, or_, select

from bot.store import ratings
from bot.store.rows import DIRECT_MESSAGES
from bot.store.schema import daily_attempts, hidden_players, night_results, standings

NAMED = (standings, daily_attempts, night_results)
"""The tables that keep a display name for each person in each place."""

_OUTDATED = [
    (table.c.user_id == bindparam("of_user"))
    & (table.c.guild_id == bindparam("in_guild"))
    & (table.c.name != bindparam("new_name"))
    for table in NAMED
]
_HAS_OTHER_NAME = select(or_(*(exists().where(outdated) for outdated in _OUTDATED)))
_RENAME = [
    table.update().where(outdated).values(name=bindparam("new_name"))
    for table, outdated in zip(NAMED, _OUTDATED, strict=True)
]
_hidden = hidden_players.c
_IS_HIDDEN = select(
    exists().where(
        _hidden.user_id == bindparam("user_id"), _hidden.guild_id == bindparam("guild_id")
    )
)


def has_other_name(connection: Connection, guild_id: int, user_id: int, name: str) -> bool:
    values = {"of_user": user_id, "in_guild": guild_id, "new_name": name}
    return bool(connection.scalar(_HAS_OTHER_NAME, values))


def rename(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    for statement in _RENAME:
        connection.execute(statement, {"of_user": user_id, "in_guild": guild_id, "new_name": name})


def shown(guild_id: int, user_id: ColumnElement[int], viewer: int) -> ColumnElement[bool]:
    """The people whom a board shows. In the bot's own DMs that is the viewer alone."""
    if guild_id == DIRECT_MESSAGES:
        return user_id == viewer
    return ~exists().where(_hidden.user_id == user_id, _hidden.guild_id == guild_id)


def is_hidden(connection: Connection, guild_id: int, user_id: int) -> bool:
    return bool(connection.scalar(_IS_HIDDEN, {"user_id": user_id, "guild_id": guild_id}))


def hidden(connection: Connection, guild_id: int) -> list[int]:
    query = select(_hidden.user_id).where(_hidden.guild_id == guild_id).order_by(_hidden.user_id)
    return list(connection.scalars(query))


def hide(connection: Connection, guild_id: int, user_id: int) -> None:
    """Take someone off a server's boards. Their games go on counting, for when they are back."""
    if not is_hidden(connection, guild_id, user_id):
        connection.execute(hidden_players.insert().values(user_id=user_id, guild_id=guild_id))
    theirs = (standings.c.user_id == user_id, standings.c.guild_id == guild_id)
    connection.execute(standings.update().where(*theirs).values(rating=None))


def restore(connection: Connection, guild_id: int, user_id: int) -> None:
    connection.execute(
        hidden_players.delete().where(_hidden.user_id == user_id, _hidden.guild_id == guild_id)
    )
    theirs = (standings.c.user_id == user_id, standings.c.guild_id == guild_id)
    rated = select(standings.c.game, standings.c.points).where(*theirs, standings.c.rated_games > 0)
    for game, points in connection.execute(rated).all():
        row = standings.update().where(*theirs, standings.c.game == game)
        connection.execute(row.values(rating=ratings.rating(ratings.Skill(points))))
