"""Deleting by the schema. A table that these tests do not account for fails them."""

import re
from collections import Counter
from random import Random

import pytest
from sqlalchemy import BigInteger, Boolean, Text

from bot.cli import forget
from bot.errors import UserError
from bot.features.records.schema import usernames
from bot.store import erasing
from bot.store.connection import open_database
from bot.store.schema import metadata

GONE, STAYS = 111_000_111, 222_000_222
OF_NO_SERVER = {"daily_boards", "marks", "processes", "uptime", "deletions"}
NOT_PEOPLE = (
    "id",
    "guild_id",
    "table_id",
    "night_id",
    "booking_id",
    "challenge_id",
    "owner_id",
    "role_id",
)
NOT_PEOPLE_ENDINGS = ("channel", "channel_id", "_role")
WITH_JSON = {"tables", "nights", "puzzle_tries", "bookings", "challenges"}
"""Each needs code that takes a person out of it, or else must name nobody."""


@pytest.fixture
def filled(database, tmp_path, monkeypatch):
    """Two rows in every table: one with GONE for each of its ids, and one with STAYS."""

    def sample(column, number):
        if isinstance(column.type, Boolean):
            return True
        return f"text {number}" if isinstance(column.type, Text) else number

    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", database.url)
    with open_database(database.url).begin() as connection:
        for table in metadata.sorted_tables:
            rows = [{each.name: sample(each, n) for each in table.c} for n in (GONE, STAYS)]
            connection.execute(table.insert(), rows)
    return database


def test_a_person_is_only_ever_in_a_user_id_column_or_in_json_that_is_known():
    for table in metadata.sorted_tables:
        for column in table.columns:
            if isinstance(column.type, BigInteger) and column.name != "user_id":
                assert column.name in NOT_PEOPLE or column.name.endswith(NOT_PEOPLE_ENDINGS), column
            if column.name.endswith("name"):
                assert "user_id" in table.c, column
    assert {table.name for table in metadata.sorted_tables if "data" in table.c} == WITH_JSON


def test_a_servers_rows_go_from_every_table_and_no_others_do(filled):
    forget.run(user=None, server=GONE, yes=True)
    assert filled.tables_with(GONE) == OF_NO_SERVER
    assert filled.tables_with(STAYS) == set(metadata.tables)


def test_a_persons_rows_go_from_every_table_with_the_unreadable_games_that_name_them(filled):
    forget.run(user=GONE, server=None, yes=True)
    personal = {table.name for table in metadata.sorted_tables if "user_id" in table.c}
    assert not filled.tables_with(GONE) & (personal | {"tables", "nights"})
    assert filled.tables_with(STAYS) == set(metadata.tables)


def test_a_large_server_goes_in_batches(filled, monkeypatch):
    monkeypatch.setattr(erasing, "_BATCH", 2)
    for user_id in range(9):
        guild_id = (GONE, GONE, STAYS)[user_id % 3]
        filled.run(f"INSERT INTO hidden_players VALUES ({user_id}, {guild_id})")
    forget.run(user=None, server=GONE, yes=True)
    assert filled.column("SELECT guild_id FROM hidden_players") == [STAYS] * 4


@pytest.mark.parametrize("whose", [{"user": GONE, "server": None}, {"user": None, "server": GONE}])
def test_it_says_what_will_go_and_only_yes_is_a_yes(filled, whose, monkeypatch, capsys):
    monkeypatch.setattr("builtins.input", lambda _: "")
    with pytest.raises(UserError, match="Nothing was deleted"):
        forget.run(**whose, yes=False)
    assert "1  results\n" in capsys.readouterr().out
    assert filled.tables_with(GONE) == set(metadata.tables)

    monkeypatch.setattr("builtins.input", lambda _: "y")
    for _ in range(2):
        forget.run(**whose, yes=False)
    assert "Nothing is stored about" in capsys.readouterr().out


def test_no_copy_of_a_name_stays_where_sqlite_once_kept_its_row(tmp_path, monkeypatch):
    """Rows that arrive in no order are moved from page to page, and leave copies."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", url := f"sqlite:///{tmp_path / 'games.db'}")
    people = Random(0).sample(range(1, 10**6), 5_000)
    with open_database(url).begin() as connection:
        rows = [{"user_id": each, "guild_id": 1, "username": f"<{each}>"} for each in people]
        connection.execute(usernames.insert(), rows)
    stored = Counter(re.findall(rb"<(\d+)>", (tmp_path / "games.db").read_bytes()))
    ((copied, copies),) = stored.most_common(1)
    assert copies > 1

    forget.run(user=int(copied), server=None, yes=True)
    assert not any(b"<%s>" % copied in each.read_bytes() for each in tmp_path.iterdir())
