"""One bot, its loopback Discord, and what the bot's processes use."""

import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil

from tests.loopback import Channel, Discord

CHANNELS_PER_SERVER = 20


class Venue:
    def __init__(
        self,
        discord: Discord,
        folder: Path,
        script: Path | None,
        checkout: Path | None,
        database_url: str | None,
        environment: dict[str, object],
    ) -> None:
        self.discord = discord
        self.database_url = database_url or f"sqlite:///{folder / 'bench.db'}"
        if checkout:
            environment = {**environment, "PYTHONPATH": checkout}
        self.bot = discord.bot(folder, script=script, DATABASE_URL=self.database_url, **environment)

    def channels(self, count: int) -> list[Channel]:
        guilds = [self.discord.guild() for _ in range(0, count, CHANNELS_PER_SERVER)]
        return [guilds[at // CHANNELS_PER_SERVER].channel() for at in range(count)]

    def processes(self) -> list[psutil.Process]:
        main = psutil.Process(self.bot.pid)
        return [main, *main.children(recursive=True)]

    def cpu_seconds(self) -> float:
        """User and system time of every thread and process, those that have ended included."""
        return sum(sum(process.cpu_times()[:4]) for process in self.processes())

    def megabytes(self) -> float:
        """Resident memory. A page that two processes share counts twice."""
        return sum(process.memory_info().rss for process in self.processes()) / 1e6


@asynccontextmanager
async def open_venue(
    script: Path | None = None,
    *,
    checkout: Path | None = None,
    history: bool = False,
    database_url: str | None = None,
    **environment: object,
) -> AsyncIterator[Venue]:
    """Game Night, or a rival's script, not yet started. Whatever it complains of is passed on."""
    if checkout and not (checkout / "bot").is_dir():
        raise SystemExit(f"{checkout} is not a checkout of Game Night.")
    with TemporaryDirectory() as folder:
        # discord-games adds a reaction to each game, and waiting to do so would count against it.
        limited = script is None
        async with Discord(history=history, rate_limits=limited, check_spec=False) as discord:
            venue = Venue(discord, Path(folder), script, checkout, database_url, environment)
            try:
                yield venue
            finally:
                logged = [line for line in venue.bot.stderr.splitlines() if "INFO" not in line]
                for line in (*logged[:30], *discord.violations[:10]):
                    print(line, file=sys.stderr)
