"""Databases as hosts really provide them."""

import asyncio
import os
import secrets
import shutil
import socket
import subprocess
import time
from contextlib import contextmanager

import pytest
from sqlalchemy import make_url, text

from bot.errors import UserError
from bot.store import migrate, processes
from bot.store.connection import check, open_database
from bot.store.store import Store
from tests.databases import POSTGRES_URL, Database, empty_database, needs_postgres
from tests.simulated import Server, said

PGBOUNCER = shutil.which("pgbouncer", path=f"{os.defpath}:/usr/sbin")
NAME = "Zoë ♥ 名前 🎲"


@contextmanager
def made_by_hand(options=""):
    """A database as its administrator reaches it, and the address for a role granted all on it."""
    server, name = Database(POSTGRES_URL), f"gamenight_test_{secrets.token_hex(6)}"
    server.run(f"CREATE DATABASE {name} {options}")
    server.run(f"CREATE ROLE {name} LOGIN PASSWORD 'sesame'")
    server.run(f"GRANT ALL ON DATABASE {name} TO {name}")
    url = make_url(POSTGRES_URL).set(database=name)
    try:
        guest = url.set(username=name, password="sesame")
        yield Database(url.render_as_string(False)), guest.render_as_string(False)
    finally:
        server.run(f"DROP DATABASE {name} WITH (FORCE)")
        server.run(f"DROP ROLE {name}")


def refusal(use, url):
    with pytest.raises(UserError) as caught:
        use(url)
    assert "sesame" not in str(caught.value)
    return str(caught.value)


@pytest.fixture
def pooled(tmp_path):
    """The address of an empty database behind PgBouncer, whose clients share one connection."""
    with empty_database("postgresql", tmp_path) as database:
        url = make_url(database.url)
        with socket.create_server(("127.0.0.1", 0)) as free:
            port = free.getsockname()[1]
        password = f"password={url.password}" if url.password else ""
        (tmp_path / "pool.ini").write_text(
            f"[databases]\n* = host={url.host} port={url.port or 5432} user={url.username} "
            f"{password}\n[pgbouncer]\nlisten_addr = 127.0.0.1\nlisten_port = {port}\n"
            "unix_socket_dir =\nauth_type = any\npool_mode = transaction\ndefault_pool_size = 1\n"
        )
        user = ["--user", "nobody"] if os.geteuid() == 0 else []
        with subprocess.Popen([PGBOUNCER, "--quiet", *user, tmp_path / "pool.ini"]) as pooler:
            try:
                while pooler.poll() is None and not is_listening(port):
                    time.sleep(0.02)
                yield url.set(host="127.0.0.1", port=port).render_as_string(False)
            finally:
                pooler.kill()


def is_listening(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@needs_postgres
@pytest.mark.skipif(not PGBOUNCER, reason="pgbouncer is not installed")
async def test_a_pooler_in_transaction_mode_works_and_is_left_with_no_setting_of_ours(pooled):
    def ask(connection):
        return connection.scalar(text("SELECT current_setting('lock_timeout')"))

    check(pooled)
    store = Store(open_database(f"{pooled}?pgbouncer=true"))
    for _ in range(20):
        assert await asyncio.gather(store.read(ask), store.write(ask)) == ["2500ms"] * 2
    store.close()
    assert Database(pooled).column("SHOW lock_timeout") == ["0"]


@needs_postgres
@pytest.mark.skipif(not PGBOUNCER, reason="pgbouncer is not installed")
def test_a_pooler_does_not_let_a_second_copy_in(pooled, tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    engine = open_database(pooled)
    with processes.running(engine, None), pytest.raises(UserError, match="already running"):
        processes.running(engine, None).__enter__()


@needs_postgres
def test_sql_ascii_keeps_any_name():
    with made_by_hand("ENCODING 'SQL_ASCII' LOCALE 'C' TEMPLATE template0") as (database, _):
        check(database.url)
        with open_database(database.url).begin() as connection:
            assert connection.scalar(text("SELECT CAST(:name AS text)"), {"name": NAME}) == NAME


@needs_postgres
@pytest.mark.parametrize("encoding", ["LATIN1", "WIN1252"])
async def test_the_first_releases_database_opens_in_any_encoding_and_takes_any_name(
    encoding, tmp_path
):
    with empty_database("postgresql", tmp_path, encoding) as database:
        with database.engine.connect() as connection:
            migrate.run_up_to("0001", connection)
        database.run("INSERT INTO standings VALUES (1, 1, '', 'Zoë', 1000, '{}')")
        check(database.url)
        async with Server(database.url) as server:
            player = server.member(NAME)
            await server.start(player, "tictactoe")
            await server.restart()
            assert NAME in (await server.finish(player)).content
            assert NAME in said(await server.start(player, "leaderboard", game="tictactoe"))
        assert database.column("SELECT name FROM standings WHERE user_id = 1") == ["Zoë"]


@needs_postgres
def test_an_upgrade_of_another_roles_tables_is_foreseen():
    with made_by_hand() as (database, url):
        with database.engine.connect() as connection:
            migrate.run_up_to("0001", connection)
        database.run("GRANT ALL ON SCHEMA public TO PUBLIC")
        database.run("GRANT ALL ON ALL TABLES IN SCHEMA public TO PUBLIC")
        assert "Another role owns the tables" in refusal(check, url)


def test_a_check_of_an_older_database_only_reads(database, monkeypatch):
    with database.engine.connect() as connection:
        migrate.run_up_to("0001", connection)
    monkeypatch.setattr(migrate, "_LOCK_WAIT_MS", 1)
    with database.locked():
        assert "upgraded at the next start" in check(database.url)


@needs_postgres
def test_a_role_that_may_not_make_tables_is_told_the_grant_that_mends_it():
    with made_by_hand() as (database, url):
        database.run("REVOKE CREATE ON SCHEMA public FROM PUBLIC")  # the default from version 15
        assert refusal(check, url) == refusal(open_database, url)
        database.run(refusal(check, url).rpartition("run: ")[2])
        check(url)
        assert database.column("SELECT to_regclass('tables')") == [None]
        open_database(url)


@needs_postgres
def test_tables_that_cannot_be_written_are_found_before_a_game_needs_them():
    with made_by_hand() as (database, url):
        open_database(database.url)
        database.run("GRANT SELECT ON ALL TABLES IN SCHEMA public TO PUBLIC")
        read_only = f"{database.url}?options=-c%20default_transaction_read_only%3Don"
        for use in (check, open_database):
            assert "Another role owns the tables" in refusal(use, url)
            assert "Use the primary server" in refusal(use, read_only)


@needs_postgres
@pytest.mark.parametrize(
    ("change", "fix"),
    [
        ({"database": "nowhere"}, 'CREATE DATABASE "nowhere"'),
        ({"username": "stranger"}, "Check the user and password"),
        ({"query": {"colour": "red"}}, "Remove that option"),
    ],
)
def test_a_server_that_is_running_is_not_blamed(change, fix):
    assert fix in refusal(check, make_url(POSTGRES_URL).set(**change).render_as_string(False))


@pytest.mark.parametrize("table", ["results", "alembic_version"])
def test_another_programs_database_is_left_alone(database, table):
    database.run(f"CREATE TABLE {table} (version_num TEXT)")
    database.run(f"INSERT INTO {table} VALUES ('ae1027a6acf')")
    for use in (check, open_database):
        assert "a database of its own" in refusal(use, database.url)


def test_a_damaged_file_is_not_called_ok(tmp_path):
    file = tmp_path / "games.db"
    open_database(f"sqlite:///{file}")
    whole = file.read_bytes()
    file.write_bytes(whole[:-4096] + b"\xff" * 4096)
    assert "restore the file from a backup" in refusal(check, f"sqlite:///{file}")
