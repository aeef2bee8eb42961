"""Grouped commits, and a database that fails."""

import asyncio
import threading

import pytest
from sqlalchemy import event

from bot.features.daily.queries import attempts as daily
from bot.store import connection, tables
from bot.store import store as store_module
from bot.store.documents import Document
from bot.store.rows import Conflict, StoreUnavailable
from tests.databases import needs_postgres

only_sqlite = pytest.mark.parametrize("database", ["sqlite"], indirect=True)
only_postgres = pytest.mark.parametrize(
    "database", [pytest.param("postgresql", marks=needs_postgres)], indirect=True
)


def row(table_id, data="{}"):
    return Document(table_id, guild_id=1, version=0, due_at=0.0, data=data)


def stored_ids(database):
    return database.column("SELECT id FROM tables ORDER BY id")


async def test_writes_that_arrive_together_share_a_commit(store, database):
    commits = []
    await store.write(lambda link: event.listen(link, "commit", commits.append))
    commits.clear()

    def insert(link, table_id):
        tables.DOCUMENTS.save(link, row(table_id))
        return table_id

    assert await asyncio.gather(*(store.write(insert, each) for each in (1, 2, 3))) == [1, 2, 3]
    assert (len(commits), stored_ids(database)) == (1, [1, 2, 3])


@pytest.mark.parametrize(
    ("spoil", "error"),
    [
        (lambda link: tables.DOCUMENTS.save(link, row(1)), Conflict),
        (lambda link: 1 / 0, ZeroDivisionError),
    ],
    ids=["conflict", "bug"],
)
async def test_a_write_that_fails_is_undone_and_spares_its_group(store, database, spoil, error):
    def half_done(link):
        tables.DOCUMENTS.save(link, row(2))
        spoil(link)

    first, failed, last = await asyncio.gather(
        store.write(tables.DOCUMENTS.save, row(1)),
        store.write(half_done),
        store.write(tables.DOCUMENTS.save, row(3)),
        return_exceptions=True,
    )
    assert (first, type(failed), last) == (None, error, None)
    assert stored_ids(database) == [1, 3]


@only_postgres
async def test_a_value_that_the_server_refuses_is_no_outage(store, database):
    writes = (store.write(tables.DOCUMENTS.save, each) for each in (row(1, "\0"), row(2)))
    refused, _ = await asyncio.gather(*writes, return_exceptions=True)
    assert not isinstance(refused, StoreUnavailable | None)
    assert stored_ids(database) == [2]


async def test_a_write_that_was_given_up_on_does_not_land_later(store, database, monkeypatch):
    go_on = threading.Event()

    def slow(link):
        go_on.wait()
        tables.DOCUMENTS.save(link, row(1))

    with monkeypatch.context() as patch:
        patch.setattr(store_module, "PATIENCE", 0.05)
        with pytest.raises(StoreUnavailable):
            await store.write(slow)
    go_on.set()
    await store.write(tables.DOCUMENTS.save, row(2))
    assert stored_ids(database) == [2]


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(connection, "LOCK_WAIT", 0.05)


async def test_a_lock_stops_writes_but_not_reads(impatient, store, database):
    await store.write(tables.DOCUMENTS.save, row(1))
    with database.locked():
        with pytest.raises(StoreUnavailable):
            await store.write(tables.DOCUMENTS.save, row(2))
        assert await store.read(tables.DOCUMENTS.load, 1) == "{}"
    await store.write(tables.DOCUMENTS.save, row(3))
    assert stored_ids(database) == [1, 3]


@only_sqlite
async def test_a_full_database_changes_nothing_and_recovers(store, database):
    await store.write(lambda link: link.exec_driver_sql("PRAGMA max_page_count = 1").all())
    with pytest.raises(StoreUnavailable):
        await store.write(tables.DOCUMENTS.save, row(1, "x" * 100_000))
    await store.write(
        tables.DOCUMENTS.save, row(2, "x" * 100_000)
    )  # the limit went with the connection
    assert stored_ids(database) == [2]


@only_postgres
async def test_postgresql_goes_away_and_comes_back(store, database):
    await store.write(daily.set_board, 1, "before")
    with database.away():
        with pytest.raises(StoreUnavailable):
            await store.write(daily.set_board, 2, "during")
        with pytest.raises(StoreUnavailable):
            await store.read(daily.board, 1)
    await store.write(daily.set_board, 3, "after")
    assert [await store.read(daily.board, day) for day in (1, 2, 3)] == ["before", None, "after"]


@only_postgres
async def test_a_restart_of_postgresql_between_moves_goes_unnoticed(store, database):
    await store.write(daily.set_board, 1, "before")
    await store.read(daily.board, 1)
    with database.away():
        pass
    await store.write(daily.set_board, 2, "after")
    assert await store.read(daily.board, 2) == "after"


async def test_a_slow_look_at_the_records_holds_up_no_move_and_is_no_outage(store, monkeypatch):
    go_on, outages = threading.Event(), []
    store.on_outage.append(lambda: outages.append(True))
    slow = asyncio.create_task(store.browse(lambda link: go_on.wait()))
    await store.write(tables.DOCUMENTS.save, row(1))
    assert await store.read(tables.DOCUMENTS.load, 1) == "{}"
    monkeypatch.setattr(store_module, "PATIENCE", 0.05)
    with pytest.raises(StoreUnavailable):
        await store.browse(tables.DOCUMENTS.load, 1)
    go_on.set()
    assert (await slow, outages) == (True, [])
