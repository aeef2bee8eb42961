"""How two people have fared against each other in one place."""

from collections import Counter
from typing import Any, NamedTuple

from sqlalchemy import Connection, Row, Table, select

from bot.store.rows import Outcome
from bot.store.schema import night_results, results

_WORTH = {Outcome.LOSS: 0, Outcome.TIE: 1, Outcome.WIN: 2}


class Rivalry(NamedTuple):
    """From the first person's side."""

    games: dict[str, Counter[Outcome]]
    nights: Counter[Outcome]
    """A win is to have finished ahead."""


def between(connection: Connection, guild_id: int, user_id: int, other_id: int) -> Rivalry:
    def shared(table: Table, key: str, *columns: str) -> list[Row[Any]]:
        own, their = table.alias().c, table.alias().c
        query = select(
            *(own[name] for name in columns),
            *(their[name].label(f"their_{name}") for name in columns),
        ).where(
            own.user_id == user_id,
            own.guild_id == guild_id,
            their.user_id == other_id,
            their[key] == own[key],
        )
        return list(connection.execute(query))

    games: dict[str, Counter[Outcome]] = {}
    for row in shared(results, "table_id", "game", "outcome", "rated", "score"):
        if outcome := _outcome(row):
            games.setdefault(row.game, Counter())[outcome] += 1
    nights = shared(night_results, "night_id", "place")
    return Rivalry(games, Counter(_higher(row.their_place, row.place) for row in nights))


def _outcome(row: Row[Any]) -> Outcome | None:
    """Two who lost to a third have not drawn. Only fair scores can tell them apart."""
    if row.outcome != row.their_outcome or row.outcome == Outcome.TIE:
        return _higher(_WORTH[row.outcome], _WORTH[row.their_outcome])
    if row.score is not None and row.rated and row.their_rated:
        return _higher(row.score, row.their_score)
    return None


def _higher(one: int, other: int) -> Outcome:
    return Outcome.TIE if one == other else Outcome.WIN if one > other else Outcome.LOSS
