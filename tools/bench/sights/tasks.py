"""What a person should do or read now. It is told from the bot's tables, not from its messages."""

from collections.abc import Callable, Hashable
from enum import StrEnum, auto
from typing import NamedTuple

from bot.demo.guests.reading import code_block, controls
from bot.demo.stand_in import Message, User
from bot.features.nights.model import Night, Phase
from bot.features.nights.verbs import NightVerb
from bot.screens.screen import Verb
from bot.tables.table import Table

Test = Callable[[Message], bool]


class Kind(StrEnum):
    TURN = auto()
    WAIT = auto()
    WORDS = auto()
    BREAK = auto()
    ENDING = auto()


class Task(NamedTuple):
    kind: Kind
    key: Hashable
    """This changes whenever there is something new to see."""
    is_shown_by: Test


class Tasks:
    def __init__(self, user: User) -> None:
        self._user = user
        self._table: Table | None = None
        self._night: Night | None = None

    def table_saved(self, table: Table) -> None:
        is_newest = self._table is None or table.id == self._table.id or not table.ending
        if is_newest and table.state is not None and table.seat_of(self._user.id) is not None:
            self._table = table

    def night_saved(self, night: Night) -> None:
        self._night = night

    def now(self) -> Task | None:
        night, table = self._night, self._table
        if night and night.is_over:
            return Task(Kind.ENDING, night.id, _names_the_champion)
        if night and night.phase is Phase.BREAK:
            key = (len(night.rounds), night.on_hold)
            return Task(Kind.BREAK, key, _has(NightVerb.NEXT, NightVerb.STANDINGS))
        if table is None:
            return None
        if night and table.ending:
            return Task(Kind.WAIT, table.id, lambda it: bool(it.owner and controls(it)))
        if table.ending:
            return Task(Kind.ENDING, table.id, _has(Verb.AGAIN, table_id=table.id))
        if table.game.as_round:
            has_form = _has(Verb.FORM, table_id=table.id)
            return Task(Kind.WORDS, table.id, lambda it: has_form(it) and bool(code_block(it)))
        if table.to_move != table.seat_of(self._user.id):
            has_game = _has(Verb.MOVE, Verb.PAGE, Verb.RETURN, table_id=table.id)
            return Task(Kind.WAIT, table.id, has_game)
        has_moves = _has(Verb.MOVE, Verb.PAGE, table_id=table.id, turn=table.turn)
        return Task(Kind.TURN, (table.id, table.turn), has_moves)


def _has(*verbs: str, **fields: int) -> Test:
    return lambda message: (
        message.content.startswith("#")
        and any(
            each.action.verb in verbs and fields.items() <= each.action._asdict().items()
            for each in controls(message)
        )
    )


def _names_the_champion(message: Message) -> bool:
    return _has(NightVerb.AGAIN)(message) and "the night" in message.content.partition("\n")[0]
