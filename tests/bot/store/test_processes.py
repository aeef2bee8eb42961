"""Who may run beside whom. The real process is tried in tests/faults/test_two_copies.py."""

import os
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from threading import Event

import pytest

from bot.errors import UserError
from bot.store import migrate, processes
from bot.store.connection import open_database
from bot.store.processes import Process
from bot.store.rows import Shards
from tests.databases import empty_database, needs_postgres

FAR = Process("far", "attic", 7, 1, "0")


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setattr(processes, "BEAT_EVERY", 0.04)


def may_run(engine, shards):
    try:
        with processes.running(engine, shards):
            return True
    except UserError as error:
        return str(error)


def test_two_may_run_only_if_no_server_is_in_both(database, tmp_path):
    engine = open_database(database.url)
    with processes.running(engine, Shards(4, (0, 2))):
        for shards in (Shards(4, (1, 3)), Shards(2, (1,)), Shards(8, (5,))):
            assert may_run(engine, shards) is True
        for shards in (None, Shards(4, (1, 2)), Shards(2, (0,)), Shards(3, (1,))):
            assert f"as process {os.getpid()} on " in may_run(engine, shards)
    assert may_run(engine, None) is True
    assert database.run("SELECT id FROM processes") == list(tmp_path.rglob("*process-*")) == []


@needs_postgres
def test_one_on_another_machine_counts_for_as_long_as_it_beats(tmp_path, monkeypatch):
    def beat():
        while not died.wait(0.02):
            with engine.begin() as connection:
                processes.beat(connection, FAR)

    with empty_database("postgresql", tmp_path) as database, ThreadPoolExecutor() as threads:
        engine, died = open_database(database.url), Event()
        with engine.begin() as connection:
            processes.enter(connection, FAR)
        beating = threads.submit(beat)
        verdict = may_run(engine, None)
        died.set()
        beating.result()
        assert "as process 7 on attic" in verdict
        monkeypatch.setattr(processes, "LAPSES_AFTER", 0.2)
        assert may_run(engine, None) is True


def test_turns_to_identify_are_five_seconds_apart(database):
    engine = open_database(database.url)
    three = [Process(f"p{shard}", "attic", 7, 3, str(shard)) for shard in range(3)]
    with engine.begin() as connection:
        for process in three:
            processes.enter(connection, process)
        assert processes.take_turn_to_identify(connection, three[0]) == 0
        assert all(processes.take_turn_to_identify(connection, each) for each in three[1:])
    first, second, third = database.column("SELECT identify_at FROM processes ORDER BY id")
    assert second - first > 5 < third - second


def test_a_database_is_not_upgraded_under_a_running_process(database, monkeypatch):
    with processes.running(open_database(database.url), Shards(2, (0,))):
        monkeypatch.setattr(migrate, "latest", lambda: "9999")
        with pytest.raises(UserError, match="An earlier release is running"):
            open_database(database.url)


def test_the_lock_file_is_closed_before_it_is_removed(tmp_path, monkeypatch):
    """Windows refuses to remove a file that is open."""
    file, unlink = tmp_path / "games.db", Path.unlink

    def as_on_windows(path):
        if processes.is_in_use(file):
            raise PermissionError
        unlink(path)

    monkeypatch.setattr(Path, "unlink", as_on_windows)
    with processes.running(open_database(f"sqlite:///{file}"), None):
        assert list(tmp_path.glob("*-process-*"))
    assert list(tmp_path.glob("*-process-*")) == []
