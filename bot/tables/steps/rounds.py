"""Steps in a round, where anyone may take a seat by typing."""

from typing import Any

from msgspec.structs import replace

from bot.locales.numbers import large
from bot.tables.refusals import NOT_YOUR_TABLE, UNKNOWN_BUTTON, Refused
from bot.tables.steps import play
from bot.tables.table import Person, Seat, Table
from bot.tables.terms import Right
from games.core import Round
from games.wording import _

LONGEST_TEXT = 1000


def round_of(table: Table) -> Round[Any, Any, Any]:
    if (game := table.game.as_round) is None:
        raise Refused(UNKNOWN_BUTTON)
    return game


def takes_chat(table: Table) -> bool:
    """Say whether chat messages count as words. If not, words are sent through the form."""
    return table.is_in_chat and round_of(table).takes_chat(table.options)


def within_limit(text: str) -> str:
    if len(text) > LONGEST_TEXT:
        raise Refused(
            _(
                "That's too long. Send up to {limit} characters at a time.",
                limit=large(LONGEST_TEXT),
            )
        )
    return text


def seat_for(table: Table, user_id: int) -> int:
    """Return a person's seat, or the one that they would be given."""
    seat = table.seat_of(user_id)
    if seat is None and Right.JOIN not in table.terms.rights:
        raise Refused(NOT_YOUR_TABLE)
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
    return sent.renamed(person)
