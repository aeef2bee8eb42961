"""`gamenight backup` and `gamenight copy-database`."""

import re
import signal
import sqlite3
import time
from contextlib import closing
from pathlib import Path

import pytest
from sqlalchemy import Boolean, Float, Text

from bot import progress
from bot.cli import backup, copy_database
from bot.errors import UserError
from bot.store import address, copying
from bot.store.connection import open_database
from bot.store.schema import metadata
from tests.databases import Database, empty_database, needs_postgres

RELEASED = Path(__file__).parents[2] / "fixtures" / "schema-0001.sql"
COPIED = [table for table in metadata.sorted_tables if table.name != "processes"]
SAMPLES = {Text: "Zoë € ♥ '名前' 🎲 \x7f41; %s", Float: 1798212440.9768822, Boolean: True}


@pytest.fixture
def source(tmp_path, monkeypatch):
    """The bot's database, with a row in every table."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", url := f"sqlite:///{tmp_path / 'source.db'}")
    with open_database(url).begin() as connection:
        for table in COPIED:
            connection.execute(table.insert(), {each.name: sample(each) for each in table.columns})
    return Database(url)


def sample(column):
    return next((value for kind, value in SAMPLES.items() if isinstance(column.type, kind)), 7)


def contents(database):
    with database.engine.connect() as connection:
        return {
            name: set(connection.execute(table.select())) for name, table in metadata.tables.items()
        }


def test_a_backup_holds_what_is_committed_while_the_bot_writes(source):
    with closing(sqlite3.connect("source.db")) as bot:
        bot.execute("DELETE FROM seats")
        bot.commit()  # so far only into the write-ahead log
        committed = contents(source)
        bot.execute("DELETE FROM tables")
        backup.run(Path("backups/monday.db"))
    assert [path.name for path in Path("backups").iterdir()] == ["monday.db"]
    assert contents(Database("sqlite:///backups/monday.db")) == committed


@pytest.mark.parametrize("name", ["notes.txt", "source.db"])
def test_a_backup_overwrites_nothing(source, name):
    Path(name).touch()
    before = Path(name).read_bytes()
    with pytest.raises(UserError, match="never overwritten"):
        backup.run(Path(name))
    assert Path(name).read_bytes() == before


@pytest.mark.parametrize(
    "make", [lambda: backup.run(Path("new.db")), lambda: copy_database.run("source.db", "new.db")]
)
def test_a_copy_has_its_name_only_once_it_is_whole_and_sigterm_leaves_nothing(source, make):
    def stop(*_):
        assert not Path("new.db").exists()
        signal.raise_signal(signal.SIGTERM)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(copying, "_verified", stop)
        with pytest.raises(SystemExit, match="143"):
            make()
    assert [path.name for path in Path().iterdir()] == ["source.db"]
    make()
    assert contents(Database("sqlite:///new.db")) == contents(source)


def test_long_work_says_how_far_it_has_got(source, monkeypatch, capsys):
    monkeypatch.setattr(progress, "EVERY", 0.002)
    monkeypatch.setattr(copying, "_hash", lambda row: time.sleep(0.01) or 0)
    backup.run(Path("new.db"))
    assert re.search(r"^Backing up: verifying \w+, 0% \(\d+ s\)$", capsys.readouterr().err, re.M)


def test_no_key_comes_from_a_sequence_which_a_copy_would_leave_behind():
    assert [table.name for table in COPIED if table.autoincrement_column is not None] == []


@needs_postgres
@pytest.mark.parametrize("encoding", ["LATIN1", "WIN1252", "KOI8R"])
def test_every_column_keeps_any_text_in_any_encoding(source, tmp_path, encoding):
    with empty_database("postgresql", tmp_path, encoding) as narrow:
        copy_database.run("source.db", narrow.url)
        copy_database.run(narrow.url, "back.db")
    assert contents(Database("sqlite:///back.db")) == contents(source)


@needs_postgres
def test_a_value_that_postgresql_cannot_hold_is_explained_and_nothing_is_kept(source, tmp_path):
    source.run("UPDATE tables SET due_at = 9e999")  # as in a row that was set aside
    source.run("UPDATE standings SET name = :name", name="a\0b")
    with empty_database("postgresql", tmp_path) as target:
        with pytest.raises(UserError, match="cannot hold that value"):
            copy_database.run("source.db", target.url)
        source.run("UPDATE standings SET name = :name", name="a\tb\\N\n")
        copy_database.run("source.db", target.url)
        assert contents(target) == contents(source)


def test_a_copy_goes_there_and_back(source, database, capsys):
    open_database(database.url)  # as after a first start
    copy_database.run("source.db", database.url)
    copy_database.run(database.url, "back.db")
    assert contents(Database("sqlite:///back.db")) == contents(database) == contents(source)
    assert f"Rows verified: {len(COPIED)}." in capsys.readouterr().out

    source.run("DELETE FROM seats")
    with pytest.raises(UserError, match="already holds data"):
        copy_database.run("source.db", database.url)
    assert contents(database) == contents(Database("sqlite:///back.db"))


def test_a_released_database_is_copied_as_if_upgraded_and_is_left_as_it_was(database, tmp_path):
    file = tmp_path / "released.db"
    with closing(sqlite3.connect(file)) as released:
        released.executescript(RELEASED.read_text(encoding="utf-8"))
    before = file.read_bytes()
    copy_database.run(str(file), database.url)
    assert file.read_bytes() == before
    open_database(f"sqlite:///{file}")
    assert contents(database) == contents(Database(f"sqlite:///{file}"))


def test_a_source_that_changes_meanwhile_leaves_no_copy(source, monkeypatch):
    monkeypatch.setattr(
        copying, "_make_room", lambda _: source.run("UPDATE tables SET version = 8")
    )
    with pytest.raises(UserError, match=r"differs from the original \(in tables\)"):
        copy_database.run("source.db", "new.db")
    assert not Path("new.db").exists()


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("missing.db", "new.db", "There is no database at"),
        ("source.db", "sqlite:///source.db", "the same database"),
        ("source.db", "postgresql:/me:sesame@host/games", "TO is not a database address"),
    ],
)
def test_a_mistaken_address_makes_nothing(source, old, new, cause):
    with pytest.raises(UserError, match=cause):
        copy_database.run(old, new)
    assert [path.name for path in Path().iterdir()] == ["source.db"]


def test_a_copy_of_an_older_database_keeps_what_was_in_tables_that_have_since_gone(tmp_path):
    with closing(sqlite3.connect(old := tmp_path / "old.db")) as database:
        database.executescript(RELEASED.with_name("club-0010.sql").read_text(encoding="utf-8"))
    copying.copy(address.of_file(old), address.of_file(tmp_path / "new.db"))
    assert "daily post" in Database(f"sqlite:///{tmp_path / 'new.db'}").column(
        "SELECT kind FROM jobs"
    )
