"""What an operator's tools see of the real process: its start, and its heartbeat."""

import pytest

from tests.databases import Database, eventually
from tests.faults.scene import running
from tests.loopback import Discord
from tests.loopback.application import Portal
from tests.loopback.process import BotProcess

pytestmark = pytest.mark.slow


async def test_a_stalled_registration_does_not_hold_up_connecting_or_stopping(tmp_path):
    async with Discord() as discord:
        discord.portal = Portal(code_grant=True)
        discord.faults.stall("PUT", f"/applications/{discord.me.id}/commands")
        async with discord.bot(tmp_path) as bot:
            assert discord.commands == {}
            assert "Requires OAuth2 Code Grant is on" in bot.stdout
            assert await bot.terminate() == 0
            assert "Traceback" not in bot.stderr


async def test_a_bot_that_keeps_restarting_stops_short_of_losing_its_token(tmp_path):
    async with Discord() as discord:
        discord.portal = Portal(starts_left=50)
        run = await discord.gamenight(tmp_path, "run")
    assert run.status == 1
    assert "It can start again in 60 minutes" in run.stderr


async def test_the_heartbeat_stops_with_the_clocks_and_with_the_connection(tmp_path):
    file, database = tmp_path / "heartbeat", Database(f"sqlite:///{tmp_path / 'gamenight.db'}")
    async with Discord() as discord:
        await BotProcess(discord, tmp_path, ["run", "--heartbeat", file]).start()
        await eventually(file.exists, 60)

        # No timer knows of this row, as if the timer had died.
        database.run("INSERT INTO tables VALUES (1, 1, 1, 0, '', false)")
        await eventually(lambda: not file.exists())
        database.run("DELETE FROM tables")
        await eventually(file.exists)

        discord.gateway.is_down = True
        discord.gateway.drop()
        await eventually(lambda: not file.exists())


async def test_it_is_recorded_when_a_server_removes_the_bot_even_while_it_is_down(tmp_path):
    def left():
        return set(scene.database.column("SELECT guild_id FROM servers WHERE left_at > 0"))

    async with running(tmp_path) as scene:
        first, second = scene.discord.guild(), scene.discord.guild()
        await eventually(lambda: len(scene.database.run("SELECT * FROM servers")) == 3)
        first.remove_bot()
        assert await eventually(left) == {first.id}
        async with scene.bot_down():
            second.remove_bot()
        await eventually(lambda: left() == {first.id, second.id})
