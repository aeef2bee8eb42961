import logging

import pytest

from bot.features.installed import FEATURES
from bot.store.connection import open_database
from bot.store.store import Store
from tests.databases import KINDS, empty_database
from tests.simulated import Server


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
def installed():
    return FEATURES


@pytest.fixture
async def server(database_url, installed, caplog):
    async with Server(database_url, features=installed) as running:
        yield running
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not errors


@pytest.fixture(params=KINDS)
def database(request, tmp_path):
    with empty_database(request.param, tmp_path) as empty:
        yield empty


@pytest.fixture
def store(database):
    opened = Store(open_database(database.url))
    yield opened
    opened.close()
