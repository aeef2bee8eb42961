"""A file that is touched while the bot is well, for a container's health check or a monitor."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from pathlib import Path

from bot.errors import UserError

log = logging.getLogger(__name__)

EVERY = 5.0


def clear(file: Path) -> None:
    """Check that the file can be written, and remove any that an earlier run left."""
    try:
        file.touch()
        if file.stat().st_size:
            raise UserError(f"--heartbeat names {file}, which is not empty. Give another name.")
        file.unlink()
    except OSError as error:
        raise UserError(f"Cannot write the heartbeat file {file}: {error.strerror}.") from None


async def beat(file: Path, is_well: Callable[[], Awaitable[bool]]) -> None:
    """Touch the file while the bot is well. A hung bot leaves it, so a check must read its age."""
    while True:
        well = await is_well()
        try:
            await asyncio.to_thread(file.touch if well else lambda: file.unlink(missing_ok=True))
        except OSError as error:
            log.warning("Cannot write the heartbeat file %s: %s", file, error.strerror)
        await asyncio.sleep(EVERY)
