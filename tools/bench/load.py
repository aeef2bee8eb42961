"""Time to first response, and memory, over minutes of play at one rate among many open tables."""

from tools.bench.crowd import Crowd
from tools.bench.venue import open_venue


async def run(*, tables: int = 10_000, rate: int = 100, minutes: int = 5) -> None:
    async with open_venue() as venue:
        crowd = Crowd(venue, tables)
        async with venue.bot:
            await crowd.open_tables()
            for _ in range(minutes):
                print(await crowd.play(rate, 50), flush=True)
        print("Requests:", dict(venue.discord.counts))
