"""What bookings need of Discord."""

from typing import Protocol

from bot.nights.bookings.booking import Booking, Notice, Venue


class TryLater(Exception):
    """Discord has failed in a way that may pass, and may have done what was asked."""


class Servers(Protocol):
    """Any request may raise TryLater."""

    async def venue(self, booking: Booking) -> Venue | None:
        """None during an outage of that server."""

    async def is_thread_private(self, booking: Booking) -> bool | None:
        """None if Discord will not say."""

    async def interested(self, booking: Booking) -> list[int]: ...

    async def may_mention(self, booking: Booking, user_ids: list[int]) -> list[int]: ...

    async def post(
        self, booking: Booking, notice: Notice, user_ids: tuple[int, ...], *, is_retry: bool
    ) -> None: ...

    async def add_event(self, booking: Booking, *, is_retry: bool) -> int | None:
        """Its id, or None if Discord refuses."""

    async def remove_event(self, booking: Booking) -> None: ...
