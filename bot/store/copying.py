"""Copies of a whole database. None overwrites anything, and each is verified."""

import os
import secrets
import sqlite3
import sys
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager, nullcontext
from hashlib import blake2b
from itertools import count
from pathlib import Path
from typing import Any

from sqlalchemy import URL, Connection, MetaData, Row, Table, func, select

from bot import progress
from bot.errors import UserError
from bot.store import address, diagnosis, migrate, processes, restores, schema
from bot.store.address import file_at, location
from bot.store.connection import engine_for, prepare
from bot.store.diagnosis import explained
from bot.store.files import OWNER_ONLY, make_folder, with_logs

_BATCH = 500
_PAGES = 1_000

Summary = dict[str, tuple[int, int]]
"""This maps each table to its row count and the sum of its rows' hashes, which ignores order."""


def back_up(source: URL, file: Path) -> int:
    """Copy a snapshot of an SQLite database, which may be in use. Return the number of rows."""
    with _new_file(address.of_file(file)) as draft:
        return _copy_pages(source, draft)


def restore(backup: Path, file: Path) -> tuple[int, Path | None]:
    """Put a backup in the database's place. Return its row count and the old file's new name."""
    source, target = address.of_file(backup), address.of_file(file := file.resolve())
    if Path(location(source)).resolve() == file:
        raise UserError(f"{backup} is the database itself. Name a backup.")
    with explained(target):
        diagnosis.require_writable(file)
        _require_unused(file)
        with _draft(file) as draft:
            total = _copy_pages(source, address.of_file(draft))
            with engine_for(address.of_file(draft)).begin() as connection:
                restores.mark(connection)
            _give_same_owner(draft, file if file.exists() else file.parent)
            _require_unused(file)
            kept = _move_aside(file)
            draft.rename(file)
    return total, kept


def _copy_pages(source: URL, target: URL) -> int:
    with (
        _snapshot(source) as (original, _),
        explained(target),
        engine_for(target).connect() as copied,
    ):
        with explained(source):
            diagnosis.require_whole_sqlite(original)
        step = progress.begin("copying")

        def note(_: int, left: int, total: int) -> None:
            step.done, step.total = total - left, total

        # Copy in steps, so that a signal such as Ctrl-C is handled between them.
        _driver(original).backup(_driver(copied), pages=_PAGES, progress=note)
        copied.exec_driver_sql("PRAGMA journal_mode = DELETE")  # so that it is one file
        tables = _tables(copied)
        return _verified(_summary(copied, tables), _summary(original, tables))


def _require_unused(file: Path) -> None:
    if processes.is_in_use(file) or (file.exists() and _is_open_elsewhere(file)):
        raise UserError(
            f"The bot is running on {file}, or another program has it open. Stop it, then restore."
        )


def _is_open_elsewhere(file: Path) -> bool:
    """Say whether any program has the file open. One too damaged to lock counts as closed."""
    try:
        with closing(sqlite3.connect(file, timeout=1)) as probe:
            probe.executescript("PRAGMA locking_mode = EXCLUSIVE; BEGIN EXCLUSIVE")
    except sqlite3.DatabaseError as error:
        return error.sqlite_errorname == "SQLITE_BUSY"
    return False


def _give_same_owner(file: Path, like: Path) -> None:
    """Give the file the owner of `like`, or the bot could not write what root has restored."""
    if sys.platform != "win32" and os.geteuid() == 0:
        os.chown(file, like.stat().st_uid, like.stat().st_gid)


def _move_aside(file: Path) -> Path | None:
    """Rename the database and its logs, which SQLite would replay into the restored file."""
    names = (Path(f"{file}.replaced-{number}") for number in count(1))
    kept = next(name for name in names if not any(path.exists() for path in with_logs(name)))
    for old, new in zip(with_logs(file), with_logs(kept), strict=True):
        if old.exists():
            old.rename(new)
    return kept if kept.exists() else None


def copy(source: URL, target: URL) -> int:
    """Copy the whole database or nothing, and return the number of rows.

    The source is only read, even if its schema is older.
    """
    if source == target:
        raise UserError("FROM and TO are the same database.")
    file = file_at(target)
    with (
        _snapshot(source) as (original, revision),
        _new_file(target) if file and not file.exists() else nullcontext(target) as draft,
        explained(draft),
        prepare(draft).begin() as copied,
    ):
        migrate.lock(copied)
        _make_room(copied)
        migrate.run_up_to(revision, copied)
        # Leave out the list of processes: those that run on the source do not run on the copy.
        tables = [table for table in _tables(copied) if table.name != schema.processes.name]
        for table in tables:
            for rows in _batches(original, table, "copying"):
                _insert(copied, table, rows)
        summary = _summary(copied, tables)
        # Compare with the source as it is now, to catch a bot that is still writing to it.
        with _snapshot(source) as (latest, _):
            total = _verified(summary, _summary(latest, tables))
        migrate.run_up_to("head", copied)
    return total


@contextmanager
def _snapshot(url: URL) -> Iterator[tuple[Connection, str]]:
    """Yield a connection that sees the database at one moment, and its schema's number."""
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
def _new_file(url: URL) -> Iterator[URL]:
    """Yield a draft that is renamed on success, so that the file is either whole or absent."""
    file = Path(location(url))
    _require_free(file)
    with _draft(file) as draft:
        yield address.of_file(draft)
        _require_free(file)
        draft.rename(file)


def _require_free(file: Path) -> None:
    # SQLite would play a log that it found there into the new file.
    for path in reversed(with_logs(file)):
        if path.exists():
            raise UserError(f"{path} already exists, and is never overwritten. Give another name.")


@contextmanager
def _draft(file: Path) -> Iterator[Path]:
    """Yield an empty, owner-only file beside this one. It is removed unless it is renamed."""
    draft = Path(f"{file}.partial-{secrets.token_hex(3)}")
    try:
        make_folder(file.parent)
        draft.touch(OWNER_ONLY, exist_ok=False)
    except OSError as error:
        raise UserError(f"Cannot write {file}: {error.strerror}.") from None
    try:
        yield draft
    finally:
        for path in with_logs(draft):
            path.unlink(missing_ok=True)


def _make_room(connection: Connection) -> None:
    """Drop the empty tables that a first start made. Raise UserError if any holds data."""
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
    """Return Game Night's tables, with the columns that they have in this database."""
    found, ours = MetaData(), migrate.table_names(migrate.revision(connection) or migrate.latest())
    found.reflect(connection, only=lambda name, _: name in ours)
    return found.sorted_tables


def _batches(connection: Connection, table: Table, doing: str) -> Iterator[Sequence[Row[Any]]]:
    with explained(connection.engine.url):
        total = connection.execute(select(func.count()).select_from(table)).scalar_one()
        step = progress.begin(f"{doing} {table.name}", total)
        query = table.select().execution_options(yield_per=_BATCH)
        with closing(connection.execute(query)) as result:
            for rows in result.partitions():
                yield rows
                step.done += len(rows)


def _insert(connection: Connection, table: Table, rows: Sequence[Row[Any]]) -> None:
    if connection.dialect.name == "sqlite":
        connection.execute(table.insert(), [row._asdict() for row in rows])
        return
    driver: Any = connection.connection.driver_connection
    try:  # several times as fast as a statement for each row
        with driver.cursor().copy(f'COPY "{table.name}" FROM STDIN') as copying:
            for row in rows:
                copying.write_row(row)
    except driver.Error as error:
        raise diagnosis.Unfit(error) from None


def _summary(connection: Connection, tables: list[Table]) -> Summary:
    summary = {}
    for table in tables:
        length = total = 0
        for rows in _batches(connection, table, "verifying"):
            length += len(rows)
            total += sum(map(_hash, rows))
        summary[table.name] = length, total
    return summary


def _hash(row: Row[Any]) -> int:
    return int.from_bytes(blake2b(repr(tuple(row)).encode(), digest_size=16).digest())


def _verified(copied: Summary, original: Summary) -> int:
    if differing := [name for name in original if copied[name] != original[name]]:
        raise UserError(
            f"The copy differs from the original (in {differing[0]}), so it was not kept. "
            "Stop the bot, then try again."
        )
    return sum(length for length, _ in copied.values())


def _driver(connection: Connection) -> sqlite3.Connection:
    driver = connection.connection.driver_connection
    assert isinstance(driver, sqlite3.Connection)
    return driver
