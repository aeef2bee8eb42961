"""Resident memory of all processes together: at rest, and for each open table."""

import asyncio
from functools import partial
from pathlib import Path

from bot.workers import REST_AFTER
from tools.bench.contenders import BARE, GAME_NIGHT, LIBRARY, Contender
from tools.bench.pace import flat_out
from tools.bench.parties import Party
from tools.bench.venue import Venue, open_venue

POKER = Contender("Game Night, Chinese Poker", None, partial(Party, game="chinesepoker"))
GAMES_BEFORE_REST = 20
AT_ONCE = 20


async def run(*, tables: int = 10_000) -> None:
    print("At rest")
    await _game_night_at_rest()
    for rival in (BARE, LIBRARY):
        async with open_venue(rival.script) as venue:
            venue.channels(1)
            async with venue.bot:
                _report(venue, rival.name)
    print(f"Per open table, over {tables:,}")
    for contender in (LIBRARY, GAME_NIGHT, POKER):
        print(f"  {contender.name}: {await _kilobytes_per_table(contender, tables):.1f} KB")


async def _game_night_at_rest() -> None:
    async with open_venue() as venue:
        (channel,) = venue.channels(1)
        for start in ("first start, which migrates", "later start"):
            async with venue.bot:
                _report(venue, start)
                for _ in range(GAMES_BEFORE_REST):
                    await Party(channel, "chinesepoker", level="hard").play()
                _report(venue, "  with the thinking worker alive")
                await asyncio.sleep(REST_AFTER + 2)
                _report(venue, "  once it has retired")
        await asyncio.to_thread(Path(venue.bot.folder, ".env").write_text, "LOG_LEVEL=INFO\n")
        async with venue.bot:
            _report(venue, "later start, with a .env")


def _report(venue: Venue, label: str) -> None:
    each = " + ".join(f"{process.memory_info().rss / 1e6:.1f}" for process in venue.processes())
    print(f"  {label}: {venue.megabytes():.1f} MB ({each})")


async def _kilobytes_per_table(contender: Contender, tables: int) -> float:
    async with open_venue(contender.script) as venue:
        parties = [contender.party(channel) for channel in venue.channels(AT_ONCE + tables)]
        async with venue.bot:
            await _open_and_move(parties[:AT_ONCE])  # to warm up
            before = venue.megabytes()
            await _open_and_move(parties[AT_ONCE:])
            return (venue.megabytes() - before) * 1000 / tables


async def _open_and_move(parties: list[Party]) -> None:
    await flat_out((party.start for party in parties), AT_ONCE)
    await asyncio.sleep(1)  # discord-games listens to its buttons only some time after it answers
    await flat_out((party.move for party in parties), AT_ONCE)
