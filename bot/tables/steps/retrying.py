"""Try again: a private, unrated game from just before a mistake."""

import msgspec
from msgspec.structs import replace

from bot.tables.steps import play
from bot.tables.steps.lobby import Place
from bot.tables.table import Moment, Person, Retry, Seat, Table
from bot.tables.terms import Audience, Occasion, Right, Start, Terms
from games.core import SecondTry

KIND = "retry"
"""A second try's occasion is of this kind, and its id is that of the game that was reviewed."""


def open_table(
    old: Table, turn: int, given: SecondTry, place: Place, person: Person, at: Moment
) -> Table:
    """Put the person back in their seat, with computers in all the others."""
    own = Seat(person.id, person.name, username=person.username)
    good_moves = tuple(msgspec.json.encode(move).decode() for move in given.good_moves)
    table = Table(
        id=place.table_id,
        game_name=old.game_name,
        guild_id=place.guild_id,
        channel_id=place.channel_id,
        conversation_id=place.conversation_id,
        reach=place.reach,
        language=place.language,
        terms=Terms(
            start=Start.POSITION,
            audience=Audience.PLAYER,
            rights=frozenset({Right.END}),
            occasion=Occasion(KIND, old.id),
        ),
        host=person.id,
        level=old.level,
        fit=old.fit,
        options=old.options,
        turn_seconds=old.turn_seconds,
        reminders=False,
        seats=tuple(own if seat.user_id == person.id else Seat() for seat in old.seats),
        made_for={each: seat for each, seat in (old.made_for or {}).items() if each < turn},
        touched_at=at.now,
    )
    return play.settle(
        replace(table, state=given.state, turn=turn, retry=Retry(turn, good_moves)), at
    )
