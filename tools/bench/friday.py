"""The bookings of many servers, all for the same minute, while other people play."""

import asyncio
from collections.abc import Callable
from datetime import UTC, datetime

from bot.features.bookings.model import SIGN_UP_SECONDS
from bot.features.bookings.times.slot import WEEKDAYS
from bot.features.nights.steps.people import GATHERING_SECONDS
from tests.loopback import SLOW, Channel, Discord, Message, Permission
from tools.bench.midnight import time_a_grid
from tools.bench.pace import spread
from tools.bench.venue import Venue, open_venue

BETWEEN_GAMES = 1.0
BETWEEN_COMMANDS = 0.05
QUIET_SECONDS = 60
JOINING = 3 * 60
"""Seconds before the start at which people sign up."""


async def run(*, servers: int = 1000, attended: int = 100) -> None:
    """Two people come to each `attended` night, and nobody to the others."""
    async with open_venue() as venue:
        discord = venue.discord
        discord.leniency = lambda: 10  # a late answer is timed, and does not end the run
        clubs = [discord.guild().channel() for _ in range(servers)]
        games = _Games(venue)
        async with venue.bot:
            await discord.until(lambda: discord.commands, within=60)
            starts_at = (discord.clock.now() // 3600 + 3) * 3600
            await _book(discord, clubs, starts_at)
            discord.network.round_trip = SLOW

            quiet_until = discord.clock.now() + QUIET_SECONDS
            await games.time("Nothing due", lambda: discord.clock.now() >= quiet_until)

            await games.skip_to(starts_at - SIGN_UP_SECONDS)
            await games.time("Sign-ups open", lambda: all(map(_sign_up, clubs)))
            posts = [each for club in clubs for each in club.messages if "Join" in each.labels]
            pinged = sum(len(each.pinged) == len(each.pinged_roles) == 1 for each in posts)
            print(f"  {len(posts)} sign-ups, of which {pinged} pinged their role and their person")

            await games.skip_to(starts_at - JOINING)
            for club in clubs[:attended] * 2:
                discord.user("Guest").click(_sign_up(club), "Join")
                await asyncio.sleep(BETWEEN_COMMANDS)
            await games.skip_to(starts_at - GATHERING_SECONDS)
            await games.time(
                "People are called, and nights begin",
                lambda: all(map(_has_next_event, clubs[:attended])),
            )

            await games.skip_to(starts_at + SIGN_UP_SECONDS)
            await games.time("Empty ones close", lambda: all(map(_has_next_event, clubs)))
            print(f"Events made: {sum(len(club.guild.all_events) for club in clubs)}")
            print(f"429s: {discord.counts['rate limited']}")


async def _book(discord: Discord, clubs: list[Channel], starts_at: float) -> None:
    """Each has a role to ping, and somebody who is Interested in its event."""
    at = datetime.fromtimestamp(starts_at, UTC)
    when = {"day": WEEKDAYS[at.weekday()], "time": f"{at:%Hh%M}", "timezone": "UTC"}
    for club in clubs:
        manager = discord.user("Meg", permissions=Permission.MANAGE_EVENTS)
        manager.slash(club, "schedule", role=club.guild.role("Club", mentionable=True), **when)
        await asyncio.sleep(BETWEEN_COMMANDS)
    await discord.until(lambda: all(club.guild.all_events for club in reversed(clubs)), within=600)
    await discord.quiet(3)
    for club in clubs:
        club.guild.events[0].interested.add(discord.user("Fan"))


def _sign_up(club: Channel) -> Message | None:
    return next((each for each in club.messages if "Join" in each.labels), None)


def _has_next_event(club: Channel) -> bool:
    return len(club.guild.all_events) > 1


class _Games:
    """Every second a Boggle round begins, and someone moves in a new game of Tic Tac Toe."""

    def __init__(self, venue: Venue) -> None:
        self._discord, self._cpu_seconds = venue.discord, venue.cpu_seconds
        self._channels = iter(venue.channels(2000))

    async def skip_to(self, moment: float) -> None:
        await self._discord.quiet(2)
        self._discord.skip(moment - self._discord.clock.now())
        await self._discord.user("Passer-by").slash(next(self._channels), "help")

    async def time(self, phase: str, is_done: Callable[[], bool]) -> None:
        began, grids, moves = self._discord.clock.now(), [], []
        cpu_before = self._cpu_seconds()
        while not (grids and is_done()):
            grids.append(asyncio.create_task(time_a_grid(self._discord, next(self._channels))))
            moves.append(asyncio.create_task(self._time_a_move(next(self._channels))))
            await asyncio.sleep(BETWEEN_GAMES)
        took, cpu = self._discord.clock.now() - began, self._cpu_seconds() - cpu_before
        print(f"{phase}: {took:.0f} s, on {cpu / took:.2f} of a core")
        print(f"  Grids: {spread(await asyncio.gather(*grids))}")
        print(f"  Moves: {spread(await asyncio.gather(*moves))}")

    async def _time_a_move(self, channel: Channel) -> float:
        player = self._discord.user("Player")
        await player.slash(channel, "tictactoe")
        (table,) = await self._discord.until(lambda: channel.messages)
        return (
            await player.click(table, next(each for each in table.buttons if each.label.isdigit()))
        ).latency
