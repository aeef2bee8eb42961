"""Who appears on a place's boards, and under what name."""

from collections.abc import Mapping
from hashlib import sha256
from itertools import compress

from sqlalchemy import ColumnElement, Connection, Table, bindparam, exists, or_, select

from bot import names
from bot.store import ratings
from bot.store.rows import DIRECT_MESSAGES
from bot.store.schema import (
    daily_attempts,
    hidden_players,
    night_results,
    removal_marks,
    standings,
    usernames,
)

NAMED = (standings, daily_attempts, night_results)
"""The tables that keep a display name for each person in each place."""


def _theirs(table: Table) -> ColumnElement[bool]:
    return (table.c.user_id == bindparam("of_user")) & (table.c.guild_id == bindparam("in_guild"))


_OUTDATED = [_theirs(table) & (table.c.name != bindparam("new_name")) for table in NAMED]
_HAS_OTHER_NAME = select(or_(*(exists().where(outdated) for outdated in _OUTDATED)))
_RENAME = [
    table.update().where(outdated).values(name=bindparam("new_name"))
    for table, outdated in zip(NAMED, _OUTDATED, strict=True)
]
_HAS_RECORDS = select(or_(*(exists().where(_theirs(table)) for table in NAMED)))
_USERNAME = select(usernames.c.username).where(_theirs(usernames))
_ADD_USERNAME = usernames.insert()
_SET_USERNAME = usernames.update().where(usernames.c.user_id == bindparam("of_user"))
_hidden = hidden_players.c
_MARKED = (removal_marks.c.guild_id == bindparam("guild_id")) & (
    removal_marks.c.mark == bindparam("mark")
)
_IS_HIDDEN = select(
    exists().where(
        _hidden.user_id == bindparam("user_id"), _hidden.guild_id == bindparam("guild_id")
    )
    | exists().where(_MARKED)
)
_DROP_MARK = removal_marks.delete().where(_MARKED)


def is_outdated(
    connection: Connection, guild_id: int, user_id: int, name: str, username: str
) -> bool:
    who = {"of_user": user_id, "in_guild": guild_id}
    if not connection.scalar(_HAS_RECORDS, who):
        return False
    has_other_name = connection.scalar(_HAS_OTHER_NAME, who | {"new_name": name})
    return has_other_name or connection.scalar(_USERNAME, who) != username


def update(connection: Connection, guild_id: int, user_id: int, name: str, username: str) -> None:
    """Nothing is kept of someone who has no records, or has just deleted them."""
    if connection.scalar(_HAS_RECORDS, {"of_user": user_id, "in_guild": guild_id}):
        rename(connection, guild_id, user_id, name)
        keep_username(connection, guild_id, user_id, username)


def keep_username(connection: Connection, guild_id: int, user_id: int, username: str) -> None:
    known = connection.scalar(_USERNAME, {"of_user": user_id, "in_guild": guild_id})
    if not username or username == known:
        return
    if known is None:
        row = {"user_id": user_id, "guild_id": guild_id, "username": username}
        connection.execute(_ADD_USERNAME, row)
    connection.execute(_SET_USERNAME, {"of_user": user_id, "username": username})


def told_apart(connection: Connection, people: Mapping[int, str]) -> dict[int, str]:
    """The names to show for people who appear together, from their display names by id."""
    given, known = list(people.values()), {}
    if unclear := list(compress(people, names.unclear(given))):
        found = connection.execute(select(usernames).where(usernames.c.user_id.in_(unclear)))
        known = {row.user_id: row.username for row in found}
    apart = names.told_apart(given, [known.get(user_id, "") for user_id in people])
    return dict(zip(people, apart, strict=True))


def rename(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    for statement in _RENAME:
        connection.execute(statement, {"of_user": user_id, "in_guild": guild_id, "new_name": name})


def shown(guild_id: int, user_id: ColumnElement[int], viewer: int) -> ColumnElement[bool]:
    """The people whom a board shows. In the bot's own DMs that is the viewer alone."""
    if guild_id == DIRECT_MESSAGES:
        return user_id == viewer
    return ~exists().where(_hidden.user_id == user_id, _hidden.guild_id == guild_id)


def is_hidden(connection: Connection, guild_id: int, user_id: int) -> bool:
    who = {"user_id": user_id, "guild_id": guild_id, "mark": _mark(guild_id, user_id)}
    return bool(connection.scalar(_IS_HIDDEN, who))


def enter(connection: Connection, guild_id: int, user_id: int, name: str) -> None:
    """Someone is getting a record here, which may be their first since they deleted their data."""
    rename(connection, guild_id, user_id, name)
    if connection.execute(_DROP_MARK, _marked(guild_id, user_id)).rowcount:
        hide(connection, guild_id, user_id)


def leave_marks(connection: Connection, user_id: int) -> bool:
    """Turn a person's removals into marks that name nobody. Says whether they have any."""
    theirs = _hidden.user_id == user_id
    for guild_id in connection.scalars(select(_hidden.guild_id).where(theirs)).all():
        connection.execute(removal_marks.insert(), _marked(guild_id, user_id))
    connection.execute(hidden_players.delete().where(theirs))
    marks = connection.execute(select(removal_marks))
    return any(mark == _mark(guild_id, user_id) for guild_id, mark in marks)


def _marked(guild_id: int, user_id: int) -> dict[str, object]:
    return {"guild_id": guild_id, "mark": _mark(guild_id, user_id)}


def _mark(guild_id: int, user_id: int) -> str:
    return sha256(f"removed {guild_id} {user_id}".encode()).hexdigest()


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
    connection.execute(_DROP_MARK, _marked(guild_id, user_id))
    connection.execute(
        hidden_players.delete().where(_hidden.user_id == user_id, _hidden.guild_id == guild_id)
    )
    theirs = (standings.c.user_id == user_id, standings.c.guild_id == guild_id)
    rated = select(standings.c.game, standings.c.points).where(*theirs, standings.c.rated_games > 0)
    for game, points in connection.execute(rated).all():
        row = standings.update().where(*theirs, standings.c.game == game)
        connection.execute(row.values(rating=ratings.rating(ratings.Skill(points))))
