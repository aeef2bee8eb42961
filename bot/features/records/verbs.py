"""What this feature's buttons do. The values are in buttons already posted, and never change."""

from enum import StrEnum


class RecordsVerb(StrEnum):
    RANKS = "ranks"
    SHARE_RANKS = "ranks!"
    OPEN_RANKS = "openranks"
    SEASON = "season"
    STATS = "stats"
