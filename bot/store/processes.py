"""The processes that run on a database, so that no two serve the same shard.

Each has a row, and holds a lock on an empty file, which the system releases when it dies. Where
that file cannot be seen, as from another machine, a rising count in the row shows that it is alive.
Nothing here needs two clocks to agree, or a session that outlasts a transaction.
"""

import os
import secrets
import socket
import sqlite3
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager, suppress
from glob import escape
from math import gcd
from pathlib import Path
from typing import NamedTuple

from platformdirs import user_data_path
from sqlalchemy import URL, Connection, Double, Engine, func, inspect, literal_column, select
from sqlalchemy.exc import DBAPIError

from bot import progress
from bot.errors import UserError
from bot.store import files, migrate
from bot.store.address import file_at, location
from bot.store.diagnosis import explained
from bot.store.rows import Shards
from bot.store.schema import processes

BEAT_EVERY = 2.0
LAPSES_AFTER = 20.0
"""Seconds without a beat after which a process on another machine counts as dead."""
BETWEEN_IDENTIFIES = 5.5
"""Discord allows one identify in five seconds, and the network may bring two closer together."""

_ALL_SHARDS = Shards(1, (0,))
_DATABASE_TIME = {
    "sqlite": "(julianday('now') - 2440587.5) * 86400",
    "postgresql": "CAST(extract(epoch FROM clock_timestamp()) AS float8)",
}
_row = processes.c


class Process(NamedTuple):
    id: str
    host: str
    pid: int
    shard_count: int
    shard_ids: str
    beats: int = 0

    @property
    def shards(self) -> Shards:
        return Shards(self.shard_count, tuple(map(int, self.shard_ids.split(","))))

    def shares_servers_with(self, other: "Process") -> bool:
        """Say whether any server falls to both processes, even if their shard counts differ."""
        common = gcd(self.shard_count, other.shard_count)
        ours = {shard % common for shard in self.shards.ids}
        return any(shard % common in ours for shard in other.shards.ids)

    def __str__(self) -> str:
        shards = (
            f", with shards {self.shard_ids} of {self.shard_count}" if self.shard_count > 1 else ""
        )
        return f"process {self.pid} on {self.host}{shards}"


@contextmanager
def running(engine: Engine, shards: Shards | None) -> Iterator[Process]:
    """Claim these shards for this process. Raise UserError, naming any other that has them."""
    total, ids = shards or _ALL_SHARDS
    own = Process(
        secrets.token_hex(6), socket.gethostname(), os.getpid(), total, ",".join(map(str, ids))
    )
    try:
        # The lock is let go before its file is removed, which Windows would otherwise refuse.
        with closing(_hold_lock(engine.url, own)):
            _claim(engine, own)
            yield own
    finally:
        with suppress(DBAPIError):  # the file stays, to tell the next start that we are gone
            _remove(engine, own)


def _claim(engine: Engine, own: Process) -> None:
    with explained(engine.url):
        while True:
            if other := find_alive(engine, own.shares_servers_with):
                raise UserError(
                    f"Game Night is already running on {location(engine.url)}, as {other}.\n"
                    "Two copies would answer every click twice. Stop that one first, or give each "
                    "its own SHARD_IDS."
                )
            with engine.begin() as connection, progress.reported("Waiting"):
                progress.begin("another program is writing to the database")
                migrate.lock(connection)
                if enter(connection, own) is None:  # otherwise another process got in first
                    return


def enter(connection: Connection, own: Process) -> Process | None:
    """Add our row, unless another process has one of our shards. If so, return that process."""
    other = next(filter(own.shares_servers_with, _listed(connection)), None)
    if other is None:
        connection.execute(processes.insert(), own._asdict())
    return None if other == own else other  # a retried commit may find our own row


def beat(connection: Connection, own: Process) -> None:
    connection.execute(processes.update().where(_row.id == own.id).values(beats=_row.beats + 1))


def deletions(connection: Connection, own: Process) -> int | None:
    """Count the deletions since this process started. Return None if its row has been removed."""
    count: int | None = connection.scalar(select(_row.deletions).where(_row.id == own.id))
    return count


def tell_of_deletion(connection: Connection) -> None:
    """Tell every process of a deletion, so that each drops what it has cached."""
    connection.execute(processes.update().values(deletions=_row.deletions + 1))


def take_turn_to_identify(connection: Connection, own: Process) -> float:
    """Reserve the next turn to identify with Discord, and return the seconds until it comes."""
    # A write comes first, so that on either database no other process reads until this commits.
    count = connection.execute(processes.update().values(identify_at=_row.identify_at)).rowcount
    clock = literal_column(_DATABASE_TIME[connection.dialect.name], Double)
    now, last = connection.execute(select(clock, func.max(_row.identify_at))).one()
    longest = count * BETWEEN_IDENTIFIES  # in case the clock has been set back
    wait: float = min(max(0.0, (last or 0) + BETWEEN_IDENTIFIES - now), longest)
    connection.execute(processes.update().where(_row.id == own.id).values(identify_at=now + wait))
    return wait


def find_alive(engine: Engine, matters: Callable[[Process], bool]) -> Process | None:
    """Return a live process for which `matters` is true. Remove the rows of dead ones it meets."""
    with engine.connect() as connection:
        listed = list(filter(matters, _listed(connection)))
    far = []
    for other in listed:
        if is_held := _is_held(_lock_file(engine.url, other.id)):
            return other
        if is_held is None and not file_at(engine.url):
            far.append(other)
        else:
            _remove(engine, other)
    return _first_to_beat(engine, far) if far else None


def is_in_use(file: Path) -> bool:
    """Say whether a bot runs on this SQLite file, which need not be readable or even there."""
    file = file.resolve()
    return any(map(_is_held, file.parent.glob(f"{escape(file.name)}-process-*")))


def _listed(connection: Connection) -> list[Process]:
    if not inspect(connection).has_table(processes.name):
        return []
    return [Process(*row) for row in connection.execute(select(*_row[Process._fields]))]


def _first_to_beat(engine: Engine, far: list[Process]) -> Process | None:
    lapses_at, ids = time.monotonic() + LAPSES_AFTER, {each.id for each in far}
    with progress.reported("Waiting"):
        progress.begin(f"{far[0]} has {LAPSES_AFTER:.0f} s to show that it is still running")
        while time.monotonic() < lapses_at:
            time.sleep(BEAT_EVERY / 4)
            with engine.connect() as connection:
                left = [each for each in _listed(connection) if each.id in ids]
            if not left or (beating := [each for each in left if each not in far]):
                return beating[0] if left else None
    for other in far:
        _remove(engine, other)
    return None


def _remove(engine: Engine, process: Process) -> None:
    with engine.begin() as connection:
        connection.execute(processes.delete().where(_row.id == process.id))
    with suppress(OSError):
        _lock_file(engine.url, process.id).unlink()


def _lock_file(url: URL, process_id: str) -> Path:
    """Return a path that outlasts a container, as the temporary folder would not."""
    if file := file_at(url):
        return Path(f"{file.resolve()}-process-{process_id}")
    try:
        folder = user_data_path("gamenight", appauthor=False)
        files.make_folder(folder)
    except (OSError, RuntimeError):  # no home folder, or one that cannot be written
        folder = Path()
    return folder.absolute() / f"gamenight-process-{process_id}"


def _hold_lock(url: URL, own: Process) -> sqlite3.Connection:
    """Lock this process's file. SQLite does the locking, since that works on every system."""
    try:
        holder = sqlite3.connect(_lock_file(url, own.id))
    except (OSError, sqlite3.OperationalError):  # with nowhere to write, rely on the beats
        holder = sqlite3.connect(":memory:")
    holder.executescript("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE")
    return holder


def _is_held(file: Path) -> bool | None:
    """Say whether a process holds this lock file. Return None if the file cannot be opened."""
    try:
        with closing(sqlite3.connect(f"{file.as_uri()}?mode=ro", timeout=0, uri=True)) as probe:
            probe.execute("PRAGMA schema_version")
    except sqlite3.OperationalError as error:
        return error.sqlite_errorname == "SQLITE_BUSY" or None
    return False
