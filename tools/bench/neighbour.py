"""Games in other servers, while a huge one asks for its monthly board and then begins a season."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, time

from sqlalchemy import text

from bot.features.records.model import ALL_GAMES
from bot.features.records.months import day_of, month_after, month_of
from bot.screens.shared.refusals import TOO_BUSY
from bot.store import migrate
from bot.store.address import parse
from bot.store.connection import engine_for
from games.registry import GAMES
from tests.databases import empty_database
from tests.loopback import Channel, Discord, Interaction, Permission
from tools.bench.pace import spread
from tools.bench.venue import open_venue

AT_ONCE = 15
PAUSE = 0.2
SECONDS = 8.0
REFUSALS = ("database", TOO_BUSY)
_PEOPLE = (
    "WITH RECURSIVE people(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM people WHERE id < :n)"
)


async def run(
    *, players: int = 10_000, ratings: int = 700_000, database: str = "sqlite", other: str = ""
) -> None:
    """`--database postgresql` uses TEST_POSTGRES_URL. `--other` is a checkout to compare with."""
    for checkout in (Path(other), None) if other else (None,):
        print(checkout or "This checkout")
        with TemporaryDirectory() as folder, empty_database(database, Path(folder)) as empty:
            async with open_venue(checkout=checkout, database_url=empty.url) as venue:
                (huge,) = venue.channels(1)
                _fill(empty.url, huge.guild.id, players, ratings)
                began = monotonic()
                await venue.bot.start()
                try:
                    await venue.discord.until(lambda: venue.discord.commands, within=600)
                    print(f"  Start, with any upgrade: {monotonic() - began:.1f} s")
                    await venue.bot.ready()
                    await _measure(venue.discord, huge)
                finally:
                    await venue.bot.kill()


def _fill(url: str, guild_id: int, players: int, ratings: int) -> None:
    """In a schema that every checkout opens. Everyone plays on every day of this month."""
    month, games = month_of(day_of(time())), (*GAMES, ALL_GAMES)
    attempts = f"""{_PEOPLE}
        INSERT INTO daily_attempts (user_id, day, guild_id, table_id, score, name)
        SELECT id, :day, :guild, id, (id * 7 + id / 60 * :day % 53) % 60, 'Somebody' FROM people"""
    standings = f"""{_PEOPLE}
        INSERT INTO standings (user_id, guild_id, game, name, rating, record)
        SELECT id, :guild, :game, 'Somebody', 700 + id * 37 % 600, '{{}}' FROM people"""
    with engine_for(parse(url)).begin() as connection:
        migrate.run_up_to("0006", connection)
        for day in range(month, month_after(month)):
            connection.execute(text(attempts), {"n": players, "guild": guild_id, "day": day})
        for game in games:
            values = {"n": ratings // len(games), "guild": guild_id, "game": game}
            connection.execute(text(standings), values)


async def _measure(discord: Discord, huge: Channel) -> None:
    async def board() -> float | None:
        return await _timed(discord.user("Fan").slash(huge, "leaderboard", game="daily"), "#1 ")

    async def season() -> float | None:
        manager = discord.user("Meg", permissions=Permission.MANAGE_GUILD)
        (question,) = (await manager.slash(huge, "manage season")).replies
        began = monotonic()
        confirmed = await manager.click(question, "Yes, start a new season")
        await discord.until(lambda: "has begun" in question.content or confirmed.replies, 120)
        return monotonic() - began if "has begun" in question.content else None

    await _deal(discord)
    for label, requests in (
        ("At rest", []),
        ("The monthly board", [board]),
        (f"{AT_ONCE} at once", [board] * AT_ONCE),
        ("A new season", [season]),
    ):
        asking = asyncio.create_task(_keep_asking(requests))
        games = []
        while not asking.done():
            games.append(asyncio.create_task(_deal(discord)))
            await asyncio.sleep(PAUSE)
        print(f"  {label}: {_summary(await asking)}" if requests else f"  {label}")
        print(f"    games elsewhere: {_summary(await asyncio.gather(*games))}")
        await asyncio.sleep(SECONDS)  # for what was given up on to end


async def _keep_asking(requests: list[Callable[[], Awaitable[float | None]]]) -> list[float | None]:
    times, ends_at = [], monotonic() + SECONDS
    while monotonic() < ends_at:
        times += await asyncio.gather(*(request() for request in requests))
        await asyncio.sleep(PAUSE)
    return times


async def _deal(discord: Discord) -> float | None:
    """In a server whose settings have to be read first, so it takes a read and a write."""
    return await _timed(discord.user("Ann").slash(discord.guild().channel(), "tictactoe"), "```")


async def _timed(interaction: Interaction, wanted: str) -> float | None:
    """To the answer itself, and not a deferral. None if that was a refusal."""
    began = monotonic()
    await interaction

    def has_said(*phrases: str) -> bool:
        shown = (*interaction.replies, *interaction.channel.messages)
        return any(phrase in each.content for each in shown for phrase in phrases)

    await interaction.channel.discord.until(lambda: has_said(wanted, *REFUSALS), within=120)
    return monotonic() - began if has_said(wanted) else None


def _summary(times: list[float | None]) -> str:
    served = [each for each in times if each is not None]
    return f"{spread(served) if served else 'none served'}; {len(times) - len(served)} refused"
