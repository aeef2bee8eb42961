"""`gamenight demo` as a real process."""

import asyncio
import os
import sys
from asyncio.subprocess import DEVNULL, PIPE
from contextlib import asynccontextmanager
from pathlib import Path
from typing import NamedTuple

INSTALLED = os.environ.get("TEST_GAMENIGHT")
"""A `gamenight` command to test instead of this checkout."""
COMMAND = (INSTALLED,) if INSTALLED else (sys.executable, "-m", "bot")
CHECKOUT = Path(__file__).resolve().parents[2]
ENVIRONMENT = {**os.environ, "PYTHONPATH": "" if INSTALLED else str(CHECKOUT)}


class Demo(NamedTuple):
    process: asyncio.subprocess.Process
    url: str


async def start(*arguments, cwd=None, stdin=DEVNULL, stdout=PIPE, **environment):
    return await asyncio.create_subprocess_exec(
        *COMMAND,
        *arguments,
        cwd=cwd,
        env=ENVIRONMENT | {name: str(value) for name, value in environment.items()},
        stdin=stdin,
        stdout=stdout,
        stderr=PIPE,
    )


@asynccontextmanager
async def running_demo(**details):
    """Run the demo, which is ready on entry. It must print no complaint before it ends."""
    process = await start("demo", "--no-browser", **details)
    try:
        first_line = (await asyncio.wait_for(process.stdout.readline(), 60)).decode()
        yield Demo(process, first_line.split()[-1])
    finally:
        if process.returncode is None:
            process.terminate()
        # Its workers share these pipes, so this waits for them too.
        _, complaints = await asyncio.wait_for(process.communicate(), 30)
        assert not complaints.strip(), complaints.decode()
