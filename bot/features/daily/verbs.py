"""What this feature's buttons do. The values are in buttons already posted, and never change."""

from enum import StrEnum


class DailyVerb(StrEnum):
    OPEN = "daily"
    BOARD = "dailyboard"
    START = "daily!"
    SHARE = "share"
    SWITCH_LANGUAGE = "language"
    STOP_POSTS = "unpost"
