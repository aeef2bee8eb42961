"""`gamenight run`: start the bot, keep it connected, and stop cleanly."""

import asyncio
import gc
import logging
import os
import signal
import threading
import time
from asyncio import FIRST_COMPLETED
from collections.abc import Coroutine, Sequence
from functools import partial
from pathlib import Path
from typing import NoReturn

import aiohttp
import discord
from sqlalchemy import Engine

from bot.config import Settings
from bot.discord_app import heartbeat, lease, portal, portal_checks
from bot.discord_app.client import GameNight, shards_of
from bot.discord_app.feature import Feature
from bot.errors import UserError
from bot.store import processes
from bot.store.address import file_at, location
from bot.store.connection import open_database
from bot.store.processes import Process
from bot.store.rows import StoreUnavailable
from games.boggle.dictionary import builtin

log = logging.getLogger(__name__)

EXIT_WITHIN = 4.5
FIRST_PAUSE, LONGEST_PAUSE = 2.0, 120.0
"""Seconds before connecting again. Each failure in a row doubles the pause."""
GC_THRESHOLDS = (2_000, 1, 200)
"""Young collections then take a few milliseconds, and full ones, which stall clicks, are rare."""
_SWITCH = "Message Content Intent (Developer Portal > Bot)"

Work = Coroutine[None, None, object]


def run(settings: Settings, features: Sequence[Feature], heartbeat_file: Path | None) -> None:
    if heartbeat_file:
        heartbeat.clear(heartbeat_file)
    engine = open_database(settings.database_url)
    try:
        with processes.running(engine, shards_of(settings)) as own:
            asyncio.run(_serve(settings, features, engine, own, heartbeat_file))
    except StoreUnavailable:
        raise UserError("The database went away while starting. Start the bot again.") from None
    except discord.LoginFailure:
        raise UserError("Discord no longer accepts DISCORD_TOKEN. Set the new one.") from None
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
    settings: Settings,
    features: Sequence[Feature],
    engine: Engine,
    own: Process,
    heartbeat_file: Path | None,
) -> None:
    token = settings.require_token()
    application = await portal.look_up(token)
    if (starts := portal_checks.starts(application)).is_a_fault:
        raise UserError(starts.text)
    _introduce(application, engine, settings.guild_id)
    builtin()  # now, rather than during somebody's click
    new_client = partial(
        GameNight, settings, engine, features, reads_chat=application.reads_chat, process=own
    )
    client = new_client()
    if settings.metrics_address:
        from bot.discord_app import metrics

        await metrics.serve(lambda: client, *settings.metrics_address)
    gc.freeze()  # what has loaded so far stays for good, and need not be scanned again
    gc.set_threshold(*GC_THRESHOLDS)
    stopping, pause = asyncio.create_task(_told_to_stop()), 0.0
    while True:
        if settings.metrics_address:
            metrics.trace(client)
        work: list[Work] = [lease.keep(client.app, own, must_beat=not file_at(engine.url))]
        if heartbeat_file:
            work.append(heartbeat.beat(heartbeat_file, client.is_well))
        began_at = time.monotonic()
        try:
            return await _run(client, [_connect(client, token, pause), *work], stopping)
        except _ConnectionLost as loss:
            pause = _next_pause(pause, lasted=time.monotonic() - began_at - pause)
            log.warning("Discord is out of reach (%s). Trying again in %.0f s.", loss, pause)
        client = new_client()  # discord.py has closed the last one for good


class _ConnectionLost(Exception):
    """discord.py has given up, over something that may pass."""


async def _connect(client: GameNight, token: str, pause: float) -> NoReturn:
    """Connect after a pause. Only a first try, which has none, can show a fault in the set-up."""
    await asyncio.sleep(pause)
    try:
        await client.start(token)
    except (discord.LoginFailure, discord.PrivilegedIntentsRequired, discord.ConnectionClosed):
        raise
    except Exception as error:
        if not (pause or client.has_connected):
            raise
        raise _ConnectionLost(type(error).__name__) from None
    raise _ConnectionLost("closed")


def _next_pause(last: float, *, lasted: float) -> float:
    if not last or lasted > LONGEST_PAUSE:
        return FIRST_PAUSE
    return min(2 * last, LONGEST_PAUSE)


async def _run(client: GameNight, work: list[Work], stopping: asyncio.Task[None]) -> None:
    """Run the work until the bot is told to stop, or some of it fails."""
    async with client:
        connection, *others = map(asyncio.create_task, work)
        ended, _ = await asyncio.wait((connection, *others, stopping), return_when=FIRST_COMPLETED)
        for task in others:
            task.cancel()
        failure = next(filter(None, (task.exception() for task in ended)), None)
        if isinstance(failure, _ConnectionLost):
            client.app.close()
        else:
            _exit_soon(1 if failure else 0)
            await client.finish()
            connection.cancel()
            await asyncio.gather(connection, return_exceptions=True)
    if failure:
        raise failure


def _exit_soon(status: int) -> None:
    """Force an exit soon, in case a thread is stuck on the database. Nothing shown is unsaved."""
    watchdog = threading.Timer(EXIT_WITHIN, os._exit, (status,))
    watchdog.daemon = True
    watchdog.start()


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
