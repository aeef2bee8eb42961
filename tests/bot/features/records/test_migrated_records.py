"""Results that the first release stored, rated again."""

import json
from hashlib import sha256
from random import Random

import pytest
from alembic import command, config
from sqlalchemy import text

from bot.features.daily.queries import attempts as daily
from bot.features.records.model import ALL_GAMES
from bot.features.records.queries import leaderboard, records
from bot.store import migrate, tables
from bot.store.address import parse
from bot.store.connection import engine_for, open_database
from bot.store.migrate import SCRIPTS

HOME = 2**62
RECORD = {"tallies": {"hard": {"win": 3, "loss": 8}}, "streak": 2, "best_streak": 3}


class Released:
    """A database in the first schema, where everyone is rated 1,356."""

    def __init__(self, connection):
        self.connection, self.games = connection, 0
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(SCRIPTS))
        command.upgrade(settings, "0001")

    def insert(self, table, *values):
        names = {f"v{at}": value for at, value in enumerate(values)}
        statement = f"INSERT INTO {table} VALUES (:{', :'.join(names)}) ON CONFLICT DO NOTHING"
        self.connection.execute(text(statement), names)

    def played(self, game, level, *people, rated=True, times=1):
        record = json.dumps(RECORD | {"skill": [30.0, 2.0]})
        for _ in range(times):
            self.games += 1
            for user_id, outcome, *score in people:
                score = score[0] if score else None
                row = (user_id, self.games, HOME, game, level, outcome, rated, score, self.games)
                self.insert("results", *row)
                for name in (game, ALL_GAMES):
                    self.insert("standings", user_id, HOME, name, f"P{user_id}", 1356, record)

    def keep_table(self, turn, *seats):
        data = json.dumps({"turn": turn, "seats": seats}, separators=(",", ":"))
        self.insert("tables", self.games, HOME, 0, 0, data)


@pytest.fixture
def migrated(database):
    with database.engine.connect() as connection:
        old = Released(connection)
        old.played("chinesepoker", "hard", (1, "loss"), times=8)
        old.played("blackjack", "normal", (1, "win"))
        scores = ((11, "tie", 7), (12, "tie", 7), (13, "loss", 5), (14, "loss", 4), (15, "loss", 3))
        old.played("boggle", "easy", *scores, (16, "loss", 1))
        old.played("blackjack", "normal", (2, "loss"), rated=False)
        old.played("blackjack", "normal", (3, "win"), rated=False)
        old.played("boggle", "hard", (4, "loss", 0))
        old.played("tictactoe", None, (5, "win"), (6, "loss"))
        old.keep_table(0, {"presence": "here"}, {"presence": "quit"})
        old.played("tictactoe", None, (7, "win"), (8, "loss"))
        old.keep_table(4, {"presence": "here"}, {"presence": "quit"})
        old.played("nim", "hard", (9, "win"))
        old.insert("tables", 500, HOME, 0, 0, '{"seats":[{"name":"Dai"}]}')
        old.insert("tables", 501, HOME, 0, 0, '{"presence":"quit", and then damaged')
        old.insert("tables", 502, HOME, 0, 0, '[{"presence":"quit"}, "next_request"]')
        asking = {"game_name": "nim", "seats": [{}, {"next_request": [None, {}, [30], False]}]}
        old.insert("tables", 503, HOME, 0, 0, json.dumps(asking))
        old.insert("seats", 500, 20, "daily", None)
        old.insert("seats", 501, 21, "daily", None)
        old.insert("daily_boards", 7, "a/b")
        for user_id, table_id, score in ((1, 499, 30), (20, 500, 20), (21, 501, 10)):
            old.insert("daily_attempts", user_id, 7, HOME, table_id, score)
    with open_database(database.url).connect() as connection:
        yield connection


def test_ratings_are_worked_out_again_and_all_else_stays(migrated):
    def rating(user_id, game=None):
        """With no game, in the one that they played."""
        standings = records.of_player(migrated, HOME, user_id)
        return standings[max(standings) if game is None else game].rating

    assert rating(1, "chinesepoker") < 1000 < rating(1, "blackjack")
    assert rating(1, "blackjack") == 1006, "a tenth of what it had gained"
    assert rating(1, ALL_GAMES) == rating(1, "chinesepoker")
    assert rating(11) == rating(12) > 1000 > rating(13) > rating(14) > rating(15)
    assert rating(2) < 1000 < rating(7), "a hinted loss counts, as does a quit after two moves"
    assert rating(6) == rating(8) == 950
    assert rating(9) == 1076
    assert [rating(user_id) for user_id in (3, 4, 5, 16)] == [None, None, 1000, None]
    board = leaderboard.page(migrated, HOME, "boggle", 0, 15)
    assert [entry.place for entry in board.entries] == [1, 1, 3, 4, 5]

    record = records.of_player(migrated, HOME, 1)["chinesepoker"].record
    assert {name: getattr(record, name) for name in RECORD} == RECORD
    assert daily.board(migrated, 7) == "a/b"
    top = daily.standings(migrated, HOME, 1, 7, "en").entries
    assert [(entry.name, entry.rating) for entry in top] == [("P1", 30), ("Dai", 20), ("", 10)]
    assert tables.naming(migrated, 30, 9) == [503], "the invited"


def test_the_result_is_the_one_that_the_released_migrations_gave(database):
    """The digest was taken with release 1.1, whose migrations kept everything in memory."""
    rng = Random(1)
    with database.engine.connect() as connection:
        connection.exec_driver_sql("BEGIN")
        old = Released(connection)
        for _ in range(150):
            game = rng.choice(("blackjack", "boggle", "chinesepoker", "tictactoe"))
            user_ids = rng.sample(range(1, 12), rng.choice((1, 1, 2)))
            people = [
                (each, rng.choice(("win", "loss", "tie")), rng.randrange(9)) for each in user_ids
            ]
            old.played(game, rng.choice(("easy", "hard", None)), *people, rated=rng.random() < 0.9)
            if rng.random() < 0.2:
                old.keep_table(rng.randrange(6), {"presence": "quit", "name": f"Zoë {old.games}"})
                old.insert("seats", old.games, user_id := rng.randrange(6, 18), "daily", None)
                old.insert("daily_attempts", user_id, old.games, HOME, old.games, 1)
        connection.exec_driver_sql("COMMIT")
    with engine_for(parse(database.url)).begin() as connection:
        migrate.run_up_to("0010", connection)
    ratings = database.run("SELECT user_id, game, rating, rated_games, points FROM standings")
    result = (
        sorted((*row[:4], round(row.points, 6)) for row in ratings),
        database.column("SELECT name FROM daily_attempts ORDER BY day"),
    )
    assert sha256(repr(result).encode()).hexdigest()[:16] == "5a18ed0e20f73c6c"
