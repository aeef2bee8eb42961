"""Steps in a round, where anyone may take a seat by typing."""

from typing import Any

from msgspec.structs import replace

from bot.tables.refusals import Refused, Why
from bot.tables.steps import play
from bot.tables.table import Person, Seat, Table
from games.rounds import Round

LONGEST_TEXT = 1000


def round_of(table: Table) -> Round[Any, Any, Any]:
    if (game := table.game.as_round) is None:
        raise Refused(Why.UNKNOWN_BUTTON)
    return game


def takes_chat(table: Table) -> bool:
    """Whether chat messages count as words. If not, they go in by form."""
    return table.is_in_chat and round_of(table).takes_chat(table.options)


def within_limit(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refused(Why.TOO_MUCH_TEXT)
    return text


def seat_for(table: Table, user_id: int) -> int:
    """A person's seat, or the one they would be given."""
    seat = table.seat_of(user_id)
    if seat is None and not table.is_casual:
        raise Refused(Why.NOT_YOUR_TABLE)
    return len(table.seats) if seat is None else seat


def send(table: Table, person: Person, move: Any) -> Table:
    play.require_in_play(table)
    seat = seat_for(table, person.id)
    sent = play.applied(table, seat, move)
    if sent.state == table.state:
        return table
    if seat == len(table.seats):
        return replace(
            sent, seats=(*table.seats, Seat(person.id, person.name, username=person.username))
        )
    return sent
