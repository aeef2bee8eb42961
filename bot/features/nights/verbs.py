"""What this feature's buttons do. The values are in buttons already posted, and never change."""

from enum import StrEnum


class NightVerb(StrEnum):
    JOIN = "nightjoin"
    LEAVE = "nightleave"
    START = "nightstart"
    TABLE = "nighttable"
    RULES = "nightrules"
    NEXT = "nightnext"
    GAMES = "nightgames"
    PAUSE = "nightpause"
    WATCH = "nightwatch"
    STANDINGS = "nightranks"
    END = "nightend"
    END_NOW = "nightend!"
    AGAIN = "nightagain"
    REVIEW = "nightreview"
    MAKE_ROLE = "makerole"
    USE_ROLE = "userole"
    STOP_ROLE = "unrole"
