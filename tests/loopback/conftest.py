import aiohttp
import pytest

from tests.loopback import Discord


@pytest.fixture
async def server():
    async with Discord() as discord:
        discord.commands["go"] = {"id": "1", "name": "go"}
        yield discord


@pytest.fixture
def channel(server):
    return server.guild().channel()


@pytest.fixture
def ann(server):
    return server.user("Ann")


@pytest.fixture
async def call(server):
    """Give a function that makes a request as a bot would, and returns the status and body."""
    headers = {"Authorization": f"Bot {server.token}"}
    async with aiohttp.ClientSession(f"http://{server.address}", headers=headers) as session:

        async def call(method, path, body=None):
            async with session.request(method, f"/api/v10{path}", json=body) as response:
                return response.status, await response.json(content_type=None)

        yield call
