"""Deleting all that is stored about a person, without spoiling anyone else's game or night.

It goes in short transactions that ask nothing of a running bot, so any process can make them, and
other people's moves get in between. A row that shows in a message falls due, and is then drawn and
timed by the process that runs its server.
"""

from typing import NamedTuple

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.nights import saving
from bot.nights.steps import people
from bot.store import daily, deletions, erasing, nights, players, processes, tables
from bot.tables import forgetting
from bot.tables.daily import day_of
from bot.tables.table import Moment

BATCH = 20
"""Nights, and games, in one transaction."""
TAKEN_UP_AFTER = 10.0
"""Seconds without progress after which a deletion counts as dropped, and the bot finishes it."""


class Kept(NamedTuple):
    """What stays of a person, each as a hash."""

    todays_try: bool
    removal: bool
    """That a manager took them off a server's boards."""


def forget_some(connection: Connection, user_id: int, at: Moment) -> Kept | None:
    """None while there is more to delete. Raises Conflict if someone made a move meanwhile."""
    if deletions.note(connection, user_id, at.now + TAKEN_UP_AFTER):
        processes.tell_of_deletion(connection)
        for night_id in nights.open_with(connection, user_id)[:BATCH]:  # others are waiting there
            _leave_night(connection, night_id, user_id, at)
        for table_id in tables.open_with(connection, user_id)[:BATCH]:
            forgetting.leave_table(connection, table_id, user_id, at)
    for night_id in (night_ids := nights.naming(connection, user_id, BATCH)):
        _leave_night(connection, night_id, user_id, at)
    for table_id in (table_ids := tables.naming(connection, user_id, BATCH)):
        forgetting.leave_table(connection, table_id, user_id, at)
    if BATCH in (len(night_ids), len(table_ids)):
        return None
    had_todays_try = daily.leave_mark(connection, user_id, day_of(at.now))
    was_removed = players.leave_marks(connection, user_id)
    for rows in (erasing.set_aside_with(user_id), erasing.of_user(user_id)):
        if not erasing.delete_some(connection, rows):
            return None
    processes.tell_of_deletion(connection)
    return Kept(had_todays_try, was_removed)


def _leave_night(connection: Connection, night_id: int, user_id: int, at: Moment) -> None:
    nights.strike_off(connection, night_id, user_id)
    try:
        night = saving.STORAGE.decode(nights.load(connection, night_id) or "")
    except (ValueError, LookupError):
        return nights.set_aside(connection, night_id)
    after = replace(people.forget(night, user_id, at), version=night.version + 1)
    if not night.is_over:
        after = replace(after, redraw_at=forgetting.already_past(night.touched_at, at))
    saving.save(connection, night, after)
    if match := night.match_to_play(user_id):
        forgetting.leave_table(connection, match.table_id, user_id, at)
    return None
