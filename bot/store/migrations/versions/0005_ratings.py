"""Ratings under which no loss gains, worked out again from the stored results.

The formula and the computers' ratings are copied here as they were, so that later changes to the
bot cannot alter what this does. Wins, losses and streaks are not touched.
"""

import json
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from math import inf
from operator import itemgetter
from typing import Any

import sqlalchemy as sa
from alembic import op

revision = "0005"
down_revision = "0004"

START = 1000.0
LEVELS = ("easy", "normal", "hard")
COMPUTERS = {
    "blackjack": (1000, 1046, 1048),
    "boggle": (1000, 1300, 1600),
    "chinesepoker": (1000, 1088, 1228),
    "tictactoe": (1000, 1192, 1256),
}
OTHER_COMPUTERS = (1000, 1100, 1200)
RESULTS = """
    SELECT table_id, guild_id, game, level, user_id, outcome, rated, score
    FROM results ORDER BY finished_at, table_id
"""

Result = Any
"""A row of RESULTS."""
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
    op.execute("UPDATE standings SET rating = NULL")
    _store(connection, skills | _overall(skills))
    op.create_index("standings_by_rating", "standings", ["guild_id", "game", "rating", "user_id"])


def _replay(connection: sa.Connection) -> Skills:
    skills: Skills = {}
    walkovers = set(_walkovers(connection))
    results = connection.execute(sa.text(RESULTS).execution_options(yield_per=10_000))
    for table_id, table in groupby(results, itemgetter(0)):
        if people := _counted(list(table)):
            _rate(skills, people, may_gain=table_id not in walkovers)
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


def _counted(people: list[Result]) -> list[Result]:
    """The results that today's rules would rate, as far as a row can tell."""
    first = people[0]
    if not first.rated:  # of a hint or a round ended early, only a solo player's loss counts
        people = people if len(people) == 1 and first.outcome == "loss" else []
    if first.game != "boggle":
        return people
    # Words were not counted, but under three points are under three words.
    return [each for each in people if (each.score or 0) >= (3 if len(people) > 1 else 1)]


def _rate(skills: Skills, people: Sequence[Result], *, may_gain: bool) -> None:
    _, guild_id, game, level, *_ = people[0]
    keys = [(each[4], guild_id, game) for each in people]
    before = [skills.get(key, (START, 0)) for key in keys]
    computers = (3 - len(people) if game == "chinesepoker" else 1) if level else 0
    if len(people) + computers < 2:
        return
    theirs, ceiling = _computer(game, level) if level else (0, inf)
    if len(people) > 1:
        ceiling = inf
    total = sum(10 ** (points / 400) for points, _ in before) + computers * 10 ** (theirs / 400)
    # A computer's score was not stored, so it has no place among the losers.
    lost_scores = [each[7] or 0 for each in people if each[5] == "loss"]
    for key, (points, games), (*_, outcome, _, score) in zip(keys, before, people, strict=True):
        expected = 10 ** (points / 400) / total
        if outcome == "loss":
            ahead = sum(other > (score or 0) for other in lost_scores)
            weight = (2 * ahead + lost_scores.count(score or 0) + 1) / (len(lost_scores) + 1)
            surprise = -expected * weight
        else:
            sharing = 1 if outcome == "win" else max(2, len(people) - len(lost_scores))
            surprise = 1 / sharing - expected
        room = max(ceiling - points, 0) if may_gain else 0
        skills[key] = points + min((10 + 90 / (1 + games / 10)) * surprise, room), games + 1


def _computer(game: str, level: str) -> tuple[float, float]:
    """Its rating, and the most that playing it alone can reach."""
    own, *above = COMPUTERS.get(game, OTHER_COMPUTERS)[LEVELS.index(level) :]
    if not above:
        return own, inf
    return own, above[0] if 100 < above[0] - own < 300 else own + 100


def _overall(skills: Skills) -> Skills:
    overall: Skills = defaultdict(lambda: (START, 0))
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
    # One statement for all, as one for each would cross the network a million times.
    connection.exec_driver_sql(
        """
        UPDATE standings SET rating = new.rating, points = new.points, rated_games = new.games
        FROM unnest(%s::int[], %s::float8[], %s::int[], %s::bigint[], %s::bigint[], %s::text[])
            AS new (rating, points, games, user_id, guild_id, game)
        WHERE (standings.user_id, standings.guild_id, standings.game)
            = (new.user_id, new.guild_id, new.game)
        """,
        tuple(list(column) for column in zip(*rows, strict=True)),
    )
