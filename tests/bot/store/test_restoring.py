"""`gamenight restore`."""

import io
import os
import shutil
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from bot.cli import backup, restore
from bot.errors import UserError
from bot.store import processes
from bot.store.connection import open_database
from tests.databases import Database

URL = "sqlite:///games.db"


@pytest.fixture(autouse=True)
def crashed(tmp_path, monkeypatch):
    """Monday's board is in a backup. Tuesday's is only in the log that a crash left."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("DATABASE_URL", "sqlite:///live/games.db")
    open_database("sqlite:///live/games.db")
    with closing(sqlite3.connect("live/games.db", isolation_level=None)) as bot:
        bot.execute("INSERT INTO daily_boards VALUES (1, 'monday', 'en')")
        backup.run(Path("monday.db"))
        bot.execute("INSERT INTO daily_boards VALUES (2, 'tuesday', 'en')")
        for ending in ("", "-wal"):
            shutil.copy(f"live/games.db{ending}", ".")
    shutil.rmtree("live")
    monkeypatch.setenv("DATABASE_URL", URL)


def boards(file):
    return Database(f"sqlite:///{file}").column("SELECT board FROM daily_boards ORDER BY day")


def files():
    return sorted(path.name for path in Path().iterdir())


def test_the_old_log_does_not_undo_it_and_what_it_replaces_is_kept():
    restore.run("monday.db")
    assert files() == ["games.db", "games.db.replaced-1", "monday.db"]
    assert boards("games.db") == ["monday"]
    restore.run("games.db.replaced-1")
    assert (boards("games.db"), boards("games.db.replaced-2")) == (
        ["monday", "tuesday"],
        ["monday"],
    )


@pytest.mark.parametrize("loss", [Path.unlink, lambda file: file.write_bytes(b"ruined" * 999)])
def test_a_lost_database_is_restored_from_standard_input(loss, monkeypatch):
    loss(Path("games.db"))
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(Path("monday.db").read_bytes())))
    restore.run("-")
    assert boards("games.db") == ["monday"]
    assert not any(name.startswith("restoring") for name in files())


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda whole: whole[: len(whole) // 2], "malformed"),
        (lambda whole: whole[:-4096] + b"\xff" * 4096, "malformed"),
        (lambda whole: b"", "holds nothing of Game Night's"),
        (lambda whole: b"Buy more dice. " * 99, "not a database"),
    ],
)
def test_a_bad_backup_changes_nothing(spoil, cause):
    Path("monday.db").write_bytes(spoil(Path("monday.db").read_bytes()))
    with pytest.raises(UserError, match=f"monday.db .*{cause}"):
        restore.run("monday.db")
    assert boards("games.db") == ["monday", "tuesday"]
    assert files() == ["games.db", "monday.db"]


def test_it_is_refused_while_this_or_an_earlier_release_runs():
    engine = open_database(URL)
    with processes.running(engine, None), pytest.raises(UserError, match="Stop it"):
        restore.run("monday.db")
    with engine.connect() as earlier:
        earlier.exec_driver_sql("SELECT * FROM tables").all()
        with pytest.raises(UserError, match="Stop it"):
            restore.run("monday.db")
    assert boards("games.db") == ["monday", "tuesday"]


@pytest.mark.skipif(
    not hasattr(os, "geteuid") or os.geteuid(), reason="only root can own as others"
)
def test_what_root_restores_belongs_to_the_bots_user():
    os.chown("games.db", 10001, 10001)
    restore.run("monday.db")
    assert Path("games.db").stat().st_uid == 10001
