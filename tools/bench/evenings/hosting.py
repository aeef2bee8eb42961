"""The real bot, in the loopback's own process and on its virtual time."""

import asyncio
import time
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from datetime import UTC, datetime
from random import Random
from tempfile import TemporaryDirectory
from typing import Protocol

import discord
import yarl
from discord.gateway import DiscordWebSocket, KeepAliveHandler

from bot.config import Settings
from bot.discord_app.client import GameNight
from bot.features.installed import FEATURES
from bot.features.nights.model import Night
from bot.features.nights.service import NightService
from bot.store.connection import open_database
from bot.tables.table import Table
from tests.loopback import Discord


class Listener(Protocol):
    def table_saved(self, table: Table) -> None: ...

    def night_saved(self, night: Night) -> None: ...


@asynccontextmanager
async def running_bot(loopback: Discord, rng: Random, diary: Listener) -> AsyncIterator[None]:
    discord.http.Route.BASE = f"http://{loopback.address}/api/v10"
    DiscordWebSocket.DEFAULT_GATEWAY = yarl.URL(loopback.gateway.url)
    discord.utils.utcnow = lambda: datetime.fromtimestamp(time.time(), UTC)
    KeepAliveHandler.start = _beat_on_the_loop
    with TemporaryDirectory() as folder:
        settings = Settings(database_url=f"sqlite:///{folder}/bench.db")
        client = GameNight(
            settings, open_database(settings.database_url), FEATURES, reads_chat=False, rng=rng
        )
        client.app.tables.subscribe(lambda _, table: diary.table_saved(table))
        client.app.part(NightService).subscribe(lambda _, night: diary.night_saved(night))
        await client.login(loopback.token)
        connection = asyncio.create_task(client.connect())
        try:
            await client.wait_until_ready()
            await loopback.until(lambda: loopback.commands)
            yield
        finally:
            await client.finish()
            connection.cancel()


def _beat_on_the_loop(handler: KeepAliveHandler) -> None:
    """discord.py's thread keeps real time, by which a quiet connection would seem dead."""

    async def beat() -> None:
        while True:
            await asyncio.sleep(handler.interval)
            if handler._stop_ev.is_set():
                return
            handler._last_send = time.perf_counter()
            await handler.ws.send_heartbeat(handler.get_payload())

    handler.beating = asyncio.create_task(beat())
