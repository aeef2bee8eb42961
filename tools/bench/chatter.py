"""One round of Boggle in which many people score and chat: what the bot adds to the channel."""

from tests.loopback import SLOW
from tools.bench.rooms import Room
from tools.bench.venue import open_venue

EACH_SPEAKS_EVERY = 10


async def run(*, people: int = 40, seconds: int = 60) -> None:
    async with open_venue() as venue:
        discord, room = venue.discord, Room(*venue.channels(1), people, seconds)
        async with venue.bot:
            discord.network.round_trip = SLOW
            await room.play_round(Room.score_or_chat, EACH_SPEAKS_EVERY / people)
            await discord.quiet(3)
    print(f"The bot left {len(room.left_by_the_bot)} of {len(room.channel.messages)} messages.")
    print(f"The grid moved {len(room.grids) - 1} times.")
    print(f"It stood still for at most {room.longest_freeze:.1f} s after a word scored.")
    print(f"The result came after {room.result_lateness:.1f} s.")
    print(f"429s: {discord.counts['rate limited']}")
