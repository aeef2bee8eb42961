import pytest
import pytest_asyncio

pytest.register_assert_rewrite("tests.faults.scene", "tools.crash_test")

from tests.faults.scene import Scene, assert_conduct, running  # noqa: E402


@pytest_asyncio.fixture(scope="module", loop_scope="module")
async def shared(tmp_path_factory):
    async with running(tmp_path_factory.mktemp("bot"), LOG_LEVEL="DEBUG") as first:
        yield first


@pytest_asyncio.fixture(loop_scope="module")
async def scene(shared):
    """A new server for the file's bot, which must behave well whatever the test does to it."""
    discord, bot = shared.discord, shared.bot
    logged_before = len(bot.stderr)
    yield Scene(discord, bot, shared.database)
    discord.faults.release_all()
    assert_conduct(discord)
    assert "Traceback" not in bot.stderr[logged_before:]
    assert not any(token in bot.output for token in (discord.token, *discord.interactions))
