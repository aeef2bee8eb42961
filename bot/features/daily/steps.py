"""Rolling a board, and opening an attempt at it."""

from random import Random

from msgspec.structs import replace

from bot.features.daily.model import BOGGLE, KIND
from bot.features.records.months import post_time
from bot.tables.steps import lobby
from bot.tables.table import Moment, Person, Request, Table
from bot.tables.terms import Audience, Occasion, Terms, Timing
from games.boggle import dice, rules
from games.boggle.game import ROUND_SECONDS

SIZE = 4


def roll(rng: Random, language: str) -> str:
    return "/".join(dice.roll(SIZE, rng, language))


def language_at(place: lobby.Place) -> str:
    """Return the board's language, which is the place's own if Boggle has a dictionary for it."""
    return str(lobby.options_for(BOGGLE, place, Request())["language"])


def attempt(board: str, day: int, place: lobby.Place, person: Person, at: Moment) -> Table:
    terms = Terms(
        audience=Audience.PLAYER,
        timing=Timing.PAUSING,
        rights=frozenset(),
        review_opens_at=post_time(day + 1),
        counts_for_ratings=False,
        occasion=Occasion(KIND, day),
    )
    state = rules.start(tuple(board.split("/")), ROUND_SECONDS, at.now, computer=False)
    state = replace(state, language=language_at(place))
    return lobby.open_at(
        BOGGLE, place, person, at, state=state, computers=0, terms=terms, request=Request()
    )
