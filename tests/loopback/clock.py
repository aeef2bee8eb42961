"""Discord's clock, the ids that carry it, and time that passes in an instant."""

import itertools
import struct
import tempfile
import time
from datetime import UTC, datetime

_EPOCH_MS = 1_420_070_400_000
_serial = itertools.count()


class Clock:
    """`ahead` is how many seconds it is ahead of the host's, so a slow host makes it positive."""

    def __init__(self, ahead):
        self.ahead = ahead
        self.skipped = 0.0
        # The launcher adds the number in this file to the wall clock of the process it runs.
        self.file = tempfile.NamedTemporaryFile(buffering=0)  # noqa: SIM115
        self.skip(0)

    def now(self):
        return time.time() + self.ahead + self.skipped

    def elapsed(self):
        """Seconds since some fixed moment, the skipped ones included."""
        return time.monotonic() + self.skipped

    def skip(self, seconds):
        self.skipped += seconds
        self.file.seek(0)
        self.file.write(struct.pack("d", self.skipped))

    def snowflake(self):
        return _snowflake(int(self.now() * 1000) - _EPOCH_MS)

    def snowflake_on_shard(self, shard):
        """An id whose shard is `shard` under any larger shard count up to 16."""
        ticks = self.snowflake() >> 22
        divisible_by_all = 720_720
        return _snowflake(ticks - ticks % divisible_by_all + shard)


def timestamp(snowflake):
    """When an id was made, as Discord writes dates."""
    return datetime.fromtimestamp(((snowflake >> 22) + _EPOCH_MS) / 1000, UTC).isoformat()


def _snowflake(ticks):
    return ticks << 22 | next(_serial) % (1 << 22)
