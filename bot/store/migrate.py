"""Bringing a database up to the current schema."""

import re
from functools import cache
from pathlib import Path

from sqlalchemy import Connection, NullPool, create_engine, inspect, text

from bot import progress
from bot.errors import UserError
from bot.store import diagnosis
from bot.store.schema import metadata

SCRIPTS = Path(__file__).parent / "migrations"
VERSION_TABLE = "alembic_version"
_POSTGRES_LOCK = 0x67616D65
_LOCK_WAIT_MS = 600_000
"""The wait is long because another process's migration may be recomputing a million ratings."""


def revision(connection: Connection) -> str | None:
    """Return the stored schema's number. Refuse one from a later release or another program."""
    if not inspect(connection).has_table(VERSION_TABLE):
        return None
    stored: str | None = connection.scalar(text(f"SELECT version_num FROM {VERSION_TABLE}"))
    if stored is None or stored in _known():
        return stored
    if not re.fullmatch("[0-9]{4}", stored):
        raise UserError(
            "The database belongs to another program, which keeps its migrations there. Nothing "
            "in it was changed.\nGive Game Night a database of its own."
        )
    raise UserError(
        f"The database was written by a newer Game Night (its schema is {stored}; this "
        f"release knows up to {latest()}). Nothing in it was changed.\n"
        "Upgrade Game Night, or point DATABASE_URL at a backup from before the upgrade."
    )


def latest() -> str:
    return _known()[-1]


def is_current(connection: Connection) -> bool:
    return revision(connection) == latest()


def upgrade(connection: Connection) -> None:
    """Migrate under a lock, so that only one process does it. The caller commits."""
    progress.begin("waiting for another process")
    lock(connection)
    if (stored := revision(connection)) != latest():  # another process may have been first
        progress.begin(f"from schema {stored} to {latest()}")
        diagnosis.require_upgradable(connection, metadata.tables, is_new=stored is None)
        run_up_to("head", connection)


def run_up_to(last: str, connection: Connection) -> None:
    # Alembic is large, and most starts have no use for it.
    from alembic import command, config

    settings = config.Config(attributes={"connection": connection})
    settings.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
    command.upgrade(settings, last)


@cache
def table_names(last: str) -> frozenset[str]:
    """Return the names of the tables that a schema has, whichever features are installed."""
    with create_engine("sqlite://", poolclass=NullPool).begin() as scratch:
        run_up_to(last, scratch)
        return frozenset(inspect(scratch).get_table_names()) - {VERSION_TABLE}


def lock(connection: Connection) -> None:
    """Keep other processes from changing the schema until the transaction ends."""
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_LOCK_WAIT_MS}")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {_LOCK_WAIT_MS}")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")


def _known() -> list[str]:
    return sorted(path.name[:4] for path in (SCRIPTS / "versions").glob("[0-9]*.py"))
