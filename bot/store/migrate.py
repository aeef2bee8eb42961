"""Brings a database up to today's schema."""

from pathlib import Path

from sqlalchemy import Connection, Engine, inspect, text

from bot.errors import UserError

SCRIPTS = Path(__file__).parent / "migrations"
_POSTGRES_LOCK = 0x67616D65
_LOCK_WAIT_MS = 60_000


def is_current(connection: Connection) -> bool:
    """Whether the schema is today's. One from a later release is refused."""
    known = sorted(path.name[:4] for path in (SCRIPTS / "versions").glob("[0-9]*.py"))
    if not inspect(connection).has_table("alembic_version"):
        return False
    stored = connection.scalar(text("SELECT version_num FROM alembic_version"))
    if stored is not None and stored not in known:
        raise UserError(
            f"The database was written by a newer Game Night (its schema is {stored}; this "
            f"release knows up to {known[-1]}). Nothing in it was changed.\n"
            "Upgrade Game Night, or point DATABASE_URL at a backup from before the upgrade."
        )
    return bool(stored == known[-1])


def upgrade(engine: Engine) -> None:
    """Migrate in one transaction, under a lock, so that of two processes only one does it."""
    with engine.connect() as connection:
        if is_current(connection):
            return
        # Alembic is large, and most starts have no use for it.
        from alembic import command, config

        _lock(connection)
        if is_current(connection):  # another process was first
            return
        settings = config.Config(attributes={"connection": connection})
        settings.set_main_option("script_location", str(SCRIPTS).replace("%", "%%"))
        command.upgrade(settings, "head")
        connection.commit()


def _lock(connection: Connection) -> None:
    if connection.dialect.name == "sqlite":
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_LOCK_WAIT_MS}")
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        connection.exec_driver_sql(f"SET LOCAL lock_timeout = {_LOCK_WAIT_MS}")
        connection.exec_driver_sql(f"SELECT pg_advisory_xact_lock({_POSTGRES_LOCK})")
