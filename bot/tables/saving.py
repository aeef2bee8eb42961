"""A table as rows: everything that one step writes in one transaction."""

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store import daily, records, tables
from bot.store.rows import EVERYONE, TableRow
from bot.tables.steps import deadlines
from bot.tables.steps.results import finish_of
from bot.tables.table import FORGOTTEN, Presence, Table
from games.core import AnyGame, Round

ANY_CHANNEL = 0
"""What a daily attempt claims, as it follows its owner everywhere."""

_decode_table = msgspec.json.Decoder(Table).decode


def encode(table: Table) -> str:
    return msgspec.json.encode(table).decode()


def decode(data: str) -> Table:
    """Raises ValueError or LookupError for a row that cannot be read."""
    table = _decode_table(data)
    state_type = table.game.state_type
    if table.state is None:
        return table
    return replace(table, state=msgspec.convert(table.state, state_type))


def claimant(game: AnyGame, user_id: int) -> int:
    """Whose table it is: a channel has one round, but one of any other game per person."""
    return EVERYONE if isinstance(game, Round) else user_id


def _claims(table: Table) -> dict[int, int | None]:
    shared = table.is_public and isinstance(table.game, Round)
    channel_id = table.channel_id if table.is_public else ANY_CHANNEL
    claiming = not table.ending and not shared
    claims = {
        seat.user_id: channel_id
        if claiming and seat.presence in (Presence.HERE, Presence.AWAY)
        else None
        for seat in table.seats
        if seat.user_id is not None and seat.user_id != FORGOTTEN
    }
    return claims | {EVERYONE: channel_id} if shared and not table.ending else claims


def save(connection: Connection, before: Table | None, table: Table) -> str:
    """Gives the table as it was encoded."""
    row = TableRow(table.id, table.guild_id, table.version, deadlines.due_at(table), encode(table))
    if before is None:
        tables.insert(connection, row)
        if table.day is not None:
            daily.begin(connection, table.host, table.day, table.guild_id, table.id)
    else:
        tables.update(connection, row)
    if before is None or _claims(before) != _claims(table):
        tables.seat(connection, table.id, table.game_name, _claims(table))
    if not (before and before.ending) and (finish := finish_of(table)):
        if table.day is None:
            records.add(connection, finish)
        elif finish.entrants and (feat := finish.entrants[0].feat):
            daily.finish(connection, table.host, table.day, feat.score)
    return row.data


def discard(connection: Connection, table: Table) -> None:
    tables.delete(connection, table.id)
    if table.day is not None and not table.ending:
        daily.cancel(connection, table.host, table.day)
