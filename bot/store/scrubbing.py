"""Clearing what has been deleted out of SQLite's files. PostgreSQL sees to its own."""

from sqlalchemy import Connection

LARGEST_REBUILT = 64 * 2**20
"""Bytes. Moves wait while the file is rebuilt, which at this size takes about half a second."""
_READER_WAIT_MS = 100


def rebuild(connection: Connection) -> None:
    """Vacuum a small database: SQLite zeroes a deleted row, but not copies left by moving it."""
    if connection.dialect.name != "sqlite":
        return
    if _pragma(connection, "page_count") * _pragma(connection, "page_size") <= LARGEST_REBUILT:
        connection.exec_driver_sql("VACUUM")


def empty_log(connection: Connection) -> bool:
    """Replay the log into the file and empty it, since both keep old pages until then.

    Return False if a reader is in the way. The wait for one is brief, as it holds up writers.
    """
    if connection.dialect.name != "sqlite":
        return True
    usual = _pragma(connection, "busy_timeout")
    _pragma(connection, f"busy_timeout = {_READER_WAIT_MS}")
    try:
        return not _pragma(connection, "wal_checkpoint(TRUNCATE)")
    finally:
        _pragma(connection, f"busy_timeout = {usual}")


def _pragma(connection: Connection, text: str) -> int:
    value: int = connection.exec_driver_sql(f"PRAGMA {text}").scalar_one()
    return value
