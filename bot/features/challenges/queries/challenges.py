"""Finding challenges, and saving one."""

import msgspec
from sqlalchemy import Connection, Select, select

from bot.features.challenges.model import Challenge
from bot.features.challenges.queries import attempts
from bot.features.challenges.schema import challenge_attempts, challenge_people, challenges
from bot.features.challenges.steps import card
from bot.store.documents import Documents
from bot.store.ids import DIRECT_MESSAGES
from bot.store.rows import DUE_NOW
from bot.tables.service import Storage, document_of
from bot.tables.table import Cause

MOST_OFFERED = 30
DOCUMENTS = Documents(challenges)
_row, _named = challenges.c, challenge_people.c
_OPEN = select(_row.id).where(_row.open_in_channel.is_not(None)).order_by(_row.id)


def _save(connection: Connection, before: Challenge | None, challenge: Challenge) -> Challenge:
    DOCUMENTS.save(
        connection,
        document_of(challenge, _due_at(connection, challenge)),
        can_wait=True,
        open_in_channel=None if challenge.ending else challenge.channel_id,
        is_for_all=challenge.between is None,
    )
    if before is None or before.people != challenge.people:
        _name_people(connection, challenge.id, challenge.people)
    if challenge.ending not in (None, Cause.PLAYED):
        attempts.discount(connection, challenge.id)
    return challenge


def _due_at(connection: Connection, challenge: Challenge) -> float:
    """Keep a challenge due for as long as it has attempts to take in, or to stop."""
    finished, playing = attempts.counts(connection, challenge.id)
    shown = (challenge.standings.finished, challenge.standings.playing)
    is_behind = bool(playing) if challenge.ending else (finished, playing) != shown
    return DUE_NOW if is_behind else card.due_at(challenge)


def _name_people(connection: Connection, challenge_id: int, user_ids: set[int]) -> None:
    connection.execute(challenge_people.delete().where(_named.challenge_id == challenge_id))
    if rows := [{"challenge_id": challenge_id, "user_id": each} for each in user_ids]:
        connection.execute(challenge_people.insert(), rows)


def _set_aside(connection: Connection, challenge_id: int) -> None:
    _name_people(connection, challenge_id, set())
    DOCUMENTS.set_aside(connection, challenge_id, open_in_channel=None)


STORAGE = Storage(DOCUMENTS.load, msgspec.json.Decoder(Challenge).decode, _save, _set_aside)


def load(connection: Connection, challenge_id: int) -> Challenge | None:
    return next(STORAGE.readable(connection, [challenge_id]), None)


def make_due(connection: Connection, challenge_id: int) -> None:
    DOCUMENTS.postpone(connection, challenge_id, DUE_NOW)


def settle(connection: Connection, challenge: Challenge) -> float:
    """Store and return when a challenge is next due, unless it has been saved since it was read."""
    due_at = _due_at(connection, challenge)
    is_same = DOCUMENTS.postpone_if_unchanged(connection, challenge.id, challenge.version, due_at)
    return due_at if is_same else DUE_NOW


def delete(connection: Connection, challenge_id: int) -> None:
    _name_people(connection, challenge_id, set())
    DOCUMENTS.delete(connection, challenge_id)


def open_in_channel(connection: Connection, channel_id: int) -> list[int]:
    return list(connection.scalars(_OPEN.where(_row.open_in_channel == channel_id)))


def open_in_guild(connection: Connection, guild_id: int) -> list[int]:
    return list(connection.scalars(_OPEN.where(_row.guild_id == guild_id)))


def open_with(connection: Connection, user_id: int) -> list[int]:
    return list(connection.scalars(_OPEN.where(_row.id.in_(_naming(user_id)))))


def open_and_tried_by(connection: Connection, user_id: int) -> list[int]:
    tried = select(challenge_attempts.c.challenge_id).filter_by(user_id=user_id)
    return list(connection.scalars(_OPEN.where(_row.id.in_(tried))))


def naming(connection: Connection, user_id: int, limit: int) -> list[int]:
    return list(connection.scalars(_naming(user_id).limit(limit)))


def _naming(user_id: int) -> Select[tuple[int]]:
    return select(_named.challenge_id).where(_named.user_id == user_id)


def unplayed(
    connection: Connection, user_id: int, guild_id: int, channel_id: int
) -> list[Challenge]:
    """Return what a person has yet to finish, of their own and of those for all in this place."""
    is_direct = guild_id == DIRECT_MESSAGES
    here = _row.open_in_channel == channel_id if is_direct else _row.guild_id == guild_id
    newest = _OPEN.where(here, _row.is_for_all).order_by(None).order_by(_row.id.desc())
    ids = {*open_with(connection, user_id), *connection.scalars(newest.limit(MOST_OFFERED))}
    waiting = (each for each in sorted(ids) if not attempts.is_used_up(connection, each, user_id))
    return list(STORAGE.readable(connection, waiting))
