"""How a request to Discord fails, and how long it may take."""

import asyncio
from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from enum import Enum, auto
from typing import TypeVar

import aiohttp
import discord

from bot.screens.screen import Screen

T = TypeVar("T")
ScreenT = TypeVar("ScreenT", bound=Screen)

PATIENCE = 15.0
"""Seconds on the network after which a request counts as lost."""
TIDYING_PAUSES = (0.5, 2, 8, 30, 0)
UNKNOWN_CHANNEL, TWO_FACTOR_REQUIRED = 10003, 60003


class Fault(Enum):
    PASSING = auto()
    STALLED = auto()
    """The request was given up on, though it may yet take effect."""
    ANSWERED_ALREADY = auto()
    TOKEN_DEAD = auto()
    MESSAGE_LOST = auto()
    """The message is deleted, or can no longer be edited."""
    CHANNEL_LOST = auto()
    GONE = auto()
    """A member has left, or a role has been deleted."""
    REJECTED = auto()


_FAULTS = {
    30046: Fault.PASSING,  # an old message has been edited too often just now
    40060: Fault.ANSWERED_ALREADY,
    **dict.fromkeys((10015, 10062, 40094, 50027), Fault.TOKEN_DEAD),
    **dict.fromkeys((10008, 50083), Fault.MESSAGE_LOST),
    **dict.fromkeys((UNKNOWN_CHANNEL, 10004, 160005), Fault.CHANNEL_LOST),
    **dict.fromkeys((50001, 50007, 50013, 50278), Fault.CHANNEL_LOST),
    **dict.fromkeys((10007, 10011), Fault.GONE),
}


class Undelivered(Exception):
    """A failed request. Its text leaves out the request's address, which may hold a token."""

    def __init__(self, fault: Fault, cause: str, code: int = 0) -> None:
        super().__init__(f"{fault.name}: {cause}")
        self.fault = fault
        self.code = code
        """This is Discord's error code, or 0 if it gave none."""

    @property
    def may_pass(self) -> bool:
        return self.fault in (Fault.PASSING, Fault.STALLED)


_limit: ContextVar[tuple[asyncio.Timeout, float] | None] = ContextVar("limit", default=None)


@contextmanager
def unless_refused() -> Iterator[None]:
    """Give up on what Discord refuses. A failure that may pass is still raised."""
    try:
        yield
    except Undelivered as failure:
        if failure.may_pass:
            raise


async def delivered(request: Awaitable[T], patience: float = PATIENCE) -> T:
    """Await a request, raising Undelivered if it fails.

    Only time on the network counts against `patience`; see `tracing`.
    """
    try:
        async with asyncio.timeout(None) as timeout:
            outer = _limit.set((timeout, patience))
            try:
                return await request
            finally:
                _limit.reset(outer)
    except discord.HTTPException as error:
        passing = error.status == 429 or error.status >= 500
        fault = _FAULTS.get(error.code, Fault.PASSING if passing else Fault.REJECTED)
        raise Undelivered(fault, str(error), error.code) from None
    except TimeoutError:
        raise Undelivered(Fault.STALLED, "no answer") from None
    except (OSError, aiohttp.ClientError) as error:
        raise Undelivered(Fault.PASSING, type(error).__name__) from None


async def tidied(request: Callable[[], Awaitable[object]]) -> bool:
    """Clear away a misleading message, trying for a while. Return False if it is still there."""
    for pause in TIDYING_PAUSES:
        try:
            await request()
        except Undelivered as failure:
            if not failure.may_pass:
                return failure.fault is Fault.MESSAGE_LOST
            await asyncio.sleep(pause)
        else:
            return True
    return False


def tracing(on_date: Callable[[str], None]) -> aiohttp.TraceConfig:
    """Return the client's `http_trace`, which hears each response's Date and times each try.

    discord.py must never be cancelled between tries: if it is sleeping out a global rate limit,
    every later request with the bot token waits for good.
    """

    async def began(*_: object) -> None:
        if limit := _limit.get():
            timeout, patience = limit
            timeout.reschedule(asyncio.get_running_loop().time() + patience)

    async def ended(_: object, __: object, event: aiohttp.TraceRequestEndParams) -> None:
        if (limit := _limit.get()) and not limit[0].expired():
            limit[0].reschedule(None)
        if date := event.response.headers.get("Date"):
            on_date(date)

    config = aiohttp.TraceConfig()
    config.on_request_start.append(began)
    config.on_request_end.append(ended)
    return config


def may_be_refused_upload(failure: Undelivered, screen: Screen) -> bool:
    """Say whether the picture may be at fault: Discord refuses it just as it refuses a post."""
    return screen.picture is not None and failure.fault in (Fault.REJECTED, Fault.CHANNEL_LOST)


async def or_without_picture(write: Callable[[ScreenT], Awaitable[T]], screen: ScreenT) -> T:
    """Write a screen, and if its upload is refused, write it again without the picture."""
    try:
        return await write(screen)
    except Undelivered as failure:
        if not may_be_refused_upload(failure, screen):
            raise
    return await write(screen._replace(picture=None))
