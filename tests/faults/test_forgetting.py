"""A deletion that the process which runs the game hears of only through the database."""

import pytest

from tests.databases import KINDS
from tests.faults.scene import running

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("kind", KINDS)
async def test_forget_works_beside_a_running_bot(tmp_path, kind):
    async with running(tmp_path, kind=kind) as scene:
        database = scene.database

        async def forget(*whose):
            command = ("forget", *whose, "--yes")
            run = await scene.discord.gamenight(tmp_path, *command, DATABASE_URL=database.url)
            assert run.status == 0, run.output

        table = await scene.duel("tictactoe")
        await scene.square(scene.ann, table)
        await forget("--user", scene.bob.id)
        await scene.until(lambda: "Play again" in table.labels)
        assert database.tables_with(scene.bob.id) == database.tables_with("Bob") == set()

        await forget("--server", scene.guild.id)
        assert database.tables_with(scene.guild.id) == set()
        await scene.reply(scene.ann.click(table, "Play again"))
        assert database.tables_with(scene.guild.id) == set()
