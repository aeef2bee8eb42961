"""Deleting all that is stored about a person, without spoiling anyone else's game or night.

It is one transaction that asks nothing of a running bot, so any process can make it. A row that
shows in a message falls due, and is then drawn and timed by the process that runs its server.
"""

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.nights import saving
from bot.nights.steps import people
from bot.store import daily, erasing, processes
from bot.store import nights as stored
from bot.tables import forgetting
from bot.tables.daily import day_of
from bot.tables.table import Moment


def forget(connection: Connection, user_id: int, at: Moment) -> bool:
    """Says whether a mark stays, to keep them from a second attempt at today's board.

    Raises Conflict if someone made a move meanwhile.
    """
    processes.tell_of_deletion(connection)
    for night_id in stored.naming(connection, user_id):
        _leave_night(connection, night_id, user_id, at)
    forgetting.leave_tables(connection, user_id, at)
    is_marked = daily.leave_mark(connection, user_id, day_of(at.now))
    erasing.delete(connection, erasing.of_user(user_id))
    return is_marked


def _leave_night(connection: Connection, night_id: int, user_id: int, at: Moment) -> None:
    try:
        night = saving.STORAGE.decode(stored.load(connection, night_id) or "")
    except (ValueError, LookupError):
        return stored.set_aside(connection, night_id)
    after = replace(people.forget(night, user_id, at), version=night.version + 1)
    if not night.is_over:
        after = replace(after, redraw_at=forgetting.already_past(night.touched_at, at))
    saving.save(connection, night, after)
    return None
