"""Ids and dates for things whose age does not matter. The rest come from the Clock."""

import itertools

TIMESTAMP = "2025-01-01T00:00:00+00:00"
_ids = itertools.count(1_323_802_873_036_800_000)


def snowflake() -> int:
    return next(_ids)
