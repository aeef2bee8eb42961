"""Made-up records, written in bulk: playing a million games would take an hour."""

import random
from collections import Counter
from collections.abc import Sequence
from time import time

import msgspec
from sqlalchemy import Connection

from bot.demo.stand_in.snowflakes import snowflake
from bot.features.challenges.model import BOGGLE
from bot.features.daily.model import CONTEST as DAILY
from bot.features.daily.queries import attempts
from bot.features.daily.schema import daily_attempts
from bot.features.records import schema as records_schema
from bot.features.records.model import ALL_GAMES, Outcome, Record
from bot.features.records.months import month_of
from bot.features.records.queries.totals import ALL_TIME
from games.core import Level
from games.registry import GAMES

PLAYERS_IN_A_SMALL_SERVER = 20
_KINDS = [(game, level, outcome) for game in GAMES for level in Level for outcome in Outcome]


def invent(
    connection: Connection, results: int, players: int, guild_id: int, known: Sequence[int]
) -> None:
    """Nine results in ten go to `players` people in one server, the known ones among them."""
    elsewhere = results // 10
    user_ids = [*known, *(snowflake() for _ in range(players - len(known)))]
    _invent_server(connection, guild_id, user_ids, results - elsewhere, known)
    for _ in range(elsewhere // 200):
        members = [snowflake() for _ in range(PLAYERS_IN_A_SMALL_SERVER)]
        _invent_server(connection, snowflake(), members, 200, ())


def _invent_server(
    connection: Connection, guild_id: int, user_ids: list[int], results: int, weak: Sequence[int]
) -> None:
    """The `weak` come last, where finding a player's own place takes longest."""
    played = Counter(user_ids + random.choices(user_ids, k=results - len(user_ids)))
    result_rows, standing_rows = [], []
    for user_id, count in played.items():
        records: dict[str, Record] = {}
        owner = {"user_id": user_id, "guild_id": guild_id}
        for game, level, outcome in random.choices(_KINDS, k=count):
            result = {"game": game, "level": level.value, "outcome": outcome.value, "rated": True}
            result |= {"rating": random.randrange(900, 1400), "finished_at": time()}
            result_rows.append(owner | result | {"table_id": snowflake()})
            for name in (game, ALL_GAMES):
                tally = records.setdefault(name, Record()).tallies.setdefault(level.value, {})
                tally[outcome] = tally.get(outcome, 0) + 1
        for game, record in records.items():
            rating = round(random.gauss(300 if user_id in weak else 1200, 150))
            standing = {"game": game, "name": "Somebody", "rating": rating}
            standing_rows.append(
                owner | standing | {"record": msgspec.json.encode(record).decode()}
            )
    connection.execute(records_schema.results.insert(), result_rows)
    connection.execute(records_schema.standings.insert(), standing_rows)


def invent_dailies(
    connection: Connection, guild_id: int, user_ids: Sequence[int], days: range
) -> None:
    """Everyone plays the daily board on each of those days."""
    points: Counter[tuple[int, int]] = Counter()
    for day in days:
        month = month_of(day)
        rolled = BOGGLE.start(BOGGLE.with_defaults({}), random.Random(day), 0).board
        attempts.set_board(connection, day, "/".join(rolled))
        scores = {user_id: random.randrange(60) for user_id in user_ids}
        attempt = {"day": day, "guild_id": guild_id, "table_id": 0, "name": "Somebody"}
        rows = [attempt | {"user_id": each, "score": score} for each, score in scores.items()]
        connection.execute(daily_attempts.insert(), rows)
        for user_id, score in scores.items():
            points[user_id, month] += score
            points[user_id, ALL_TIME] += score
    total = {"guild_id": guild_id, "contest": DAILY.name}
    rows = [
        total | {"user_id": user_id, "period": period, "points": amount}
        for (user_id, period), amount in points.items()
    ]
    connection.execute(records_schema.totals.insert(), rows)
