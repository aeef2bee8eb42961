"""Ratings under which no loss gains, worked out again from the stored results.

The formula and the computers' ratings are copied here as they were, so that later changes to the
bot cannot alter what this does. Wins, losses and streaks are not touched.
"""

import json
from bisect import bisect
from collections import defaultdict
from collections.abc import Iterator
from functools import cache
from itertools import chain, groupby
from math import inf
from operator import itemgetter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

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
Skills = dict[tuple[int, int, str], tuple[float, int]]
"""Points and rated games, by user, server and game."""


def upgrade() -> None:
    for name, kind, default in (
        ("points", sa.Double(), "1000"),
        ("rated_games", sa.Integer(), "0"),
        ("owed", sa.Double(), "0"),
    ):
        op.add_column("standings", sa.Column(name, kind, nullable=False, server_default=default))
    connection = op.get_bind()
    skills = _replay(connection)
    op.drop_index("standings_by_rating", "standings")
    _store(connection, skills | _overall(skills))
    op.execute("UPDATE standings SET rating = NULL WHERE rated_games = 0")
    op.create_index("standings_by_rating", "standings", ["guild_id", "game", "rating", "user_id"])


def _replay(connection: sa.Connection) -> Skills:
    skills: Skills = {}
    walkovers = set(_walkovers(connection))
    results = connection.execute(sa.text(RESULTS).execution_options(yield_per=10_000))
    rows = chain.from_iterable(results.partitions())
    for (table_id, guild_id, game, level, rated), table in groupby(rows, itemgetter(slice(5))):
        people = _counted(game, rated, [row[5:] for row in table])
        if len(people) + bool(level) >= 2:
            _rate(skills, guild_id, game, level, people, may_gain=table_id not in walkovers)
    return skills


def _walkovers(connection: sa.Connection) -> Iterator[int]:
    """Games quit before two moves. Only the tables of the last 30 days are there to tell."""
    query = """SELECT id, data FROM tables WHERE data LIKE '%"presence":"quit"%'"""
    for table_id, data in connection.execute(sa.text(query.replace(":", r"\:"))):
        try:
            table = json.loads(data)
        except ValueError:  # set aside as unreadable
            continue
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
    for user_id, outcome, score in people:
        total += 10 ** (skills.get((user_id, guild_id, game), NEWCOMER)[0] / 400)
        if outcome == "loss":
            lost_scores.append(score)
    lost_scores.sort()
    for user_id, outcome, score in people:
        points, games = skills.get((user_id, guild_id, game), NEWCOMER)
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


def _overall(skills: Skills) -> Skills:
    overall: Skills = defaultdict(lambda: NEWCOMER)
    for (user_id, guild_id, _), (points, games) in skills.items():
        so_far = overall[user_id, guild_id, ""]
        overall[user_id, guild_id, ""] = so_far[0] + points - START, so_far[1] + games
    return overall


def _store(connection: sa.Connection, skills: Skills) -> None:
    rows = [(round(points), points, games, *key) for key, (points, games) in sorted(skills.items())]
    if not rows:
        return
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(
            "UPDATE standings SET rating = ?, points = ?, rated_games = ? "
            "WHERE user_id = ? AND guild_id = ? AND game = ?",
            rows,
        )
        return
    # A statement for each row would cross the network a million times.
    op.execute(
        "CREATE TEMPORARY TABLE rated (rating int, points float8, games int, user_id bigint, "
        "guild_id bigint, game text) ON COMMIT DROP"
    )
    driver: Any = connection.connection.driver_connection
    with driver.cursor().copy("COPY rated FROM STDIN") as copy:
        for row in rows:
            copy.write_row(row)
    op.execute(
        """
        UPDATE standings SET rating = rated.rating, points = rated.points, rated_games = games
        FROM rated WHERE (standings.user_id, standings.guild_id, standings.game)
            = (rated.user_id, rated.guild_id, rated.game)
        """
    )
