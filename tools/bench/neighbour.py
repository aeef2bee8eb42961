"""Games in one server, while a huge one asks for its monthly board and then begins a season."""

import asyncio
from collections.abc import Awaitable, Callable
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic, time

from sqlalchemy import text

from bot.store import migrate
from bot.store.address import parse
from bot.store.connection import engine_for
from bot.store.months import month_after, month_of
from bot.store.rows import ALL_GAMES
from bot.tables.daily import day_of
from games.registry import GAMES
from tests.databases import empty_database
from tests.loopback import Channel, Discord, Interaction, Permission
from tools.bench.pace import spread, until
from tools.bench.venue import open_venue

AT_ONCE = 15
ALONE = 5
BETWEEN_GAMES = 0.2
SETTLING = 3.0
_PEOPLE = (
    "WITH RECURSIVE people(id) AS (SELECT 1 UNION ALL SELECT id + 1 FROM people WHERE id < :n)"
)


async def run(
    *, players: int = 10_000, ratings: int = 700_000, database: str = "sqlite", other: str = ""
) -> None:
    """`--database postgresql` uses TEST_POSTGRES_URL. `--other` is a checkout to compare with."""
    for checkout in (*[Path(other)] * bool(other), None):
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

    async def one_by_one() -> list[float | None]:
        return [await board() for _ in range(ALONE)]

    async def at_once() -> list[float | None]:
        return await asyncio.gather(*(board() for _ in range(AT_ONCE)))

    async def season() -> list[float | None]:
        manager = discord.user("Meg", permissions=Permission.MANAGE_GUILD)
        (question,) = (await manager.slash(huge, "manage season")).replies
        began = monotonic()
        confirmed = await manager.click(question, "Yes, start a new season")
        await until(lambda: "has begun" in question.content or confirmed.replies)
        return [monotonic() - began if "has begun" in question.content else None]

    async def nothing() -> list[float | None]:
        await asyncio.sleep(SETTLING)
        return []

    await _play(discord.guild().channel())
    for label, trouble in (
        ("At rest", nothing),
        ("The monthly board", one_by_one),
        (f"{AT_ONCE} at once", at_once),
        ("A new season", season),
    ):
        took, games = await _beside_games(discord, trouble)
        print(f"  {label}: {_summary(took)}" if took else f"  {label}")
        print(f"    games elsewhere: {_summary(games)}")
        await asyncio.sleep(SETTLING)


async def _beside_games(
    discord: Discord, trouble: Callable[[], Awaitable[list[float | None]]]
) -> tuple[list[float | None], list[float | None]]:
    elsewhere, games = discord.guild(), []
    troubling = asyncio.ensure_future(trouble())
    while not troubling.done():
        games.append(asyncio.create_task(_play(elsewhere.channel())))
        await asyncio.sleep(BETWEEN_GAMES)
    return await troubling, await asyncio.gather(*games)


async def _play(channel: Channel) -> float | None:
    """Dealing a game takes both reads and a write."""
    return await _timed(channel.discord.user("Ann").slash(channel, "tictactoe"), "```")


async def _timed(interaction: Interaction, wanted: str) -> float | None:
    """To the answer itself, and not a deferral. None if that was a refusal."""
    began = monotonic()
    await interaction

    def answers() -> list[str]:
        shown = (*interaction.replies, *interaction.channel.messages)
        return [each.content for each in shown if each.content and not each.loading]

    await interaction.channel.discord.until(answers, within=120)
    return monotonic() - began if any(wanted in each for each in answers()) else None


def _summary(times: list[float | None]) -> str:
    served = [each for each in times if each is not None]
    return f"{spread(served) if served else 'none served'}; {len(times) - len(served)} refused"
