"""A running process keeps its place in the database, and hears there of deletions."""

import asyncio
from contextlib import suppress
from typing import NoReturn

from bot.discord_app.app import App
from bot.discord_app.forgetting import Forgetting
from bot.errors import UserError
from bot.store import processes
from bot.store.processes import Process
from bot.store.rows import StoreUnavailable


async def keep(app: App, own: Process, *, must_beat: bool) -> NoReturn:
    """Keep this process's row alive. Raise UserError if another process has taken its place.

    That can happen after a long break in the network.
    """
    heard = 0
    while True:
        with suppress(StoreUnavailable):
            if must_beat:
                await app.store.write(processes.beat, own)
            deletions = await app.store.read(processes.deletions, own)
            if deletions is None and (other := await app.store.write(processes.enter, own)):
                raise UserError(
                    f"This process was out of touch for so long that {other} has taken its place."
                )
            if deletions != heard:
                heard = deletions or 0
                app.part(Forgetting).hear_of_deletion()
        await asyncio.sleep(processes.BEAT_EVERY)
