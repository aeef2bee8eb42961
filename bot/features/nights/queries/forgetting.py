"""Taking a person who deletes their data out of nights."""

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.features.nights.queries import nights, saving
from bot.features.nights.steps import people
from bot.tables.forgetting import already_past
from bot.tables.table import Moment


def leave_night(connection: Connection, night_id: int, user_id: int, at: Moment) -> int | None:
    """Take a person out of a night. Return the id of the table they are playing at, if any."""
    nights.strike_off(connection, night_id, user_id)
    if (night := next(saving.STORAGE.readable(connection, [night_id]), None)) is None:
        nights.set_aside(connection, night_id)
        return None
    after = replace(people.forget(night, user_id, at), version=night.version + 1)
    if not night.is_over:
        after = replace(after, redraw_at=already_past(night.touched_at, at))
    saving.save(connection, night, after)
    match = night.match_to_play(user_id)
    return match.table_id if match else None
