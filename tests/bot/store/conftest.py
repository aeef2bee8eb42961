import pytest

from bot.store.connection import open_database
from bot.store.store import Store
from tests.databases import KINDS, empty_database


@pytest.fixture(params=KINDS)
def database(request, tmp_path):
    with empty_database(request.param, tmp_path) as empty:
        yield empty


@pytest.fixture
def store(database):
    opened = Store(open_database(database.url))
    yield opened
    opened.close()
