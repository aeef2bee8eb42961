"""The highest rate of play with a p99 under 100 ms, for this checkout and for another."""

from contextlib import AsyncExitStack
from pathlib import Path
from time import monotonic

from tools.bench.crowd import MIX, WITH_NIGHTS, Crowd
from tools.bench.search import Search
from tools.bench.venue import open_venue

MIXES = {"tables": MIX, "nights": WITH_NIGHTS}


async def run(
    *,
    other: str = "",
    mix: str = "tables",
    tables: int = 10_000,
    rate: int = 120,
    seconds: int = 20,
    minutes: int = 11,
) -> None:
    end = monotonic() + 60 * minutes
    checkouts = {"This checkout": None} | ({other: Path.cwd() / other} if other else {})
    searches = {name: Search(rate, step=1.3) for name in checkouts}
    crowds = {}
    async with AsyncExitStack() as stack:
        for name, checkout in checkouts.items():
            venue = await stack.enter_async_context(open_venue(checkout=checkout))
            crowds[name] = Crowd(venue, tables, MIXES[mix])
            await stack.enter_async_context(venue.bot)
            await crowds[name].open_tables()
        # The bots take turns, so that a change in the machine's speed touches them alike.
        turns_take = 0.0
        while (began := monotonic()) + turns_take < end:
            for name, search in searches.items():
                trial = await crowds[name].play(search.size, seconds)
                search.record(trial.held)
                print(f"{name}, {trial}: {'held' if trial.held else 'too much'}", flush=True)
            turns_take = monotonic() - began
    for name, search in searches.items():
        print(f"{name}: {search.most_held} a second")
