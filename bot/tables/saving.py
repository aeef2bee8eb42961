"""A table as rows: everything that one step writes in one transaction."""

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store import tables
from bot.store.ids import ANY_CHANNEL, FORGOTTEN, HUNTERS, WHOLE_CHANNEL
from bot.tables.hooks import Hooks
from bot.tables.service import document_of
from bot.tables.steps import deadlines
from bot.tables.table import Presence, Table
from bot.tables.terms import Audience
from games.core import AnyGame

HUNT = "hunt"
_decode_table = msgspec.json.Decoder(Table).decode


def decode(data: str) -> Table:
    """Decode a stored table. Raise ValueError or LookupError if it cannot be read."""
    table = _decode_table(data)
    state_type = table.game.state_type
    if table.state is not None:
        table = replace(table, state=msgspec.convert(table.state, state_type))
    return table


def claimant(game: AnyGame, user_id: int) -> int:
    """Return who holds a table: the channel for a round, and the person for any other game."""
    return WHOLE_CHANNEL if game.as_round else user_id


def _claimed_as(table: Table) -> str:
    """Return what a table is claimed as: its game, or the kind of its private occasion.

    A person thus has one private table for each kind of occasion, whatever its game.
    One of many is claimed by its own id, and so keeps no other out.
    """
    occasion = table.terms.occasion
    if table.terms.is_one_of_many:
        return str(table.id)
    if table.is_hunt:
        return HUNT
    return occasion.kind if occasion and table.is_private else table.game_name


def _claims(table: Table) -> dict[int, int | None]:
    """Map everyone whom the table names to the channel that they hold through it, if any."""
    audience = table.terms.audience
    channel_id = ANY_CHANNEL if table.is_private and table.terms.occasion else table.channel_id
    claiming = not table.ending and not table.is_shared and audience is not Audience.OCCASION
    requests = filter(None, (seat.next_request for seat in table.seats))
    claims: dict[int, int | None] = {each: None for asked in requests for each in asked.invited}
    claims |= {
        seat.user_id: channel_id
        if claiming and seat.presence in (Presence.HERE, Presence.AWAY)
        else None
        for seat in table.seats
        if seat.user_id is not None and seat.user_id != FORGOTTEN
    }
    holder = HUNTERS if table.is_hunt else WHOLE_CHANNEL
    return claims | {holder: channel_id} if table.is_shared and not table.ending else claims


def save(connection: Connection, before: Table | None, table: Table, hooks: Hooks) -> Table:
    """Return the table as it was saved, since a feature may add to its ending."""
    if table.ending and not (before and before.ending):
        for feature in hooks:
            table = feature.table_ended(connection, table)
    document = document_of(table, deadlines.due_at(table))
    tables.DOCUMENTS.save(connection, document, can_wait=deadlines.can_wait(table))
    if before is None:
        for feature in hooks:
            feature.table_opened(connection, table)
    _save_claims(connection, _claims(before) if before else {}, table)
    return table


def _save_claims(connection: Connection, held: dict[int, int | None], table: Table) -> None:
    if (claims := _claims(table)) == held:
        return
    if claims == dict.fromkeys(held):
        tables.free_claims(connection, table.id)
    elif held:
        tables.seat(connection, table.id, _claimed_as(table), claims)
    else:
        tables.seat_first(connection, table.id, _claimed_as(table), claims)


def discard(connection: Connection, table: Table, hooks: Hooks) -> None:
    tables.delete(connection, table.id)
    for feature in hooks:
        feature.table_discarded(connection, table)
