"""How two people have fared against each other in one place."""

from collections import Counter
from collections.abc import Iterable
from typing import Any

from sqlalchemy import Connection, Row, Select, Table, select

from bot.features.records.model import Outcome
from bot.features.records.schema import results

_WORTH = {Outcome.LOSS: 0, Outcome.TIE: 1, Outcome.WIN: 2}


Tally = Counter[Outcome]
Rivalry = dict[str, Tally]
"""A rivalry counts the outcomes of each game, from the first person's side."""


def between(connection: Connection, guild_id: int, user_id: int, other_id: int) -> Rivalry:
    games: Rivalry = {}
    both = shared(results, "table_id", guild_id, user_id, other_id)
    for row in connection.execute(both):
        if outcome := _outcome(row):
            games.setdefault(row.game, Counter())[outcome] += 1
    return games


def shared(table: Table, key: str, guild_id: int, user_id: int, other_id: int) -> Select[Any]:
    """Pair two people's rows that have the same key. The other's columns begin with "their_"."""
    own, their = table.alias().c, table.alias().c
    query = select(*own, *(column.label(f"their_{column.name}") for column in their))
    return query.where(
        own.user_id == user_id,
        own.guild_id == guild_id,
        their.user_id == other_id,
        their[key] == own[key],
    )


def _outcome(row: Row[Any]) -> Outcome | None:
    """Return how one person did against the other, or None if the game does not say.

    Two who lost to a third have not tied. They are compared by score, if both were rated.
    """
    if row.outcome != row.their_outcome or row.outcome == Outcome.TIE:
        return higher(_WORTH[row.outcome], _WORTH[row.their_outcome])
    if row.score is not None and row.rated and row.their_rated:
        return higher(row.score, row.their_score)
    return None


def by_score(paired: Iterable[Row[Any]]) -> Tally:
    """Count attempts that `shared` has paired. One with no score is not finished."""
    finished = (row for row in paired if row.score is not None and row.their_score is not None)
    return Counter(higher(row.score, row.their_score) for row in finished)


def higher(one: int, other: int) -> Outcome:
    return Outcome.TIE if one == other else Outcome.WIN if one > other else Outcome.LOSS
