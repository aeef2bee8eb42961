"""No picture is needed, so a message whose upload is refused goes without it."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

from bot.discord_app.messages.requests import Fault, Undelivered
from bot.screens.screen import Screen

T = TypeVar("T")
ScreenT = TypeVar("ScreenT", bound=Screen)


def may_be_refused_upload(failure: Undelivered, screen: Screen) -> bool:
    """Without Attach Files, Discord answers just as it does without Send Messages."""
    return screen.picture is not None and failure.fault in (Fault.REJECTED, Fault.CHANNEL_LOST)


async def or_without_picture(write: Callable[[ScreenT], Awaitable[T]], screen: ScreenT) -> T:
    try:
        return await write(screen)
    except Undelivered as failure:
        if not may_be_refused_upload(failure, screen):
            raise
    return await write(screen._replace(picture=None))
