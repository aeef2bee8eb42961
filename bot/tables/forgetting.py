"""Taking a person off every table, without spoiling anyone else's game."""

from contextlib import suppress

from msgspec.structs import replace
from sqlalchemy import Connection

from bot.store import tables as stored
from bot.store.ids import FORGOTTEN
from bot.store.rows import Shards
from bot.tables import saving
from bot.tables.hooks import Hooks
from bot.tables.refusals import Refused
from bot.tables.steps import lobby, play
from bot.tables.table import Moment, Presence, Request, Table
from bot.tables.table_service import TableService
from bot.tables.terms import Audience


async def quit_games(tables: TableService, shards: Shards | None, user_id: int) -> None:
    """Quit a person's games through the service, so it shows before a solo game is deleted."""

    def step(table: Table, at: Moment) -> Table:
        is_ours = not shards or (table.guild_id >> 22) % shards.total in shards.ids
        may_leave = not table.ending and (is_ours or not _is_kept(table, user_id))
        return _left(table, user_id, at) if may_leave else table

    for table_id in await tables.store.read(stored.open_with, user_id):
        with suppress(Refused):
            await tables.change(table_id, step)


def leave_table(
    connection: Connection, table_id: int, user_id: int, at: Moment, hooks: Hooks
) -> None:
    def saved(before: Table, after: Table) -> Table:
        return saving.save(connection, before, replace(after, version=before.version + 1), hooks)

    data = stored.DOCUMENTS.load(connection, table_id)
    try:
        table = saving.decode(data or "")
    except (ValueError, LookupError):
        return stored.set_aside(connection, table_id)
    if not _is_kept(table, user_id):
        return stored.delete(connection, table_id)
    if not table.ending:
        # A step of its own, so that the others are rated against the person who resigned.
        left = replace(_left(table, user_id, at), redraw_at=already_past(table.touched_at, at))
        table = saved(table, left)
    saved(table, without(table, user_id))
    return stored.strike_off(connection, table_id, user_id)


def already_past(touched_at: float, at: Moment) -> float:
    """Return a time that is past by Discord's clock, and by `at`, which may be the host's."""
    return min(touched_at, at.now) - 1


def _left(table: Table, user_id: int, at: Moment) -> Table:
    """Take a person out of play. A round with others in it, or an occasion's game, goes on."""
    seat = table.seat_of(user_id)
    must_go_on = table.terms.audience is Audience.OCCASION
    if seat is None or (table.is_shared and (len(table.people) > 1 or must_go_on)):
        return table
    if must_go_on:
        return play.settle(table.with_seat(seat, presence=Presence.AWAY), at)
    try:
        return lobby.leave(table, user_id, at)
    except Refused:  # they have quit already
        return table


def _is_kept(table: Table, user_id: int) -> bool:
    """Say whether the table is someone else's game too. If not, it is deleted, words and all."""
    return table.has_others(user_id) or table.terms.audience is Audience.OCCASION


def without(table: Table, user_id: int) -> Table:
    """Return the table with the person's id, name and rating removed."""
    for at, each in enumerate(table.seats):
        table = table.with_seat(at, next_request=_uninvited(each.next_request, user_id))
    if (seat := table.seat_of(user_id)) is not None:
        table = table.with_seat(seat, user_id=FORGOTTEN, name="", username="", next_request=None)
        table = replace(table, series=None)
    if ending := table.ending:
        gains = {at: gain for at, gain in ending.gains.items() if at != seat}
        table = replace(table, ending=replace(ending, gains=gains))
    return replace(table, host=FORGOTTEN if table.host == user_id else table.host)


def _uninvited(request: Request | None, user_id: int) -> Request | None:
    return request and request._replace(
        invited=tuple(each for each in request.invited if each != user_id)
    )
