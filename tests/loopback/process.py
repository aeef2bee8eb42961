"""The program under test, as a real process."""

import asyncio
import codecs
import contextlib
import os
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE
from pathlib import Path

from bot.config import NAMES
from tests.loopback import launcher

_CHECKOUT = Path(__file__).resolve().parents[2]


class BotProcess:
    """`gamenight ARGUMENTS` run in `folder`, with the server's token and a database there.

    `settings` are further environment variables; None unsets one. It can be started again after
    it has ended. As a context manager it is ready on entry, and killed on exit.
    """

    def __init__(self, discord, folder, arguments, settings=None):
        self._discord = discord
        self.folder = folder
        self._arguments = [str(argument) for argument in arguments]
        self._settings = {
            **dict.fromkeys(NAMES),
            "DISCORD_TOKEN": discord.token,
            "DATABASE_URL": f"sqlite:///{Path(folder, 'gamenight.db')}",
            "XDG_DATA_HOME": folder,
            **(settings or {}),
        }
        self._running = None
        self._captured = {"stdout": "", "stderr": ""}
        discord.processes.append(self)

    async def __aenter__(self):
        await self.start()
        return await self.ready()

    async def __aexit__(self, *_):
        await self.kill()

    @property
    def pid(self):
        return self._process.pid

    @property
    def status(self):
        return self._process.returncode

    @property
    def stdout(self):
        return self._captured["stdout"]

    @property
    def stderr(self):
        return self._captured["stderr"].replace(launcher.READY_LINE, "")

    @property
    def output(self):
        """All that the latest run has printed, on either stream."""
        return self.stdout + self.stderr

    async def start(self):
        await self._spawn(stdin=DEVNULL, stdout=PIPE, stderr=PIPE)
        self._watch(stdout=self._process.stdout, stderr=self._process.stderr)
        return self

    async def ready(self):
        """Wait until all of its shards have connected."""

        def is_ready():
            return any(launcher.READY_LINE.strip() in text for text in self._captured.values())

        await self._discord.until(lambda: is_ready() or self._running.done(), within=60)
        assert is_ready(), f"It ended before it was ready:\n{self.output}"
        return self

    async def wait(self, within=30):
        """Wait until the process and its workers have ended, and return the exit status."""
        await self._discord.until(self._running.done, within)
        return self.status

    async def terminate(self, within=30):
        self._process.terminate()
        return await self.wait(within)

    async def kill(self):
        """Kill the process and its workers, as `kill -9` does."""
        if self._running is None or self._running.done():
            return
        with contextlib.suppress(ProcessLookupError):
            if sys.platform == "win32":
                self._process.kill()
            else:
                os.killpg(self.pid, signal.SIGKILL)
        await self.wait()

    @contextlib.contextmanager
    def paused(self):
        os.kill(self.pid, signal.SIGSTOP)
        try:
            yield
        finally:
            os.kill(self.pid, signal.SIGCONT)

    async def crash(self):
        """Kill the process alone, and wait for its workers, which share its output, to end."""
        self._process.kill()
        await self.wait()

    async def _spawn(self, **streams):
        environment = {
            **os.environ,
            "PYTHONPATH": _CHECKOUT,
            "PYTHONIOENCODING": "utf-8",
            **self._settings,
            launcher.ADDRESS_VARIABLE: self._discord.address,
            launcher.CLOCK_VARIABLE: self._discord.clock.file.name,
        }
        self._process = await asyncio.create_subprocess_exec(
            *(sys.executable, "-P", launcher.__file__, *self._arguments),
            cwd=self.folder,
            env={name: str(value) for name, value in environment.items() if value is not None},
            start_new_session=True,
            **streams,
        )

    def _watch(self, **streams):
        self._captured = {"stdout": "", "stderr": ""}
        captures = (self._capture(name, stream) for name, stream in streams.items())
        self._running = asyncio.gather(self._process.wait(), *captures)
        self._running.add_done_callback(lambda _: self._discord.changed())

    async def _capture(self, name, stream):
        decoder = codecs.getincrementaldecoder("utf-8")(errors="replace")
        # A pseudo-terminal signals its end with an error.
        with contextlib.suppress(OSError):
            while chunk := await stream.read(2**16):
                self._captured[name] += decoder.decode(chunk).replace("\r", "")
                self._discord.changed()


class TerminalProcess(BotProcess):
    """A bot process on a pseudo-terminal, which Windows lacks. Echoed typing is in `output`."""

    async def start(self):
        self._keyboard, terminal = os.openpty()
        await self._spawn(stdin=terminal, stdout=terminal, stderr=terminal)
        os.close(terminal)
        screen = asyncio.StreamReader()
        await asyncio.get_running_loop().connect_read_pipe(
            lambda: asyncio.StreamReaderProtocol(screen), os.fdopen(self._keyboard, "rb", 0)
        )
        self._watch(stdout=screen)
        self._read_up_to = 0
        return self

    async def answer(self, prompt, keys):
        """Wait for `prompt` to appear after the last answer, then type."""
        await self._discord.until(lambda: prompt in self.output[self._read_up_to :])
        self._read_up_to = len(self.output)
        os.write(self._keyboard, keys.encode())
