"""Starting and stopping `gamenight demo`."""

import asyncio
import os
import signal
import socket
import sys

import aiohttp
import pytest

from tests.demo.running import running_demo, start
from tests.loopback import Discord

pytestmark = pytest.mark.slow
posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and scripts")


@posix_only
@pytest.mark.parametrize("stop", ["SIGINT", "SIGTERM"])
async def test_it_reads_no_settings_and_leaves_nothing_behind(tmp_path, stop):
    # Either of these values would stop `gamenight run` before it began.
    (tmp_path / ".env").write_text("DISCORD_TOKEN=123456789012345678\n")
    (temporary := tmp_path / "temporary").mkdir()
    settings = {"DATABASE_URL": f"sqlite:///{tmp_path}/real.db", "SHARD_COUNT": "many"}
    async with (
        running_demo(cwd=tmp_path, TMPDIR=temporary, **settings) as demo,
        aiohttp.ClientSession(demo.url) as session,
        session.ws_connect("/socket"),
    ):
        assert list(temporary.glob("*/demo.db"))
        demo.process.send_signal(signal.Signals[stop])
        assert await asyncio.wait_for(demo.process.wait(), 30) == 0
    assert sorted(each.name for each in tmp_path.rglob("*")) == [".env", "temporary"]


async def test_a_busy_port_is_explained():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        process = await start("demo", "--no-browser", "--port", str(port))
        _, said = await process.communicate()
    assert process.returncode == 1
    assert said.decode().startswith(f"Cannot listen on port {port}: another program is using it.")


async def test_a_port_that_cannot_exist_is_a_usage_error():
    process = await start("demo", "--port", "70000")
    assert b"'70000' is not a port" in (await process.communicate())[1]


@posix_only
async def test_a_newcomer_who_presses_enter_gets_the_demo_in_their_browser(tmp_path):
    browser = tmp_path / "browser"
    browser.write_text('#!/bin/sh\necho "opened $1" >&2\n')
    browser.chmod(0o755)
    keyboard, terminal = os.openpty()
    streams = {"stdin": terminal, "stdout": terminal}
    process = await start(cwd=tmp_path, BROWSER=browser, DISCORD_TOKEN="", **streams)
    try:
        os.write(keyboard, b"\n")
        opened = (await asyncio.wait_for(process.stderr.readuntil(b"/\n"), 60)).decode().split()[-1]
        async with aiohttp.ClientSession() as session, session.get(opened) as response:
            assert "Game Night demo" in await response.text()
    finally:
        process.terminate()
        await process.communicate()
        os.close(keyboard)
        os.close(terminal)


async def test_the_real_bot_does_not_import_the_demo(tmp_path):
    async with Discord() as discord, discord.bot(tmp_path, PYTHONPROFILEIMPORTTIME=1) as bot:
        assert "bot.discord_app.client" in bot.stderr
        assert "bot.demo" not in bot.stderr
