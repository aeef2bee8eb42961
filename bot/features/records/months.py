"""Days are counted from 1970, in UTC. A month is known by its first day."""

from datetime import UTC, date, datetime

from bot.tables.steps.deadlines import DAY

AFTER_MIDNIGHT = 200
"""Seconds past midnight in which yesterday's attempts end. An earlier post would spoil them."""


def day_of(moment: float) -> int:
    return int(moment // DAY)


def date_of(day: int) -> date:
    return datetime.fromtimestamp(day * DAY, UTC).date()


def month_of(day: int) -> int:
    return day - date_of(day).day + 1


def month_before(month: int) -> int:
    return month_of(month - 1)


def month_after(month: int) -> int:
    return month_of(month + 31)


def post_time(day: int) -> float:
    """Return the time by which the results of all days before this one are in."""
    return day * DAY + AFTER_MIDNIGHT


def next_post_day(moment: float) -> int:
    """Return the first day whose post time is still to come."""
    return int((moment - AFTER_MIDNIGHT) // DAY) + 1
