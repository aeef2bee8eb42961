"""Time, peak memory and longest silence of work on a large database in the oldest schema.

With TEST_POSTGRES_URL set, the copy goes to that server.
"""

import asyncio
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

import psutil

from bot.store import address, migrate
from bot.store.connection import engine_for
from tests.databases import POSTGRES_URL, empty_database
from tests.loopback import Discord
from tests.loopback.process import BotProcess
from tools.bench import history


async def run(*, results: int = 1_000_000, players: int = 200_000) -> None:
    with (
        TemporaryDirectory() as name,
        empty_database("postgresql" if POSTGRES_URL else "sqlite", Path(name, "copy")) as target,
    ):
        folder = Path(name)
        with engine_for(address.of_file(file := folder / "gamenight.db")).begin() as connection:
            migrate.run_up_to("0001", connection)
            history.invent(connection, results, players, 1, ())
        async with Discord() as discord:
            discord.guild()
            for command in (
                ["copy-database", file, target.url],
                ["doctor"],
                ["backup", "backup.db"],
                ["restore", "backup.db"],
                ["run"],
            ):
                process = await BotProcess(discord, folder, command).start()
                figures = await _watch(process, lambda: bool(discord.commands))
                print(f"{command[0]}: {figures}", flush=True)
                if process.status:
                    print(process.output)
                await process.kill()


async def _watch(process: BotProcess, is_serving: Callable[[], bool]) -> str:
    began = heard_at = monotonic()
    output, silence, peak, cpu = "", 0.0, 0, 0.0
    while process.status is None and not is_serving():
        if process.output != output:
            output, heard_at = process.output, monotonic()
        silence = max(silence, monotonic() - heard_at)
        with suppress(OSError, TypeError, psutil.Error):  # it has just ended
            status = await asyncio.to_thread(Path(f"/proc/{process.pid}/status").read_text)
            peak = int(re.search(r"VmHWM:\s+(\d+)", status)[1]) * 1024
            cpu = sum(psutil.Process(process.pid).cpu_times()[:2])
        await asyncio.sleep(0.2)
    await asyncio.sleep(0.5)  # for the last of its output
    return (
        f"{monotonic() - began:.0f} s, {cpu:.0f} s of CPU, {peak / 1e6:.0f} MB at most, "
        f"silent for {silence:.1f} s at most"
    )
