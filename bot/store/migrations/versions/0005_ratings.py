"""Ratings under which no loss gains, worked out again from the stored results.

The formula and the computers' ratings are copied here as they were, so that later changes to the
bot cannot alter what this does. Wins, losses and streaks are not touched.
"""

import json
import sqlite3
from bisect import bisect
from collections.abc import Iterator
from contextlib import closing, suppress
from functools import cache
from itertools import chain, groupby, islice
from math import inf
from operator import itemgetter
from typing import Any

import sqlalchemy as sa
from alembic import op

from bot import progress

revision = "0005"
down_revision = "0004"

BATCH = 2_000
START = 1000.0
NEWCOMER = (START, 0)
LEVELS = ("easy", "normal", "hard")
COMPUTERS = {
    "blackjack": (1000, 1046, 1048),
    "boggle": (1000, 1300, 1600),
    "chinesepoker": (1000, 1088, 1228),
    "tictactoe": (1000, 1192, 1256),
}
OTHER_COMPUTERS = (1000, 1100, 1200)
RESULTS = """
    SELECT table_id, guild_id, game, level, rated, user_id, outcome, coalesce(score, 0)
    FROM results ORDER BY finished_at, table_id
"""

Result = tuple[int, str, int]
"""A user's id, outcome and score."""
Key = tuple[int, int, str]
"""A user's id, a server's, and a game."""
Skill = tuple[float, int]
"""Points, and rated games."""


class Skills:
    """In a temporary file, so that any number of players takes the same memory."""

    def __init__(self, file: sqlite3.Connection) -> None:
        self._run = file.execute
        self._run(
            "CREATE TABLE skills (user, guild, game, points, games, UNIQUE (user, guild, game))"
        )
        self._run("PRAGMA cache_size = -20000")

    def __getitem__(self, key: Key) -> Skill:
        query = "SELECT points, games FROM skills WHERE (user, guild, game) = (?, ?, ?)"
        return self._run(query, key).fetchone() or NEWCOMER

    def __setitem__(self, key: Key, skill: Skill) -> None:
        self._run(
            "INSERT INTO skills VALUES (?, ?, ?, ?, ?) ON CONFLICT (user, guild, game) "
            "DO UPDATE SET points = excluded.points, games = excluded.games",
            key + skill,
        )

    def rows(self) -> Iterator[tuple[int, float, int, int, int, str]]:
        """A rating, skill and key for each game that someone has played, and for all together."""
        step = progress.begin(
            "saving the ratings", self._run("SELECT count(*) FROM skills").fetchone()[0]
        )
        # In the order of their first games, since a sum of floats depends on its order.
        everyone = self._run("SELECT * FROM skills ORDER BY user, guild, rowid")
        for (user_id, guild_id), own in groupby(everyone, itemgetter(0, 1)):
            overall, all_games = NEWCOMER
            for _, _, game, points, games in own:
                yield round(points), points, games, user_id, guild_id, game
                overall, all_games = overall + points - START, all_games + games
                step.done += 1
            yield round(overall), overall, all_games, user_id, guild_id, ""


def upgrade() -> None:
    for name, kind, default in (
        ("points", sa.Double(), "1000"),
        ("rated_games", sa.Integer(), "0"),
        ("owed", sa.Double(), "0"),
    ):
        op.add_column("standings", sa.Column(name, kind, nullable=False, server_default=default))
    connection = op.get_bind()
    with closing(sqlite3.connect("")) as file:
        skills = Skills(file)
        _replay(connection, skills)
        op.drop_index("standings_by_rating", "standings")
        _store(connection, skills.rows())
    progress.begin("ranking the players")
    op.execute("UPDATE standings SET rating = NULL WHERE rated_games = 0")
    op.create_index("standings_by_rating", "standings", ["guild_id", "game", "rating", "user_id"])


def _replay(connection: sa.Connection, skills: Skills) -> None:
    total = connection.execute(sa.text("SELECT count(*) FROM results")).scalar_one()
    step = progress.begin("working out the ratings", total)
    walkovers = set(_walkovers(connection))
    results = connection.execute(sa.text(RESULTS).execution_options(stream_results=True))
    rows = chain.from_iterable(results.partitions(BATCH))
    for (table_id, guild_id, game, level, rated), table in groupby(rows, itemgetter(slice(5))):
        people = [row[5:] for row in table]
        step.done += len(people)
        people = _counted(game, rated, people)
        if len(people) + bool(level) >= 2:
            _rate(skills, guild_id, game, level, people, may_gain=table_id not in walkovers)


def _walkovers(connection: sa.Connection) -> Iterator[int]:
    """Games quit before two moves. Only the tables of the last 30 days are there to tell."""
    query = """SELECT id, data FROM tables WHERE data LIKE '%"presence":"quit"%'"""
    quitted = sa.text(query.replace(":", r"\:"))
    for table_id, data in connection.execute(quitted.execution_options(yield_per=500)):
        with suppress(ValueError, LookupError, TypeError):  # set aside as unreadable
            table = json.loads(data)
            seats = len(table["seats"])
            for at, seat in enumerate(table["seats"]):
                if seat["presence"] == "quit" and (table["turn"] + seats - 1 - at) // seats < 2:
                    yield table_id


def _counted(game: str, rated: bool, people: list[Result]) -> list[Result]:
    """The results that today's rules would rate, as far as a row can tell."""
    # After a hint or an early end, only a solo player's loss is sure to count.
    if not rated and (len(people) > 1 or people[0][1] != "loss"):
        return []
    if game != "boggle":
        return people
    # Words were not counted, but under three points are under three words.
    fewest = 3 if len(people) > 1 else 1
    return [(user_id, outcome, score) for user_id, outcome, score in people if score >= fewest]


def _rate(
    skills: Skills,
    guild_id: int,
    game: str,
    level: str | None,
    people: list[Result],
    *,
    may_gain: bool,
) -> None:
    total, ceiling = _computers(game, level, len(people))
    lost_scores = []  # A computer's was not stored, so it has no place among the losers.
    before = {user_id: skills[user_id, guild_id, game] for user_id, _, _ in people}
    for user_id, outcome, score in people:
        total += 10 ** (before[user_id][0] / 400)
        if outcome == "loss":
            lost_scores.append(score)
    lost_scores.sort()
    for user_id, outcome, score in people:
        points, games = before[user_id]
        expected = 10 ** (points / 400) / total
        if outcome == "loss":
            ahead = len(lost_scores) - bisect(lost_scores, score)
            change = -expected * (2 * ahead + lost_scores.count(score) + 1) / (len(lost_scores) + 1)
        else:
            sharing = 1 if outcome == "win" else max(2, len(people) - len(lost_scores))
            change = 1 / sharing - expected
        change *= 10 + 90 / (1 + games / 10)
        if change > 0:
            change = min(change, max(ceiling - points, 0)) if may_gain else 0
        skills[user_id, guild_id, game] = points + change, games + 1


@cache
def _computers(game: str, level: str | None, people: int) -> tuple[float, float]:
    """Their strength together, and the most that this game can lift a person to."""
    if level is None:
        return 0, inf
    own, *above = COMPUTERS.get(game, OTHER_COMPUTERS)[LEVELS.index(level) :]
    strength = (3 - people if game == "chinesepoker" else 1) * 10 ** (own / 400)
    if people > 1 or not above:
        return strength, inf
    return strength, above[0] if 100 < above[0] - own < 300 else own + 100


def _store(connection: sa.Connection, rows: Iterator[tuple[object, ...]]) -> None:
    if connection.dialect.name == "sqlite":
        while batch := list(islice(rows, BATCH)):
            connection.exec_driver_sql(
                "UPDATE standings SET rating = ?, points = ?, rated_games = ? "
                "WHERE user_id = ? AND guild_id = ? AND game = ?",
                batch,
            )
        return
    # A statement for each row would cross the network a million times.
    op.execute(
        "CREATE TEMPORARY TABLE rated (rating int, points float8, games int, user_id bigint, "
        "guild_id bigint, game text) ON COMMIT DROP"
    )
    driver: Any = connection.connection.driver_connection
    while batch := list(islice(rows, BATCH)):  # or the driver would buffer them all
        with driver.cursor().copy("COPY rated FROM STDIN") as copy:
            for row in batch:
                copy.write_row(row)
    op.execute(
        """
        UPDATE standings SET rating = rated.rating, points = rated.points, rated_games = games
        FROM rated WHERE (standings.user_id, standings.guild_id, standings.game)
            = (rated.user_id, rated.guild_id, rated.game)
        """
    )
