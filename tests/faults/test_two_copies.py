"""A second `gamenight run` on the same database."""

import pytest

from tests.databases import KINDS, needs_postgres
from tests.faults.scene import running

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("kind", KINDS)
async def test_it_is_refused_before_it_connects_until_the_first_has_crashed(tmp_path, kind):
    async with running(tmp_path, kind=kind) as scene:
        discord = scene.discord
        second = await discord.gamenight(tmp_path, "run", DATABASE_URL=scene.database.url)
        assert (second.status, discord.gateway.identifies) == (1, 1)
        assert f"as process {scene.bot.pid} on " in second.stderr

        async with scene.bot_down():
            pass
        assert "Waiting" not in scene.bot.stderr
        assert await scene.bot.terminate() == 0
        assert scene.database.run("SELECT id FROM processes") == []


@needs_postgres
async def test_one_on_another_machine_is_refused_and_one_that_was_replaced_stops(tmp_path):
    async with running(tmp_path, kind="postgresql") as scene:
        elsewhere = {"DATABASE_URL": scene.database.url, "XDG_DATA_HOME": tmp_path / "elsewhere"}
        second = await scene.discord.gamenight(tmp_path, "run", **elsewhere)
        assert f"as process {scene.bot.pid} on " in second.stderr.splitlines()[-2]

        scene.database.run("UPDATE processes SET id = 'usurper', pid = 7")
        assert await scene.bot.wait() == 1
        assert "process 7 on " in scene.bot.stderr
