"""Ids of the present time: discord.py works out an interaction's age from its id."""

import itertools
import time

TIMESTAMP = "2025-01-01T00:00:00+00:00"  # For fields that must hold a date, whichever.
_EPOCH_MS = 1_420_070_400_000
_serial = itertools.count()


def snowflake():
    return (int(time.time() * 1000) - _EPOCH_MS) << 22 | next(_serial) % (1 << 22)


def snowflake_on_shard(shard):
    """An id whose shard is `shard` under any larger shard count up to 16."""
    ticks = snowflake() >> 22
    divisible_by_all = 720_720
    return (ticks - ticks % divisible_by_all + shard) << 22 | next(_serial) % (1 << 22)
