"""Deleting someone who has shared thousands of games, while other people play."""

import asyncio
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from time import monotonic, time

from msgspec.structs import replace

from bot.demo.stand_in.snowflakes import snowflake
from bot.features.installed import FEATURES
from bot.store.connection import open_database
from bot.store.rows import GuildSettings
from bot.tables import saving
from bot.tables.steps import lobby, play
from bot.tables.table import Moment, Person, Request
from games.registry import GAMES
from tests.databases import empty_database
from tests.loopback import Channel, Discord, User
from tests.loopback.process import BotProcess
from tools.bench.pace import spread, until
from tools.bench.venue import Venue, open_venue

NAME = "Zebedee Quarrington"
PAUSE = 0.1


async def run(*, games: int = 8_000, database: str = "sqlite") -> None:
    """`--database postgresql` uses TEST_POSTGRES_URL."""
    for way in (_by_button, _by_command):
        with TemporaryDirectory() as folder, empty_database(database, Path(folder)) as empty:
            async with open_venue(database_url=empty.url) as venue:
                (channel,) = venue.channels(1)
                leaver = venue.discord.user(NAME)
                _fill(empty.url, channel, leaver, games)
                async with venue.bot:
                    await until(lambda: venue.discord.commands)
                    began, deals = monotonic(), []
                    deleting = asyncio.create_task(way(venue, channel, leaver))
                    while not deleting.done():
                        deals.append(asyncio.create_task(_deal(venue.discord)))
                        await asyncio.sleep(PAUSE)
                    await deleting
                    print(f"{way.__doc__} {monotonic() - began:.1f} s")
                    print(f"  games elsewhere: {spread(await asyncio.gather(*deals))}")
                    await asyncio.sleep(3)
                    copies = await asyncio.to_thread(_copies_in, Path(folder))
                    print(f"  left: {empty.tables_with(NAME) or 'no rows'}, {copies} in files")


async def _by_button(venue: Venue, channel: Channel, leaver: User) -> None:
    """Delete my data:"""
    (screen,) = (await leaver.slash(channel, "stats")).replies
    for label in ("Privacy", "Delete my data", "Yes, delete everything"):
        await until(lambda label=label: label in screen.labels)
        await leaver.click(screen, label)
    await until(lambda: "Done" in screen.content, within=600)


async def _by_command(venue: Venue, channel: Channel, leaver: User) -> None:
    """gamenight forget:"""
    arguments = ("forget", "--user", leaver.id, "--yes")
    settings = {"DATABASE_URL": venue.database_url}
    command = BotProcess(venue.discord, venue.bot.folder, arguments, settings)
    if await (await command.start()).wait(within=600):
        raise SystemExit(command.output)


async def _deal(discord: Discord) -> float:
    """The time to the table itself, and not to a deferral."""
    began, channel = monotonic(), discord.guild().channel()
    await discord.user("Ann").slash(channel, "tictactoe")
    await until(lambda: channel.messages)
    return monotonic() - began


def _fill(url: str, channel: Channel, leaver: User, games: int) -> None:
    """Finished games of Chinese Poker, each with one of fifty friends."""
    at, host = Moment(time(), Random(0)), Person(leaver.id, NAME, username=NAME)
    with open_database(url).begin() as connection:
        for number in range(games):
            friend = Person(1 + number % 50, f"Friend {number % 50}")
            place = lobby.Place(snowflake(), channel.guild.id, channel.id, GuildSettings())
            table = lobby.open_table(
                GAMES["chinesepoker"], place, host, Request(invited=(friend.id,)), at
            )
            table = saving.save(connection, None, lobby.join(table, friend, at), FEATURES)
            over = play.resign(play.resign(table, host.id, at), friend.id, at)
            saving.save(connection, table, replace(over, version=1), FEATURES)


def _copies_in(folder: Path) -> int:
    return sum(each.read_bytes().count(NAME.encode()) for each in folder.iterdir())
