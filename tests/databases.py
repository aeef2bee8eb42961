"""Throwaway databases, and a look inside one that a bot is using."""

import asyncio
import os
import secrets
from contextlib import contextmanager

import pytest
from sqlalchemy import NullPool, create_engine, inspect, make_url, text

from bot.tables import saving

POSTGRES_URL = os.environ.get("TEST_POSTGRES_URL")
needs_postgres = pytest.mark.skipif(
    not POSTGRES_URL, reason="TEST_POSTGRES_URL does not name a PostgreSQL server to test on"
)
KINDS = ("sqlite", pytest.param("postgresql", marks=needs_postgres))


class Database:
    """Reached from outside the code under test. Each statement commits by itself."""

    def __init__(self, url):
        self.url = url
        self.engine = create_engine(
            url.replace("postgresql:", "postgresql+psycopg:"),
            poolclass=NullPool,
            isolation_level="AUTOCOMMIT",
        )

    def run(self, statement, **values):
        with self.engine.connect() as connection:
            result = connection.execute(text(statement), values)
            return result.all() if result.returns_rows else None

    def column(self, query, **values):
        return [value for (value,) in self.run(query, **values)]

    def tables_with(self, sought):
        """The names of all the tables in which this stands anywhere."""
        with self.engine.connect() as connection:
            return {
                name
                for name in inspect(connection).get_table_names()
                for row in connection.exec_driver_sql(f"SELECT * FROM {name}")
                if str(sought) in str(tuple(row))
            }

    def table(self, table_id):
        found = self.column("SELECT data FROM tables WHERE id = :id", id=table_id)
        return saving.decode(found[0]) if found else None

    def results(self, table_id):
        return self.column("SELECT outcome FROM results WHERE table_id = :id", id=table_id)

    def claims(self, channel_id):
        """The tables that hold a seat in this channel."""
        query = "SELECT DISTINCT table_id FROM seats WHERE claimed_channel = :id"
        return self.column(query, id=channel_id)

    @contextmanager
    def locked(self):
        """No table can be written meanwhile."""
        with self.engine.connect() as connection:
            if self.engine.name == "sqlite":
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            else:
                connection.exec_driver_sql("BEGIN; LOCK TABLE tables IN EXCLUSIVE MODE")
            yield
            connection.exec_driver_sql("ROLLBACK")

    @contextmanager
    def away(self):
        """PostgreSQL cuts every connection to this database, and refuses new ones meanwhile."""
        server, name = Database(POSTGRES_URL), self.engine.url.database
        server.run(f"ALTER DATABASE {name} ALLOW_CONNECTIONS false")
        server.run(
            "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE datname = :name",
            name=name,
        )
        yield
        server.run(f"ALTER DATABASE {name} ALLOW_CONNECTIONS true")


@contextmanager
def empty_database(kind, folder, encoding=None):
    if kind == "sqlite":
        yield Database(f"sqlite:///{folder / 'gamenight.db'}")
        return
    server, name = Database(POSTGRES_URL), f"gamenight_test_{secrets.token_hex(6)}"
    options = f"ENCODING '{encoding}' LOCALE 'C' TEMPLATE template0" if encoding else ""
    server.run(f"CREATE DATABASE {name} {options}")
    try:
        yield Database(make_url(POSTGRES_URL).set(database=name).render_as_string(False))
    finally:
        server.run(f"DROP DATABASE {name} WITH (FORCE)")


async def eventually(condition, within=15):
    """Wait for something that no event announces, such as a commit, and return it."""
    async with asyncio.timeout(within):
        while not (result := condition()):  # noqa: ASYNC110
            await asyncio.sleep(0.02)
    return result
