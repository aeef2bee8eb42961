"""Who appears on a place's boards, and under what name."""

from collections.abc import Mapping
from functools import cache
from hashlib import sha256
from itertools import compress
from typing import NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    Executable,
    Table,
    bindparam,
    exists,
    or_,
    select,
)

from bot import names
from bot.features.records.schema import NAMED, hidden_players, removal_marks, standings, usernames
from bot.features.records.steps import ratings
from bot.store.ids import DIRECT_MESSAGES
from bot.tables.table import Person


def _theirs(table: Table) -> ColumnElement[bool]:
    return (table.c.user_id == bindparam("of_user")) & (table.c.guild_id == bindparam("in_guild"))


_hidden = hidden_players.c
_MARKED = (removal_marks.c.guild_id == bindparam("in_guild")) & (
    removal_marks.c.mark == bindparam("mark")
)
_IS_HIDDEN = select(exists().where(_theirs(hidden_players)) | exists().where(_MARKED))
_DROP_MARK = removal_marks.delete().where(_MARKED)
_ADD_USERNAME = usernames.insert()
_SET_USERNAME = usernames.update().where(usernames.c.user_id == bindparam("of_user"))


class _Known(NamedTuple):
    """What a place's records know of a person, compared with the names that they now have."""

    has_records: bool
    has_other_name: bool
    has_username: bool
    has_other_username: bool
    is_hidden: bool
    is_marked: bool


@cache
def _known_query(*named: Table) -> Executable:
    """One statement answers it all, since every result asks and most then need no write."""
    other_username = usernames.c.username != bindparam("new_username")
    return select(
        or_(*(exists().where(_theirs(table)) for table in named)),
        or_(*(exists().where(_outdated(table)) for table in named)),
        exists().where(_theirs(usernames)),
        exists().where(usernames.c.user_id == bindparam("of_user"), other_username),
        exists().where(_theirs(hidden_players)),
        exists().where(_MARKED),
    )


def _outdated(table: Table) -> ColumnElement[bool]:
    return _theirs(table) & (table.c.name != bindparam("new_name"))


def _known(connection: Connection, guild_id: int, person: Person) -> _Known:
    names = {"new_name": person.name, "new_username": person.username}
    row = connection.execute(_known_query(*NAMED), _who(guild_id, person.id) | names).one()
    return _Known(*map(bool, row))


def is_outdated(connection: Connection, guild_id: int, person: Person) -> bool:
    known = _known(connection, guild_id, person)
    differs = known.has_other_name or known.has_other_username or not known.has_username
    return known.has_records and differs


def update(connection: Connection, guild_id: int, person: Person) -> None:
    """Update a person's names, unless they have no records here or have just deleted them."""
    if (known := _known(connection, guild_id, person)).has_records:
        _keep_names(connection, guild_id, person, known)


def enter(connection: Connection, guild_id: int, person: Person) -> bool:
    """Bring up to date someone who is getting a new record. Return whether they are hidden.

    If they were taken off the boards and then deleted their data, only a mark is left to say so.
    """
    known = _known(connection, guild_id, person)
    _keep_names(connection, guild_id, person, known)
    if known.is_marked:
        connection.execute(_DROP_MARK, _who(guild_id, person.id))
        hide(connection, guild_id, person.id)
    return known.is_hidden or known.is_marked


def _keep_names(connection: Connection, guild_id: int, person: Person, known: _Known) -> None:
    if known.has_other_name:
        renamed = {"of_user": person.id, "in_guild": guild_id, "new_name": person.name}
        for table in NAMED:
            rename = table.update().where(_outdated(table)).values(name=bindparam("new_name"))
            connection.execute(rename, renamed)
    if person.username and known.has_other_username:
        connection.execute(_SET_USERNAME, {"of_user": person.id, "username": person.username})
    if person.username and not known.has_username:
        row = {"user_id": person.id, "guild_id": guild_id, "username": person.username}
        connection.execute(_ADD_USERNAME, row)


def told_apart(connection: Connection, people: Mapping[int, str]) -> dict[int, str]:
    """Return distinct names for people who appear together, given their display names by id."""
    given, known = list(people.values()), {}
    if unclear := list(compress(people, names.unclear(given))):
        found = connection.execute(select(usernames).where(usernames.c.user_id.in_(unclear)))
        known = {row.user_id: row.username for row in found}
    apart = names.told_apart(given, [known.get(user_id, "") for user_id in people])
    return dict(zip(people, apart, strict=True))


def shown(guild_id: int, user_id: ColumnElement[int], viewer: int) -> ColumnElement[bool]:
    """Return a condition for whom a board shows. In the bot's own DMs that is the viewer alone."""
    if guild_id == DIRECT_MESSAGES:
        return user_id == viewer
    return ~exists().where(_hidden.user_id == user_id, _hidden.guild_id == guild_id)


def is_hidden(connection: Connection, guild_id: int, user_id: int) -> bool:
    return bool(connection.scalar(_IS_HIDDEN, _who(guild_id, user_id)))


def leave_marks(connection: Connection, user_id: int) -> bool:
    """Turn a person's removals into marks that name nobody. Return whether they have any."""
    theirs = _hidden.user_id == user_id
    for guild_id in connection.scalars(select(_hidden.guild_id).where(theirs)).all():
        row = {"guild_id": guild_id, "mark": _mark(guild_id, user_id)}
        connection.execute(removal_marks.insert(), row)
    connection.execute(hidden_players.delete().where(theirs))
    marks = connection.execute(select(removal_marks))
    return any(mark == _mark(guild_id, user_id) for guild_id, mark in marks)


def _who(guild_id: int, user_id: int) -> dict[str, object]:
    return {"of_user": user_id, "in_guild": guild_id, "mark": _mark(guild_id, user_id)}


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
    connection.execute(_DROP_MARK, _who(guild_id, user_id))
    connection.execute(
        hidden_players.delete().where(_hidden.user_id == user_id, _hidden.guild_id == guild_id)
    )
    theirs = (standings.c.user_id == user_id, standings.c.guild_id == guild_id)
    rated = select(standings.c.game, standings.c.points).where(*theirs, standings.c.rated_games > 0)
    for game, points in connection.execute(rated).all():
        row = standings.update().where(*theirs, standings.c.game == game)
        connection.execute(row.values(rating=ratings.rating(ratings.Skill(points))))


def name_of(connection: Connection, guild_id: int, user_id: int) -> str:
    """Return the name that a place's records have for someone, or "" if they have none."""
    theirs = {"of_user": user_id, "in_guild": guild_id}
    queries = (select(table.c.name).where(_theirs(table)).limit(1) for table in NAMED)
    return next(filter(None, (connection.scalar(query, theirs) for query in queries)), "")
