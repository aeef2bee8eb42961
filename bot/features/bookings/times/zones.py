"""Time zones by their ids: those of the tz database, and fixed offsets from UTC."""

import re
from datetime import UTC, datetime, timedelta, timezone, tzinfo
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

_WHOLE_HOURS = "Etc/GMT"
_OPPOSITE = str.maketrans("+-", "-+")
"""The tz database signs its fixed offsets the other way round."""
_WITH_MINUTES = re.compile(r"UTC([+-])([0-9]|1[0-3]):(15|30|45)")
_SETTLED_YEAR = datetime(2040, 1, 1, 12, tzinfo=UTC)
"""By this year every change that has been announced is in force."""


@cache
def listed() -> tuple[str, ...]:
    """Return the ids in the tz database that name a region or a whole-hour offset."""
    every = files("tzdata").joinpath("zones").read_text("utf-8").split()
    return tuple(zone for zone in every if "/" in zone or zone == "UTC")


def exists(zone: str) -> bool:
    return zone in listed() or bool(_WITH_MINUTES.fullmatch(zone))


@cache
def rules_of(zone: str) -> tzinfo:
    """Load a zone from the tzdata package. ZoneInfo prefers the host's, which can be years old."""
    if found := _WITH_MINUTES.fullmatch(zone):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3]))
        return timezone(-offset if found[1] == "-" else offset)
    with files("tzdata.zoneinfo").joinpath(zone).open("rb") as file:
        return ZoneInfo.from_file(file, key=zone)


def at_offset(sign: str, hours: int, minutes: int) -> str | None:
    if minutes:
        zone = f"UTC{sign}{hours}:{minutes}"
    else:
        zone = f"{_WHOLE_HOURS}{sign.translate(_OPPOSITE)}{hours}" if hours else "UTC"
    return zone if exists(zone) else None


def is_offset(zone: str) -> bool:
    return zone.startswith(("UTC", _WHOLE_HOURS))


@cache
def clocks(zone: str) -> frozenset[tuple[int, timedelta | None]]:
    """Return a value that is equal for zones whose clocks agree all year, as in Paris and Berlin.

    It holds the first day of the year and each day on which the clocks change, with the offset.
    """
    days = (_SETTLED_YEAR + timedelta(days=day) for day in range(365))
    offsets = [day.astimezone(rules_of(zone)).utcoffset() for day in days]
    return frozenset(
        (day, offset) for day, offset in enumerate(offsets) if not day or offset != offsets[day - 1]
    )


def agree(zone: str, other: str) -> bool:
    return clocks(zone) == clocks(other)


def offsets(zone: str) -> set[timedelta | None]:
    return {offset for _, offset in clocks(zone)}


def time_in(zone: str, now: float) -> str:
    return f"{datetime.fromtimestamp(now, rules_of(zone)):%H:%M}"


def written(zone: str) -> str:
    """Return a zone's name for display, in a form that can be typed back."""
    if zone.startswith(_WHOLE_HOURS):
        return "UTC" + zone.removeprefix(_WHOLE_HOURS).translate(_OPPOSITE)
    return zone.replace("_", " ")
