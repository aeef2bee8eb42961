import logging

import pytest

from tests.simulated import Server


@pytest.fixture
def database_url(tmp_path):
    return f"sqlite:///{tmp_path / 'games.db'}"


@pytest.fixture
async def server(database_url, caplog):
    async with Server(database_url) as running:
        yield running
    errors = [each for each in caplog.get_records("call") if each.levelno >= logging.ERROR]
    assert not errors
