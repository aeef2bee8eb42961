"""A server with a standing night under simcord, and its manager."""

import re
from datetime import UTC, datetime

import discord

from bot.features.bookings.model import SIGN_UP_SECONDS
from bot.features.bookings.times.slot import WEEKDAYS
from tests.simulated import labels, said

HOUR = 3600
WEEK = 7 * 24 * HOUR


def times_in(text):
    return [int(each) for each in re.findall(r"<t:(\d+):F>", text)]


class Club:
    def __init__(self, server):
        self.server = server
        self.meg = server.member("Meg", manage_events=True)

    @property
    def now(self):
        return self.server.env.now().timestamp()

    @property
    def guild(self):
        """As the bot sees it."""
        return self.server.bot.get_guild(self.server.guild.id)

    async def type(self, person=None, **options):
        return await self.server.start(person or self.meg, "schedule", **options)

    async def book(self, person=None, *, hours_ahead=2, **options):
        """Keeps the start that the answer shows, if it shows one."""
        at = datetime.fromtimestamp(self.now + hours_ahead * HOUR, UTC)
        when = {"day": WEEKDAYS[at.weekday()], "time": f"{at:%Hh%M}", "timezone": "UTC"}
        result = await self.type(person, **when | options)
        self.starts_at = next(iter(times_in(said(result))), None)
        return result

    async def list(self, person=None):
        return (await self.type(person)).response.message

    async def press(self, person, label):
        """On the person's own list. Gives what that then says."""
        await self.server.press(person, await self.list(person), label)
        return self.server.private(person)[-1]

    async def tap(self, *taps, person=None):
        """Follow buttons from the list. A tuple is text for the form that its button opens."""
        person = person or self.meg
        shown = await self.list(person)
        for tap in taps:
            label, *typed = tap if isinstance(tap, tuple) else (tap,)
            result = await self.server.press(person, shown, label)
            for text in typed:
                await self.server.submit(person, result, text)
            shown = self.server.private(person)[-1]
        await self.server.wait(1)
        return shown

    @property
    def post(self):
        (only,) = (each for each in self.server.public() if "is booked" in each.content)
        return only

    async def go_to(self, moment):
        """The bot is down for most of the way, which is quicker than ticking through it."""
        if moment - self.now > 60:
            await self.server.restart(down_for=moment - self.now - 5)
        await self.server.wait(moment - self.now)

    async def open(self, weeks=0):
        await self.go_to(self.starts_at + weeks * WEEK - SIGN_UP_SECONDS + 1)
        return self.sign_ups[-1] if self.sign_ups else None

    @property
    def sign_ups(self):
        return [each for each in self.server.public() if "Start" in labels(each)]

    @property
    def events(self):
        listed = (discord.EventStatus.scheduled, discord.EventStatus.active)
        return [each for each in self.guild.scheduled_events if each.status in listed]

    @property
    def event_times(self):
        """Of those still to come."""
        times = (each.start_time.timestamp() for each in self.events)
        return sorted(each for each in times if each > self.now)

    def pinged_roles(self):
        bodies = (
            each.json or {} for each in self.server.env.http_requests if each.method == "POST"
        )
        allowed = (each.get("allowed_mentions", {}) for each in bodies if isinstance(each, dict))
        return [int(role) for each in allowed for role in each.get("roles", ())]
