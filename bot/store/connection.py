"""From DATABASE_URL to an engine, with a clear message for whatever is in the way."""

import sqlite3
import time

from sqlalchemy import URL, Connection, Engine, NullPool, create_engine, event
from sqlalchemy.exc import OperationalError

from bot.store import diagnosis, migrate
from bot.store.address import file_at, location, parse

__all__ = ["LOCK_WAIT", "check", "engine_for", "location", "open_database", "prepare"]

LOCK_WAIT = 2.5
"""Seconds that a write waits for someone else's lock."""
# Without these, a server that vanishes with no goodbye is waited for a quarter of an hour or more.
_POSTGRES_LIMITS = {"connect_timeout": 3, "keepalives_idle": 10, "tcp_user_timeout": 10_000}


def open_database(database_url: str) -> Engine:
    """Create or migrate the database."""
    url = parse(database_url)
    with diagnosis.explained(url):
        engine = prepare(url)
        with engine.begin() as connection:
            migrate.upgrade(connection)
        if file_at(url):
            _use_write_ahead_log(engine)
    return engine


def check(database_url: str) -> str:
    """Say where the data lives, having made sure that it can be used. Changes nothing."""
    url = parse(database_url)
    with diagnosis.explained(url):
        if (file := file_at(url)) and not file.exists():
            diagnosis.require_writable(file)
            return f"{file} (made at the first start)"
        with prepare(url).connect() as connection:
            if file:
                diagnosis.require_whole_sqlite(connection)
            migrate.upgrade(connection)  # a rehearsal, as it is never committed
    return location(url)


def prepare(url: URL) -> Engine:
    """An engine for a database that is fit to be written."""
    engine = engine_for(url)
    if file := file_at(url):
        diagnosis.require_writable(file)
        file.parent.mkdir(parents=True, exist_ok=True)
    else:
        with engine.connect() as connection:
            diagnosis.require_fit_postgres(connection)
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
        event.listen(engine, "begin", _configure_transaction)
    return engine


def _postgres_options(url: URL) -> dict[str, object]:
    limits = {name: value for name, value in _POSTGRES_LIMITS.items() if name not in url.query}
    # A pooler gives each transaction another server connection, with no prepared statements.
    return {**limits, "client_encoding": "utf8", "prepare_threshold": None}


def _configure_transaction(connection: Connection) -> None:
    """Not once for the session, which behind a pooler is shared with strangers."""
    connection.exec_driver_sql(f"SET LOCAL lock_timeout = {int(LOCK_WAIT * 1000)}")


def _configure_sqlite(connection: sqlite3.Connection, _: object) -> None:
    # With a write-ahead log this survives any crash of the process; see docs/hosting.md.
    connection.execute("PRAGMA synchronous = NORMAL")


def _use_write_ahead_log(engine: Engine) -> None:
    """SQLite does not wait for this lock, which a process starting beside ours may hold."""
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
