"""From DATABASE_URL to an engine, with a clear message for whatever is in the way."""

import sqlite3
import time
from contextlib import nullcontext
from functools import partial

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event
from sqlalchemy.exc import OperationalError

from bot import progress
from bot.errors import UserError
from bot.store import diagnosis, files, migrate, processes
from bot.store.address import file_at, location, parse
from bot.store.schema import metadata

__all__ = [
    "LOCK_WAIT",
    "check",
    "engine_for",
    "open_as_it_is",
    "open_database",
    "prepare",
]

LOCK_WAIT = 2.5
"""Seconds that a write waits for someone else's lock."""
# Without these, a server that vanishes with no goodbye is waited for a quarter of an hour or more.
_POSTGRES_LIMITS = {"connect_timeout": 3, "keepalives_idle": 10, "tcp_user_timeout": 10_000}


def open_database(database_url: str) -> Engine:
    """Create or migrate the database."""
    url = parse(database_url)
    with diagnosis.explained(url):
        engine = prepare(url)
        if file := file_at(url):
            files.keep_private(file)
        with engine.connect() as connection:
            stored = migrate.revision(connection)
        if stored != migrate.latest():
            _upgrade(engine, is_new=stored is None)
        if file:
            _use_write_ahead_log(engine)
    return engine


def _upgrade(engine: Engine, *, is_new: bool) -> None:
    other = processes.find_alive(engine, lambda _: True)
    with engine.begin() as connection:
        if other and not migrate.is_current(connection):
            raise UserError(
                f"An earlier release is running on {location(engine.url)}, as {other}.\n"
                "Stop it before this one upgrades the database."
            )
        with nullcontext() if is_new else progress.reported("Upgrading the database"):
            migrate.upgrade(connection)


def check(database_url: str) -> str:
    """Check that the database can be used, and say where it is. Nothing is written."""
    url = parse(database_url)
    with diagnosis.explained(url):
        if (file := file_at(url)) and not file.exists():
            diagnosis.require_writable(file)
            return f"{file} (made at the first start)"
        with prepare(url).connect() as connection:
            names = migrate.table_names(migrate.latest())
            if file:
                with progress.reported("Checking the database"):
                    diagnosis.require_whole_sqlite(connection)
            else:
                diagnosis.require_fit_postgres(connection, names)
            if (stored := migrate.revision(connection)) == migrate.latest():
                return location(url)
            diagnosis.require_upgradable(connection, names, is_new=stored is None)
    return f"{location(url)} ({'upgraded at the next' if stored else 'filled at the first'} start)"


def open_as_it_is(database_url: str) -> Engine | None:
    """Open a database that a bot may be using. Return None unless its schema is current."""
    url = parse(database_url)
    with diagnosis.explained(url):
        if (file := file_at(url)) and not file.exists():
            return None
        engine = prepare(url)
        with engine.connect() as connection:
            return engine if migrate.is_current(connection) else None


def prepare(url: URL) -> Engine:
    """Return an engine, having checked that the database can be written."""
    engine = engine_for(url)
    if file := file_at(url):
        diagnosis.require_writable(file)
    else:
        with engine.connect() as connection:
            diagnosis.require_fit_postgres(connection, metadata.tables)
    return engine


def engine_for(url: URL) -> Engine:
    sqlite = url.drivername == "sqlite"
    engine = create_engine(
        url,
        poolclass=NullPool,  # each of the store's threads keeps one connection
        hide_parameters=True,
        connect_args={"timeout": LOCK_WAIT} if sqlite else _postgres_options(url),
    )
    if sqlite:
        event.listen(engine, "connect", _configure_sqlite)
    else:
        from bot.store import escaping  # which needs the driver

        event.listen(engine, "connect", escaping.adapt)
        event.listen(engine, "begin", _configure_transaction)
    return engine


def _postgres_options(url: URL) -> dict[str, object]:
    limits = {name: value for name, value in _POSTGRES_LIMITS.items() if name not in url.query}
    # A pooler gives each transaction another server connection, with no prepared statements.
    return {**limits, "client_encoding": "utf8", "prepare_threshold": None}


def _configure_transaction(connection: Connection) -> None:
    """Set the lock timeout per transaction, since a pooler shares sessions with other clients."""
    connection.exec_driver_sql(f"SET LOCAL lock_timeout = {int(LOCK_WAIT * 1000)}")


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # A commit is on the disk before it is shown, so that not even a power cut undoes it.
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # on macOS, a plain sync stops at the disk's cache
    connection.execute("PRAGMA secure_delete = ON")  # overwrite deleted data in free pages
    # Replace broken UTF-8, or a row cut off mid-character would look like a database outage.
    connection.text_factory = partial(str, encoding="utf-8", errors="replace")


def _use_write_ahead_log(engine: Engine) -> None:
    """Turn on WAL, retrying: SQLite won't wait for this lock, which another process may hold."""
    give_up_at = time.monotonic() + LOCK_WAIT
    with engine.connect() as connection:
        while True:
            try:
                connection.exec_driver_sql("PRAGMA journal_mode = WAL")
                return
            except OperationalError:
                if time.monotonic() > give_up_at:
                    raise
                time.sleep(0.02)
