"""The daily posts of many servers, all due at once, while Boggle rounds are being started."""

import asyncio
from collections.abc import Callable
from itertools import count
from time import monotonic

from bot.features.daily.queries import attempts as daily
from bot.features.daily.queries import posts as daily_posts
from bot.features.records.months import day_of, post_time
from bot.store import guilds
from bot.store.connection import open_database
from tests.loopback import SLOW, Channel, Discord
from tools.bench.pace import spread
from tools.bench.venue import open_venue

PLAYERS = 5
BETWEEN_ROUNDS = 1.0
ROUND_SECONDS = 30
LEAD_IN = 100
"""Seconds of rounds before the posts. Those begun before the first has ended are not timed."""


async def run(*, servers: int = 2000) -> None:
    async with open_venue() as venue:
        discord = venue.discord
        channels = [discord.guild().channel() for _ in range(servers)]
        spare = iter(venue.channels(1000))
        today = day_of(discord.clock.now())
        due = post_time(today + 1)
        _store_a_day(venue.database_url, channels, today, due)

        async def rounds_until(is_done: Callable[[], bool]) -> list[asyncio.Task[float]]:
            rounds = []
            while not is_done():
                rounds.append(asyncio.create_task(time_a_grid(discord, next(spare))))
                await asyncio.sleep(BETWEEN_ROUNDS)
            return rounds

        async with venue.bot:
            await discord.until(lambda: discord.commands, within=60)
            discord.network.round_trip = SLOW
            discord.skip(due - LEAD_IN - discord.clock.now())
            before = await rounds_until(lambda: discord.clock.now() >= due)
            meanwhile = await rounds_until(lambda: all(each.messages for each in channels))
            took = discord.clock.now() - due
            print(f"Grids before: {spread((await asyncio.gather(*before))[ROUND_SECONDS:])}")
            print(f"Grids meanwhile: {spread(await asyncio.gather(*meanwhile))}")
            posts = sum(len(channel.messages) for channel in channels)
            print(f"{posts} posts in {servers} servers took {took:.0f} s")
            print(f"429s: {discord.counts['rate limited']}")


def _store_a_day(database_url: str, channels: list[Channel], today: int, due: float) -> None:
    user_ids = count(1)
    with open_database(database_url).begin() as connection:
        for channel in channels:
            guild_id = channel.guild.id
            guilds.change(connection, guild_id, {"daily_channel": channel.id})
            daily_posts.turn_on(connection, guild_id, today, due)
            for score in range(PLAYERS):
                user_id = next(user_ids)
                daily.begin(connection, user_id, today, guild_id, user_id, "Somebody")
                daily.finish(connection, user_id, today, score, "tinsel")


async def time_a_grid(discord: Discord, channel: Channel) -> float:
    """From the command to the grid, which like a daily post needs the bot token."""
    began = monotonic()
    await discord.user("Host").slash(channel, "boggle", seconds=ROUND_SECONDS)
    await discord.until(lambda: channel.messages, within=60)
    return monotonic() - began
