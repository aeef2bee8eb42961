"""Memory over many hours of games and nights. The time between them is skipped."""

import asyncio
import gc
import random
import signal
from collections import Counter
from collections.abc import Iterator
from itertools import cycle, islice
from pathlib import Path

from tests.faults.room import is_a_move, newest_screen
from tests.loopback import Channel
from tools.bench.pace import until
from tools.bench.parties import BoggleParty, Party
from tools.bench.venue import Venue, open_venue

HURRIED = Path(__file__).with_name("hurried.py")
SPELLS_IN_AN_HOUR = 6
CHANNELS = 2400
"""More than the bot keeps track of. They take turns."""


async def run(*, hours: int = 24) -> None:
    done: Counter[str] = Counter()
    async with open_venue(HURRIED) as venue:
        channels = cycle(venue.channels(CHANNELS))
        await venue.bot.start()
        venue.discord.leniency = lambda: 20  # no answer is timed here
        await venue.bot.ready()
        await until(lambda: venue.discord.commands)
        for hour in range(1, hours + 1):
            for _ in range(SPELLS_IN_AN_HOUR):
                done += await _spell(channels)
                await venue.discord.quiet(0.3)
                venue.discord.clock.skip(3600 / SPELLS_IN_AN_HOUR)
                await asyncio.sleep(3)  # the bot takes the skip for a pause, and catches up
            counts = ", ".join(f"{count:,} {name}" for name, count in done.items())
            print(f"Hour {hour}: {counts}; {await _memory(venue)}", flush=True)
            gc.collect()


async def _spell(channels: Iterator[Channel]) -> Counter[str]:
    """Everyone is new, so whatever is kept for a person has to grow."""
    games = [*["tictactoe"] * 20, *["blackjack"] * 8, "chinesepoker"]
    parties = [Party(next(channels), game, level="normal") for game in games]
    nights = [_night(channel) for channel in islice(channels, 6)]
    abandoned = [Party(channel, "blackjack").start() for channel in islice(channels, 2)]
    plays = [*(party.play() for party in parties), _round(next(channels)), *abandoned]
    await asyncio.gather(*plays, *nights)
    return Counter(games=len(plays), nights=len(nights))


async def _round(channel: Channel) -> None:
    """It ends in the skipped time."""
    party = BoggleParty(channel, 2)
    await party.start(within=120)
    party.reply_with_word()
    await party.move()


async def _night(channel: Channel) -> None:
    host, guest = people = [channel.discord.user(name) for name in ("Host", "Guest")]
    await host.slash(channel, "gamenight", game="tictactoe", rounds=1)
    await until(lambda: newest_screen(channel, host))
    board = newest_screen(channel, None)
    await guest.click(board, "Join")
    await host.click(board, "Start")

    def choices():
        screens = filter(None, (newest_screen(channel, person) for person in people))
        offered = ((own, button) for own in screens for button in own.buttons)
        return [
            (own, button) for own, button in offered if is_a_move(button) and not button.disabled
        ]

    while "Play again" not in board.labels:
        await until(lambda: choices() or "Play again" in board.labels)
        if choices():
            own, button = random.choice(choices())
            await own.owner.click(own, button)
            await asyncio.sleep(0.1)


async def _memory(venue: Venue) -> str:
    bot, process = venue.bot, venue.processes()[0]
    reports = bot.stdout.count("blocks")
    process.send_signal(signal.SIGUSR1)
    await until(lambda: bot.stdout.count("blocks") > reports and bot.stdout.endswith("\n"))
    blocks = int(bot.stdout.split()[-1])
    return f"{process.memory_info().rss / 1e6:.1f} MB, {blocks:,} blocks"
