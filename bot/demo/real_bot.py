"""The unmodified bot, connected to the stand-in."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import discord
from yarl import URL

from bot.config import Settings
from bot.demo import stand_in
from bot.demo.stand_in.rest import API_PREFIX
from bot.discord_app.client import GameNight
from bot.features.installed import FEATURES
from bot.store.connection import open_database
from games.boggle.dictionary import builtin


@asynccontextmanager
async def connected(server: stand_in.Discord, settings: Settings) -> AsyncIterator[None]:
    """On entry the bot hears events, and its commands are registered."""
    _point_discord_py_at(server)
    builtin()  # Load the dictionary now, rather than during somebody's click.
    engine = open_database(settings.database_url)
    client = GameNight(settings, engine, FEATURES, reads_chat=server.message_content)
    try:
        async with asyncio.TaskGroup() as tasks:
            running = tasks.create_task(client.start(server.token))
            await server.until(lambda: server.commands and server.gateway.sessions)
            yield
            running.cancel()
    finally:
        # Unlike a real bot, this one has no work worth finishing: its database is about to go.
        client.app.close()
        await client.close()


def _point_discord_py_at(server: stand_in.Discord) -> None:
    """Change discord.py's private addresses, because it has no public way to do this."""
    discord.http.Route.BASE = f"http://{server.address}{API_PREFIX}"
    discord.gateway.DiscordWebSocket.DEFAULT_GATEWAY = URL(server.gateway.url)
