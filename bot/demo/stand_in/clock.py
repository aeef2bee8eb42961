"""Discord's clock, and the ids that carry it."""

import itertools
import time
from datetime import UTC, datetime

_EPOCH_MS = 1_420_070_400_000
_serial = itertools.count()


class Clock:
    def now(self) -> float:
        return time.time()

    def elapsed(self) -> float:
        """Return seconds since some fixed moment."""
        return time.monotonic()

    def snowflake(self) -> int:
        return _snowflake(int(self.now() * 1000) - _EPOCH_MS)

    def snowflake_on_shard(self, shard: int) -> int:
        """Return an id whose shard is `shard` under any larger shard count up to 16."""
        ticks = self.snowflake() >> 22
        divisible_by_all = 720_720
        return _snowflake(ticks - ticks % divisible_by_all + shard)


def timestamp(snowflake: int) -> str:
    """Return when an id was made, as Discord writes dates."""
    return datetime.fromtimestamp(((snowflake >> 22) + _EPOCH_MS) / 1000, UTC).isoformat()


def _snowflake(ticks: int) -> int:
    return ticks << 22 | next(_serial) % (1 << 22)
