"""What an attempt's table writes as it opens and ends, and what a person's deletion does."""

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.features.challenges.queries import attempts, challenges
from bot.features.challenges.steps import card
from bot.features.challenges.steps.attempts import score
from bot.store.rows import Conflict
from bot.tables.forgetting import already_past
from bot.tables.table import Moment, Person, Table


def opened(connection: Connection, table: Table, challenge_id: int) -> None:
    challenge, seat = challenges.load(connection, challenge_id), table.seats[0]
    if challenge is None or challenge.ending:
        raise Conflict
    person = Person(table.host, seat.name, username=seat.username)
    attempts.begin(connection, challenge_id, challenge.records_id, table.id, person)
    challenges.make_due(connection, challenge_id)


def ended(connection: Connection, table: Table, challenge_id: int) -> None:
    attempts.finish(connection, challenge_id, table.host, score(table))
    challenges.make_due(connection, challenge_id)


def discarded(connection: Connection, table: Table, challenge_id: int) -> None:
    """Give back an attempt that could never be shown."""
    if not table.ending:
        attempts.cancel(connection, challenge_id, table.host)
        challenges.make_due(connection, challenge_id)


def leave(connection: Connection, challenge_id: int, user_id: int, at: Moment) -> None:
    if (before := challenges.load(connection, challenge_id)) is None:
        challenges.STORAGE.set_aside(connection, challenge_id)
        return
    after = replace(card.without(before, user_id), version=before.version + 1)
    if not before.ending:
        after = replace(after, redraw_at=already_past(before.touched_at, at))
    challenges.STORAGE.save(connection, before, after)


def leave_marks(connection: Connection, user_id: int) -> bool:
    """Note the tries that a deletion must not give back. Return whether there are any."""
    tried = challenges.open_and_tried_by(connection, user_id)
    for challenge in challenges.STORAGE.readable(connection, tried):
        attempts.leave_mark(connection, challenge.id, user_id, until=challenge.closes_at)
        challenges.make_due(connection, challenge.id)
    return bool(tried)
