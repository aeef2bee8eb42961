"""`gamenight run`: start the bot, say what the operator needs to know, and stop cleanly."""

import asyncio
import gc
import os
import signal
import threading
from asyncio import FIRST_COMPLETED
from pathlib import Path

import aiohttp
import discord
from sqlalchemy import Engine

from bot.config import Settings
from bot.discord_app import heartbeat, lease, portal, portal_checks
from bot.discord_app.client import GameNight, shards_of
from bot.errors import UserError
from bot.store import processes
from bot.store.address import file_at
from bot.store.connection import location, open_database
from bot.store.processes import Process
from bot.store.rows import StoreUnavailable
from games.boggle.dictionary import builtin

EXIT_WITHIN = 4.5
GC_THRESHOLDS = (2_000, 1, 200)
"""Young collections that take a few milliseconds, and full ones, which stall clicks, seldom."""
_SWITCH = "Message Content Intent (Developer Portal > Bot)"


def run(settings: Settings, heartbeat_file: Path | None) -> None:
    if heartbeat_file:
        heartbeat.clear(heartbeat_file)
    engine = open_database(settings.database_url)
    try:
        with processes.running(engine, shards_of(settings)) as own:
            asyncio.run(_serve(settings, engine, own, heartbeat_file))
    except StoreUnavailable:
        raise UserError("The database went away while starting. Start the bot again.") from None
    except discord.PrivilegedIntentsRequired:
        raise UserError(f"The {_SWITCH} was turned off just now. Start the bot again.") from None
    except discord.ConnectionClosed as error:
        raise UserError(
            f"Discord closed the connection with code {error.code}. If the token was reset, set "
            "the new one; if SHARD_COUNT is set, check it."
        ) from None
    except (discord.HTTPException, discord.GatewayNotFound, aiohttp.ClientError) as error:
        raise UserError(f"Discord could not be reached while starting: {error}") from None


async def _serve(
    settings: Settings, engine: Engine, own: Process, heartbeat_file: Path | None
) -> None:
    token = settings.require_token()
    application = await portal.look_up(token)
    if (starts := portal_checks.starts(application)).is_a_fault:
        raise UserError(starts.text)
    _introduce(application, engine, settings.guild_id)
    builtin()  # now, rather than during somebody's click
    client = GameNight(settings, engine, reads_chat=application.reads_chat, process=own)
    if settings.metrics_address:
        from bot.discord_app import metrics

        await metrics.serve(client, *settings.metrics_address)
    gc.freeze()  # what has loaded so far stays for good, and need not be scanned again
    gc.set_threshold(*GC_THRESHOLDS)
    stopping = asyncio.create_task(_told_to_stop())
    running = asyncio.create_task(client.start(token))
    leased = asyncio.create_task(lease.keep(client.app, own, must_beat=not file_at(engine.url)))
    beating = heartbeat_file and asyncio.create_task(heartbeat.beat(heartbeat_file, client.is_well))
    try:
        ended, _ = await asyncio.wait((running, leased, stopping), return_when=FIRST_COMPLETED)
        for task in ended:
            task.result()
    finally:
        # A thread that is stuck on the database would hold up the exit. Nothing shown is unsaved.
        watchdog = threading.Timer(EXIT_WITHIN, os._exit, (0 if stopping.done() else 1,))
        watchdog.daemon = True
        watchdog.start()
        leased.cancel()
        if beating:
            beating.cancel()
        await client.finish()


async def _told_to_stop() -> None:
    loop, told = asyncio.get_running_loop(), asyncio.Event()
    for number in (signal.SIGINT, signal.SIGTERM):
        try:
            loop.add_signal_handler(number, told.set)
        except NotImplementedError:  # Windows
            signal.signal(number, lambda *_: loop.call_soon_threadsafe(told.set))
    await told.wait()


def _introduce(application: portal.Application, engine: Engine, guild_id: int | None) -> None:
    words = (
        f"replies to the grid, and plain chat too, since the {_SWITCH} is on"
        if application.reads_chat
        else f"replies to the grid only. For plain chat too, turn on the {_SWITCH} and restart"
    )
    lines = [
        f"Game Night is starting as {application.name}. Ctrl-C stops it.",
        f"Invite it: {portal.invite_link(application.id)}",
    ]
    if application.allows_user_installs and guild_id is None:
        lines.append(f"Add it to your apps: {portal.user_install_link(application.id)}")
    lines += [f"Data: {location(engine.url)}", f"Boggle words: {words}."]
    lines += (each.text for each in portal_checks.switches(application) if each.is_a_fault)
    print(*lines, sep="\n", flush=True)
