"""Deleting all that is stored about a person, without spoiling anyone else's game.

The work is done in short transactions that need no running bot, so any process can do it, and
other people's moves get in between. A changed row that shows in a message is made due, so that the
process that runs its server redraws it and sets its clock.
"""

from sqlalchemy import Connection

from bot.store import deletions, erasing, processes, tables
from bot.tables.forgetting import leave_table
from bot.tables.hooks import Hooks, Remnant
from bot.tables.table import Moment

BATCH = 20
"""One transaction changes at most this many documents of each kind."""
TAKEN_UP_AFTER = 10.0
"""Seconds without progress after which a deletion counts as dropped, and the bot finishes it."""


def forget_some(
    connection: Connection, user_id: int, at: Moment, hooks: Hooks
) -> list[Remnant] | None:
    """Delete one batch. Return what is kept of the person, or None if there is more to delete.

    Raises Conflict if someone made a move meanwhile.
    """

    def leave(table_ids: list[int]) -> None:
        for table_id in table_ids:
            leave_table(connection, table_id, user_id, at, hooks)

    features = hooks[::-1]  # each goes before those that it builds on
    if deletions.note(connection, user_id, at.now + TAKEN_UP_AFTER):
        processes.tell_of_deletion(connection)
        for feature in features:
            leave(feature.leave_unfinished(connection, user_id, at, BATCH))
        leave(tables.open_with(connection, user_id)[:BATCH])
    are_done = [feature.leave_some(connection, user_id, at, BATCH) for feature in features]
    leave(table_ids := tables.naming(connection, user_id, BATCH))
    if len(table_ids) == BATCH or not all(are_done):
        return None
    remnants = [feature.leave_remnant(connection, user_id, at) for feature in features]
    for rows in (erasing.set_aside_with(user_id), erasing.of_user(user_id)):
        if not erasing.delete_some(connection, rows):
            return None
    processes.tell_of_deletion(connection)
    return [each for each in remnants if each]
