"""Copies of a whole database. None overwrites anything, and each is verified."""

import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from hashlib import blake2b
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, MetaData, Row, Table

from bot.errors import UserError
from bot.store import address, diagnosis, migrate, schema
from bot.store.address import file_at, location
from bot.store.connection import engine_for, prepare
from bot.store.diagnosis import explained

_BATCH = 2_000

Summary = dict[str, tuple[int, int]]
"""For each table: its number of rows, and a sum of their hashes, which no order changes."""


def back_up(source: URL, file: Path) -> int:
    """One moment of an SQLite database that may be in use. Returns the number of rows."""
    target = address.of_file(file)
    with (
        _snapshot(source) as (original, _),
        explained(target),
        _new_file(target),
        engine_for(target).connect() as copied,
    ):
        _driver(original).backup(_driver(copied))
        copied.exec_driver_sql("PRAGMA journal_mode = DELETE")  # so that it is one file
        diagnosis.require_whole_sqlite(copied)
        tables = _tables(copied)
        return _verified(_summary(copied, tables), _summary(original, tables))


def copy(source: URL, target: URL) -> int:
    """All or nothing. The source is only read, even if it is older. Returns the number of rows."""
    if source == target:
        raise UserError("FROM and TO are the same database.")
    file = file_at(target)
    with (
        _snapshot(source) as (original, revision),
        explained(target),
        _new_file(target) if file and not file.exists() else nullcontext(),
        prepare(target).begin() as copied,
    ):
        migrate.lock(copied)
        _make_room(copied)
        migrate.run_up_to(revision, copied)
        tables = _tables(copied)
        for table in tables:
            for rows in _batches(original, table):
                copied.execute(table.insert(), [row._asdict() for row in rows])
        summary = _summary(copied, tables)
        # Against the source as it is now, which shows a bot that is still writing to it.
        with _snapshot(source) as (latest, _):
            count = _verified(summary, _summary(latest, tables))
        migrate.run_up_to("head", copied)
    return count


@contextmanager
def _snapshot(url: URL) -> Iterator[tuple[Connection, str]]:
    """A connection that sees one moment, and the number of the schema there."""
    with explained(url):
        if (file := file_at(url)) and not file.is_file():
            raise UserError(f"There is no database at {file}.")
        engine = engine_for(url)
        if not file:
            engine = engine.execution_options(isolation_level="REPEATABLE READ")
        with engine.connect() as connection:
            if file:
                connection.exec_driver_sql("BEGIN")
            if (revision := migrate.revision(connection)) is None:
                raise UserError(f"The database at {location(url)} holds nothing of Game Night's.")
            yield connection, revision


@contextmanager
def _new_file(url: URL) -> Iterator[None]:
    """Made for its owner only, and removed again if anything fails."""
    file = Path(location(url))
    # SQLite would play a log that it found there into the new file.
    paths = (file, Path(f"{file}-wal"), Path(f"{file}-journal"))
    for path in paths:
        if path.exists():
            raise UserError(f"{path} already exists, and is never overwritten. Give another name.")
    try:
        file.parent.mkdir(parents=True, exist_ok=True)
        file.touch(0o600, exist_ok=False)
    except OSError as error:
        raise UserError(f"Cannot write {file}: {error.strerror}.") from None
    try:
        yield
    except BaseException:
        for path in paths:
            path.unlink(missing_ok=True)
        raise


def _make_room(connection: Connection) -> None:
    """Tables that a first start made are dropped, if they are still empty."""
    if migrate.revision(connection) is None:
        return
    for table in _tables(connection):
        if connection.execute(table.select().limit(1)).first():
            raise UserError(
                f"The database at {location(connection.engine.url)} already holds data (in "
                f"{table.name}), and is never overwritten. Give an empty one."
            )
        table.drop(connection)
    connection.exec_driver_sql(f"DELETE FROM {migrate.VERSION_TABLE}")


def _tables(connection: Connection) -> list[Table]:
    """Ours, with the columns that they have in this database."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in schema.metadata.tables)
    return found.sorted_tables


def _batches(connection: Connection, table: Table) -> Iterator[Sequence[Row[Any]]]:
    query = table.select().execution_options(yield_per=_BATCH)
    with explained(connection.engine.url), closing(connection.execute(query)) as result:
        yield from result.partitions()


def _summary(connection: Connection, tables: list[Table]) -> Summary:
    summary = {}
    for table in tables:
        count = total = 0
        for rows in _batches(connection, table):
            count += len(rows)
            total += sum(map(_hash, rows))
        summary[table.name] = count, total
    return summary


def _hash(row: Row[Any]) -> int:
    return int.from_bytes(blake2b(repr(tuple(row)).encode(), digest_size=16).digest())


def _verified(copied: Summary, original: Summary) -> int:
    if differing := [name for name in original if copied[name] != original[name]]:
        raise UserError(
            f"The copy differs from the original (in {differing[0]}), so it was not kept. "
            "Stop the bot, then try again."
        )
    return sum(count for count, _ in copied.values())


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver
