"""From DATABASE_URL to an engine, with a clear message for whatever is in the way."""

import os
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import URL, Engine, NullPool, create_engine, event, make_url
from sqlalchemy.exc import ArgumentError, DBAPIError, OperationalError

from bot.errors import UserError
from bot.store import migrate

LOCK_WAIT = 2.5
"""Seconds that a write waits for someone else's lock."""
# Without these, a server that vanishes with no goodbye is waited for a quarter of an hour or more.
_POSTGRES_LIMITS = {"connect_timeout": 3, "keepalives_idle": 10, "tcp_user_timeout": 10_000}
_EXAMPLES = "Use sqlite:///path/to/games.db or postgresql://user:password@host/database."


def open_database(database_url: str) -> Engine:
    """Create or migrate the database."""
    url = _parse(database_url)
    with _explained(url):
        if file := _file(url):
            file.parent.mkdir(parents=True, exist_ok=True)
        engine = _engine(url)
        migrate.upgrade(engine)
        if file:
            _use_write_ahead_log(engine)
    return engine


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


def check(database_url: str) -> str:
    """Say where the data lives, having made sure that it can be used. Changes nothing."""
    url = _parse(database_url)
    with _explained(url):
        if file := _file(url):
            nearest = next(path for path in (file, *file.parents) if path.exists())
            if not os.access(nearest, os.W_OK) or (nearest != file and not nearest.is_dir()):
                raise PermissionError(f"cannot write in {nearest}")
            if nearest != file:
                return f"{file} (made at the first start)"
        with _engine(url).connect() as connection:
            migrate.is_current(connection)
    return location(url)


def location(url: URL) -> str:
    # A password can also hide in the query.
    return str(_file(url) or url.set(drivername="postgresql", query={}).render_as_string())


def _parse(database_url: str) -> URL:
    try:
        url = make_url(database_url)
    except (ArgumentError, ValueError):
        raise UserError(f"DATABASE_URL is not a database address. {_EXAMPLES}") from None
    backend = url.get_backend_name()
    if backend in ("postgres", "postgresql"):
        if "@" in (url.host or ""):
            raise UserError("The password in DATABASE_URL holds an @. Write it as %40.")
        return url.set(drivername="postgresql+psycopg")
    if backend != "sqlite":
        raise UserError(f"DATABASE_URL names {backend}, which is not supported. {_EXAMPLES}")
    if not url.database or url.database == ":memory:":
        raise UserError(f"DATABASE_URL names no file, so games would be lost. {_EXAMPLES}")
    return URL.create("sqlite", database=str(Path(url.database).expanduser().absolute()))


def _file(url: URL) -> Path | None:
    return Path(url.database) if url.drivername == "sqlite" and url.database else None


def _engine(url: URL) -> Engine:
    sqlite = url.drivername == "sqlite"
    engine = create_engine(
        url,
        poolclass=NullPool,  # each of the store's two threads keeps one connection
        hide_parameters=True,
        connect_args={"timeout": LOCK_WAIT} if sqlite else _POSTGRES_LIMITS,
    )

    @event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _: object) -> None:
        if sqlite:
            # With a write-ahead log this survives any crash of the process; see docs/hosting.md.
            connection.execute("PRAGMA synchronous = NORMAL")
        else:
            connection.execute(f"SET lock_timeout = {int(LOCK_WAIT * 1000)}")
            connection.commit()

    return engine


@contextmanager
def _explained(url: URL) -> Iterator[None]:
    try:
        yield
    except ImportError:
        raise UserError(
            'PostgreSQL needs its driver. In the Game Night folder run: pip install ".[postgres]"'
        ) from None
    except (DBAPIError, OSError) as error:
        cause = str(getattr(error, "orig", error)).strip().splitlines()[0]
        fix = "the file and its folder can be written" if _file(url) else "the server is running"
        raise UserError(
            f"The database at {location(url)} cannot be opened: {cause}\n"
            f"Check DATABASE_URL, and that {fix}."
        ) from None
