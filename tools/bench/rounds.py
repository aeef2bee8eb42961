"""Many rounds of Boggle on one bot token: 429s, and how late grids and results are."""

import asyncio

from tests.loopback import SLOW
from tools.bench.pace import spread
from tools.bench.rooms import Room
from tools.bench.search import Search
from tools.bench.venue import open_venue

REPLY_EVERY = 5
MOST_429S = 10
LATEST = 15


async def run(*, rounds: int = 300, seconds: int = 120, tries: int = 1) -> None:
    """The rounds are begun over as long as one lasts. Further tries look for the most that hold."""
    search = Search(rounds, step=2)
    for _ in range(tries):
        search.record(await _holds(search.size, seconds))
    print(f"The most rounds that held: {search.most_held}")


async def _holds(rounds: int, seconds: int) -> bool:
    async with open_venue() as venue:
        discord = venue.discord
        rooms = [Room(channel, 3, seconds) for channel in venue.channels(rounds)]
        async with venue.bot, asyncio.TaskGroup() as playing:
            discord.network.round_trip = SLOW
            for room in rooms:
                playing.create_task(room.play_round(Room.score, REPLY_EVERY))
                await asyncio.sleep(seconds / rounds)
    grids, results = (
        [each.grid_lateness for each in rooms],
        [each.result_lateness for each in rooms],
    )
    late = sum(each > LATEST for each in (*grids, *results))
    replies = [reply for room in rooms for reply in room.replies]
    refused = discord.counts["rate limited"]
    print(f"{rounds} rounds: {refused:,} 429s in {discord.counts['bot']:,} bot-token requests")
    print(f"  Grids: {spread(grids)}\n  Results: {spread(results)}")
    print(f"  Later than {LATEST} s: {late}")
    reacted = sum(bool(each.reactions) for each in replies)
    print(f"  Replies with a reaction: {reacted:,} of {len(replies):,}", flush=True)
    return refused <= MOST_429S and not late
