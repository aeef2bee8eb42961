"""Start the stand-in, the page and the bot, and stop them together."""

import asyncio
import errno
import logging
import os
import signal
import socket
from collections.abc import AsyncIterator, Callable
from contextlib import AsyncExitStack, asynccontextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.config import Settings, logs
from bot.demo import real_bot, site
from bot.demo.room import Room
from bot.demo.stand_in import Discord
from bot.errors import UserError

_LOOPBACK = "127.0.0.1"


def run(port: int, on_ready: Callable[[str], None]) -> None:
    """Serve until told to stop. `on_ready` is given the page's address."""
    with suppress(asyncio.CancelledError):
        asyncio.run(_serve(port, on_ready))


@asynccontextmanager
async def running(port: int = 0) -> AsyncIterator[Room]:
    """On entry the page is served at the stand-in's address, and the bot is ready."""
    async with AsyncExitStack() as stack:
        listener = stack.enter_context(_listen(port))
        folder = stack.enter_context(
            TemporaryDirectory(prefix="gamenight-demo-", ignore_cleanup_errors=True)
        )
        discord = Discord(message_content=True)
        discord.address = f"{_LOOPBACK}:{listener.getsockname()[1]}"
        # The settings are made here, not loaded, so that no real token or database is touched.
        database_url = f"sqlite:///{Path(folder, 'demo.db')}"
        settings = Settings(token=discord.token, database_url=database_url, log_level="WARNING")
        logs.configure(settings)
        # discord.py warns about voice support, and takes an instant heartbeat for a late one.
        logging.getLogger("discord").setLevel(logging.ERROR)
        room = Room(discord)
        await stack.enter_async_context(site.serving(room, listener))
        await stack.enter_async_context(real_bot.connected(discord, settings))
        stack.callback(room.guests.stop)
        yield room


def _listen(port: int) -> socket.socket:
    try:
        return socket.create_server((_LOOPBACK, port))
    except OSError as error:
        is_busy = error.errno == errno.EADDRINUSE
        why = "another program is using it" if is_busy else os.strerror(error.errno or 0).lower()
        raise UserError(
            f"Cannot listen on port {port}: {why}. "
            "Choose another with --port, or leave that out to get a free one."
        ) from None


async def _serve(port: int, on_ready: Callable[[str], None]) -> None:
    _stop_on_signals()
    async with running(port) as room:
        on_ready(f"http://{room.discord.address}/")
        await asyncio.Event().wait()


def _stop_on_signals() -> None:
    """Stop cleanly on a signal, leaving no database behind. On Windows, asyncio does this."""
    task = asyncio.current_task()
    if task and os.name == "posix":
        for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
            task.get_loop().add_signal_handler(number, task.cancel)
