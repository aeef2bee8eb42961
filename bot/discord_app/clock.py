"""Discord's time. Words are judged by when Discord received them, whatever the host says."""

import time
from collections.abc import Callable
from contextlib import suppress
from email.utils import parsedate_to_datetime

import discord

JUMP = 2.0
"""Seconds by which the host's clock must move, or differ from a Date header, for that to count."""


class DiscordClock:
    """The host's clock, and its offset from the times that Discord's ids carry."""

    def __init__(self) -> None:
        self.on_jump: Callable[[], None] = lambda: None
        """This should make a request, so that a Date header is heard."""
        self._offset = 0.0
        self._has_event = self._has_date = self._has_jumped = False
        self._booted_at = _host_time() - time.monotonic()

    def now(self) -> float:
        return _host_time() + self._offset

    def look_for_jump(self) -> None:
        """If the host has slept or had its clock set, stop trusting the times heard so far."""
        booted_at, was = _host_time() - time.monotonic(), self._booted_at
        self._booted_at = booted_at
        if abs(booted_at - was) > JUMP:
            self._has_event = self._has_date = False
            self._has_jumped = True
            self.on_jump()

    def heard_event(self, event_id: int) -> None:
        """Set the clock by an event. Events arrive late but never early, so trust the quickest."""
        self.look_for_jump()
        lead = _time_of(event_id) - self.now()
        is_stale = lead < -JUMP and self._has_date and self._has_jumped
        if lead > 0 or not (self._has_event or is_stale):
            self._offset += lead
            self._has_event = True

    def heard_receipt(self, message_id: int, asked_at: float) -> None:
        """Set the clock back if it says that a message was made before it was asked for."""
        self._offset += min(0.0, _time_of(message_id) - asked_at)

    def heard_date(self, header: str) -> None:
        """Check the clock by a Date header. It is good to a second; an event may be hours late."""
        self.look_for_jump()
        # After a jump, both the event and the Date that were heard may be from before it.
        if self._has_date and self._has_event and not self._has_jumped:
            return
        with suppress(ValueError):
            lead = parsedate_to_datetime(header).timestamp() + 0.5 - self.now()
            if lead > JUMP or (lead < -JUMP and not (self._has_date or self._has_event)):
                self._offset += lead
            self._has_date = True


def _host_time() -> float:
    return discord.utils.utcnow().timestamp()


def _time_of(snowflake: int) -> float:
    return ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000
