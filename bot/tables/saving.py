"""A table as rows: everything that one step writes in one transaction."""

import msgspec
from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store import daily, month_posts, players, records, tables
from bot.store.rows import EVERYONE, TableRow
from bot.tables.steps import deadlines
from bot.tables.steps.results import finish_of, is_pasted
from bot.tables.table import FORGOTTEN, FORMAT, Ending, Origin, Presence, Table
from games.core import AnyGame

ANY_CHANNEL = 0
"""What a daily attempt claims, as it follows its owner everywhere."""

_decode_table = msgspec.json.Decoder(Table).decode


def encode(table: Table) -> str:
    return msgspec.json.encode(table).decode()


def decode(data: str) -> Table:
    """Raises ValueError or LookupError for a row that cannot be read."""
    table = _decode_table(data)
    state_type = table.game.state_type
    if table.state is not None:
        table = replace(table, state=msgspec.convert(table.state, state_type))
    return _from_first_format(table, data) if table.format == 1 else table


class _FirstFormat(msgspec.Struct):
    hinted: bool = False


def _from_first_format(table: Table, data: str) -> Table:
    """It has no origin, counts no seat's moves, and marks a hint on the table."""
    hinted, moves = (
        msgspec.json.decode(data, type=_FirstFormat).hinted,
        table.turn // len(table.seats),
    )
    seats = tuple(
        replace(seat, moves=moves, hinted=seat.hinted or (hinted and seat.user_id == table.host))
        for seat in table.seats
    )
    origin = Origin.COMMAND if table.day is None else Origin.DAILY
    return replace(table, format=FORMAT, origin=origin, seats=seats)


def claimant(game: AnyGame, user_id: int) -> int:
    """Whose table it is: a channel has one round, but one of any other game per person."""
    return EVERYONE if game.as_round else user_id


def _claims(table: Table) -> dict[int, int | None]:
    """Everyone whom the table names, each with the channel that they hold through it, if any."""
    channel_id = ANY_CHANNEL if table.is_private else table.channel_id
    claiming = not table.ending and not (table.is_shared or table.is_in_night)
    requests = filter(None, (seat.next_request for seat in table.seats))
    claims: dict[int, int | None] = {each: None for asked in requests for each in asked.invited}
    claims |= {
        seat.user_id: channel_id
        if claiming and seat.presence in (Presence.HERE, Presence.AWAY)
        else None
        for seat in table.seats
        if seat.user_id is not None and seat.user_id != FORGOTTEN
    }
    return claims | {EVERYONE: channel_id} if table.is_shared and not table.ending else claims


def save(connection: Connection, before: Table | None, table: Table) -> Table:
    """Gives the table as it was saved: an ending gains what it did to the records."""
    if table.ending and not (before and before.ending):
        table = _recorded(connection, table, table.ending)
    due_at, can_wait = deadlines.due_at(table), deadlines.can_wait(table)
    row = TableRow(table.id, table.guild_id, table.version, due_at, encode(table), can_wait)
    if before is None:
        tables.insert(connection, row)
        if table.day is not None:
            who, where = table.seats[0], table.records_id
            daily.begin(
                connection, table.host, table.day, where, table.id, who.name, table.words_language
            )
    else:
        tables.update(connection, row)
    _save_claims(connection, _claims(before) if before else {}, table)
    return table


def _save_claims(connection: Connection, held: dict[int, int | None], table: Table) -> None:
    if (claims := _claims(table)) == held:
        return
    if claims == dict.fromkeys(held):
        tables.free_claims(connection, table.id)
    elif held:
        tables.seat(connection, table.id, table.game_name, claims)
    else:
        tables.seat_first(connection, table.id, table.game_name, claims)


def _recorded(connection: Connection, table: Table, ending: Ending) -> Table:
    if table.day is not None:
        if feat := table.game.feat(table.state, 0):
            score, word, ranked = feat.score, feat.longest_word, not is_pasted(feat)
            daily.finish(connection, table.host, table.day, score, word, ranked=ranked)
            month_posts.expect(
                connection, table.guild_id, table.day, attempt_channel=table.channel_id
            )
            players.keep_username(connection, table.records_id, table.host, table.seats[0].username)
        return table
    if (finish := finish_of(table)) is None:
        return table
    by_user = records.add(connection, finish)
    for seat in table.seats:
        if seat.user_id in by_user:
            players.keep_username(connection, table.records_id, seat.user_id, seat.username)
    gains = {
        at: by_user[seat.user_id] for at, seat in enumerate(table.seats) if seat.user_id in by_user
    }
    return replace(table, ending=replace(ending, gains=gains))


def discard(connection: Connection, table: Table) -> None:
    tables.delete(connection, table.id)
    if table.day is not None and not table.ending:
        daily.cancel(connection, table.host, table.day)
