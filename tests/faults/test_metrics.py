"""METRICS_ADDRESS, on the real process."""

import re
import socket

import aiohttp
import pytest

from tests.faults.scene import running
from tests.loopback import Discord

pytestmark = pytest.mark.slow


async def scrape(port):
    async with aiohttp.request("GET", f"http://127.0.0.1:{port}/metrics") as response:
        text = await response.text()
    return {name: float(value) for name, value in re.findall(r"(?m)^gamenight_(\S+) (\S+)", text)}


async def test_metrics_follow_the_play_and_name_nobody(tmp_path):
    pytest.importorskip("prometheus_client", reason="the metrics extra is not installed")
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        async with Discord() as discord:
            refused = await discord.gamenight(tmp_path, "run", METRICS_ADDRESS=port)
        assert f"Cannot serve metrics on 127.0.0.1, port {port}" in refused.stderr
    async with running(tmp_path, settings={"METRICS_ADDRESS": port}) as scene:
        scene.faults.rate_limit("POST", f"/channels/{scene.channel.id}/messages", 0.01)
        await scene.start("boggle")
        await scene.start("tictactoe")
        await scene.ann.slash(scene.guild.channel(), "gamenight")
        await scene.discord.quiet(0.5)
        healthy = await scrape(port)
        counts = ("first_answer_seconds_count", "rate_limited_total", "open_tables", "open_nights")
        assert [healthy[name] for name in (*counts, "well", "errors_total")] == [3, 1, 2, 1, 1, 0]
        assert healthy['database_seconds_count{lane="store-write"}'] >= 3
        assert not re.search(r"\d{6}|Ann", "".join(healthy))

        late = scene.discord.clock.now() - 100
        scene.database.run("INSERT INTO tables VALUES (1, 1, 1, :late, '', false)", late=late)
        stuck = await scrape(port)
        assert (stuck["overdue_seconds"] > 99, stuck["well"]) == (True, 0)
        await scene.bob.slash(scene.channel, "blackjack")  # which makes the clocks look
        await scene.until(lambda: "cannot be read" in scene.bot.stderr)
        assert (await scrape(port))["errors_total"] == 1


async def test_only_the_setting_needs_the_extra(tmp_path):
    script = tmp_path / "script.py"
    script.write_text(
        "import sys\nsys.modules['prometheus_client'] = sys.modules['aiohttp.web'] = None\n"
        "from bot.cli import main\nsys.argv[1:] = ['run']\nmain()"
    )
    async with Discord() as discord:
        async with discord.bot(tmp_path, script=script):
            pass
        asking = await discord.bot(tmp_path, script=script, METRICS_ADDRESS=9464).start()
        assert await asking.wait() == 1
        assert 'pip install ".[metrics]"' in asking.stderr
