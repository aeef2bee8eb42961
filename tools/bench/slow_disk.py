"""Many players at once, on a disk that is slow to sync. It needs Linux and a C compiler."""

import asyncio
import subprocess
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from time import monotonic

from tools.bench.pace import spread
from tools.bench.parties import Party, TurnedAway
from tools.bench.venue import open_venue

IN_TIME = 3.0
PAUSE = 0.25
"""Before each move. With none, a player would pass the limit on commands."""
# Loaded into the bot before the C library, so that SQLite's own syncs are the ones that wait.
_SLOW_SYNC = """
#include <sys/syscall.h>
#include <unistd.h>
int fsync(int file) { usleep(DELAY); return syscall(SYS_fsync, file); }
int fdatasync(int file) { usleep(DELAY); return syscall(SYS_fdatasync, file); }
"""


async def run(
    *, players: int = 30, seconds: int = 20, milliseconds: tuple[int, ...] = (0, 20)
) -> None:
    for delay in milliseconds:
        with TemporaryDirectory() as folder:
            async with open_venue(LD_PRELOAD=_compiled(Path(folder), delay)) as venue:
                parties = [Party(channel, "tictactoe") for channel in venue.channels(players)]
                async with venue.bot:
                    ends_at = monotonic() + seconds
                    await asyncio.gather(*(_play(party, ends_at) for party in parties))
                answers = venue.discord.latencies
                late = sum(each > IN_TIME for each in answers) + len(venue.discord.unanswered)
                print(f"{delay} ms more a sync: {spread(answers)}; {late} late")


def _compiled(folder: Path, milliseconds: int) -> Path:
    library = folder / "slow_sync.so"
    command = ["cc", "-shared", "-fPIC", f"-DDELAY={1000 * milliseconds}", "-xc", "-", "-o"]
    subprocess.run([*command, library], input=_SLOW_SYNC, text=True, check=True)
    return library


async def _play(party: Party, ends_at: float) -> None:
    while monotonic() < ends_at:
        with suppress(TurnedAway):
            await party.play(PAUSE)
