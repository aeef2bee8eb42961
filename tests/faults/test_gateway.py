"""A gateway that stays away, on the real process."""

import asyncio

import pytest

from tests.faults.scene import running
from tests.loopback.application import Portal

pytestmark = pytest.mark.slow


async def test_play_goes_on_after_an_outage_that_discord_py_gives_up_on(tmp_path):
    async with running(tmp_path) as scene:
        gateway, table = scene.discord.gateway, await scene.start("tictactoe")
        gateway.is_down = True
        gateway.drop()
        await scene.until(lambda: gateway.turned_away)
        gateway.is_down, gateway.hangs_up = False, True
        await scene.until(lambda: "Trying again in 2 s" in scene.bot.stderr)

        scene.faults.fail("GET", "/users/@me$", 503)
        gateway.hangs_up = False
        await scene.until(lambda: gateway.identifies == 2)
        await scene.until(lambda: any(each.connection for each in gateway.sessions.values()))
        await scene.square(scene.ann, table)
        assert "Trying again in 4 s" in scene.bot.stderr
        assert await scene.bot.terminate() == 0
        await scene.bot.start()  # for a log without discord.py's own account of the 503
        await scene.bot.ready()


async def test_a_gateway_that_keeps_ending_sessions_cannot_use_up_the_identifies(tmp_path):
    async with running(tmp_path) as scene:
        scene.discord.portal = Portal(starts_left=50)
        scene.discord.gateway.invalidate()
        await scene.until(lambda: "Only 50 of today's connections" in scene.bot.stderr)
        await asyncio.sleep(1)
        assert scene.discord.gateway.identifies == 1
        assert await scene.bot.terminate() == 0
