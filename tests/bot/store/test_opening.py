"""Addresses and migrations."""

import socket
import stat
import subprocess
import sys
from contextlib import ExitStack

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import inspect

from bot.errors import UserError
from bot.store import address, copying
from bot.store.connection import check, open_database
from bot.store.schema import metadata
from tests.databases import empty_database, needs_postgres

OPEN_ON_CUE = """
import sys
from alembic import command
from bot.store.connection import open_database

upgrade = command.upgrade
command.upgrade = lambda *arguments: (print("migrated"), upgrade(*arguments))
if sys.argv[1].startswith("postgres"):
    import psycopg
print("ready", flush=True)
input()
open_database(sys.argv[1])
"""


def test_the_migrations_make_todays_schema(database):
    with open_database(database.url).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), metadata) == []
        for name, table in metadata.tables.items():  # Alembic does not compare these
            key = inspect(connection).get_pk_constraint(name)["constrained_columns"]
            assert key == table.primary_key.columns.keys()


@pytest.mark.slow
def test_two_processes_that_start_together_migrate_once(database):
    command = [sys.executable, "-c", OPEN_ON_CUE, database.url]
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    with ExitStack() as stack:
        processes = [stack.enter_context(subprocess.Popen(command, **pipes)) for _ in range(2)]
        assert [process.stdout.readline() for process in processes] == ["ready\n"] * 2
        for process in processes:
            print(file=process.stdin, flush=True)
        assert sorted(process.stdout.read() for process in processes) == ["", "migrated\n"]
    assert [process.returncode for process in processes] == [0, 0]


@pytest.mark.parametrize("use", [open_database, check])
def test_a_newer_schema_is_refused_and_left_as_it_is(database, use):
    open_database(database.url)
    database.run("INSERT INTO daily_boards VALUES (1, 'kept', 'en')")
    database.run("UPDATE alembic_version SET version_num = '9999'")
    with pytest.raises(UserError, match="newer Game Night"):
        use(database.url)
    assert database.run("SELECT version_num, board FROM alembic_version, daily_boards") == [
        ("9999", "kept")
    ]


def test_sqlite_makes_its_folder_and_keeps_a_write_ahead_log(tmp_path):
    with open_database(f"sqlite:///{tmp_path}/new folder/50%.db").connect() as connection:
        assert connection.exec_driver_sql("PRAGMA journal_mode").scalar() == "wal"
    assert (tmp_path / "new folder" / "50%.db").exists()


@needs_postgres
@pytest.mark.parametrize("scheme", ["postgres", "postgresql+psycopg2"])
def test_other_spellings_of_postgresql_are_accepted(scheme, tmp_path):
    with empty_database("postgresql", tmp_path) as database:
        open_database(database.url.replace("postgresql", scheme, 1))
        assert database.column("SELECT count(*) FROM tables") == [0]


@pytest.mark.parametrize(
    ("url", "complaint"),
    [
        ("games.db", "not a database address"),
        ("postgresql://me:sesame@127.0.0.1:port/games", "not a database address"),
        ("postgresql://me:open@sesame@127.0.0.1/games", "Write it as %40"),
        ("mysql://me:sesame@127.0.0.1/games", "mysql, which is not supported"),
        ("sqlite://", "names no file"),
        ("sqlite:///:memory:", "names no file"),
        ("sqlite:///{folder}", "cannot be opened: it is a folder"),
        ("sqlite:///{folder}/notes.txt", "not a database"),
        ("sqlite:///{folder}/notes.txt/games.db", "cannot be opened"),
    ],
)
def test_a_bad_address_is_explained_without_its_password(url, complaint, tmp_path):
    (tmp_path / "notes.txt").write_text("Buy more dice. " * 20)
    with pytest.raises(UserError, match=complaint) as refusal:
        open_database(url.format(folder=tmp_path))
    assert "sesame" not in str(refusal.value)


def test_a_server_that_is_not_running_is_explained_without_the_password():
    pytest.importorskip("psycopg", reason="the postgres extra is not installed")
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        with pytest.raises(UserError, match="the server is running") as refusal:
            open_database(f"postgres://me:sesame@127.0.0.1:{deaf.getsockname()[1]}/games")
    assert "sesame" not in str(refusal.value)


def test_a_missing_driver_is_explained(monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    with pytest.raises(UserError, match=r"\.\[postgres\]"):
        open_database("postgresql://db.invalid/games")


def test_every_commit_is_synced_to_the_disk(tmp_path):
    full = 2
    with open_database(f"sqlite:///{tmp_path / 'games.db'}").connect() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == full


def modes(folder):
    return {stat.S_IMODE(each.stat().st_mode) for each in folder.iterdir()}


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such modes")
def test_a_database_its_folder_and_its_backups_are_for_their_owner_only(tmp_path):
    file, backup = tmp_path / "data" / "games.db", tmp_path / "backups" / "copy.db"
    with open_database(f"sqlite:///{file}").connect() as connection:
        inspect(connection).get_table_names()  # which opens its logs
        copying.back_up(address.of_file(file), backup)
        assert modes(tmp_path) == {0o700}
        assert modes(file.parent) == modes(backup.parent) == {0o600}

        for each in file.parent.iterdir():
            each.chmod(0o644)  # as earlier releases left them
        open_database(f"sqlite:///{file}")
        assert (len(list(file.parent.iterdir())), modes(file.parent)) == (3, {0o600})
