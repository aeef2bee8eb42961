"""The daily board is a challenge for everyone, which begins again each day."""

from bot.features.challenges.steps import attempts
from bot.features.daily.model import KIND
from bot.features.records.months import post_time
from bot.tables.steps import lobby
from bot.tables.table import Moment, Person, Table
from bot.tables.terms import Occasion


def attempt(board: str, day: int, place: lobby.Place, person: Person, at: Moment) -> Table:
    terms = attempts.terms(Occasion(KIND, day), review_opens_at=post_time(day + 1))
    language = attempts.language_at(place)
    return attempts.at_board(tuple(board.split("/")), language, terms, place, person, at)
