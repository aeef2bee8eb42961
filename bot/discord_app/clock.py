"""Discord's time. Words are judged by when Discord received them, whatever the host says."""

import time
from contextlib import suppress
from email.utils import parsedate_to_datetime

import discord

JUMP = 2.0
"""Seconds by which the host's clock must move, or differ from a Date header, for that to count."""


class DiscordClock:
    """The host's clock, and its offset from the times that Discord's ids carry."""

    def __init__(self) -> None:
        self._offset = 0.0
        self._is_set = False
        self._booted_at = _host_time() - time.monotonic()

    def now(self) -> float:
        return _host_time() + self._offset

    @property
    def is_set(self) -> bool:
        """False until the first event, and again once the host has slept or had its clock set."""
        booted_at = _host_time() - time.monotonic()
        if abs(booted_at - self._booted_at) > JUMP:
            self._is_set = False
        self._booted_at = booted_at
        return self._is_set

    def heard_event(self, event_id: int) -> None:
        """An event can arrive late but never early, so the quickest one tells the time."""
        lead = _time_of(event_id) - self.now()
        if not self.is_set or lead > 0:
            self._offset += lead
            self._is_set = True

    def heard_receipt(self, message_id: int, asked_at: float) -> None:
        """A message cannot have been made before it was asked for."""
        self._offset += min(0.0, _time_of(message_id) - asked_at)

    def heard_date(self, header: str) -> None:
        """It is only good to the second, so it serves until there is an event."""
        if not self.is_set:
            with suppress(ValueError):
                lead = parsedate_to_datetime(header).timestamp() + 0.5 - self.now()
                self._offset += lead if abs(lead) > JUMP else 0.0


def _host_time() -> float:
    return discord.utils.utcnow().timestamp()


def _time_of(snowflake: int) -> float:
    return ((snowflake >> 22) + discord.utils.DISCORD_EPOCH) / 1000
