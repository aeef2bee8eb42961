"""A time of day as people type it, in any of the bot's languages."""

import re
from typing import NamedTuple

from bot.features.bookings.times.hour_words import simplified

NOON = 12 * 60
MIDNIGHT = 2 * NOON
"""This is the midnight that ends a day: whoever says Friday at midnight means Friday night."""
LATEST = 30 * 60 - 1
"""In Japanese the hours run on past midnight: 25時 on Friday is 01:00 on Saturday."""

_NAMED = {
    **dict.fromkeys(("noon", "midday", "mittag", "mediodía", "midi", "meio-dia"), NOON),
    **dict.fromkeys(("полдень", "正午", "中午"), NOON),
    **dict.fromkeys(("midnight", "mitternacht", "medianoche", "minuit", "meia-noite"), MIDNIGHT),
    **dict.fromkeys(("полночь", "午夜"), MIDNIGHT),
}
_PARTS_OF_DAY = {
    # The hours that each phrase can mean. Those past 24 are in the night that follows the day.
    r"a\.?m?\.?": range(12),
    r"p\.?m?\.?|intheafternoon|nachmittags": range(12, 24),
    r"delatarde|del['’]après-midi|datarde|下午": range(12, 24),
    r"inthemorning|morgens|früh|vormittags": range(13),
    r"delamañana|dumatin|damanhã|утра|午前|朝|上午|早上": range(13),
    r"delamadrugada|damadrugada|凌晨": range(7),
    r"дня|mittags|中午|昼": range(10, 19),
    r"午後": range(12, 25),
    r"(?:inthe)?evenings?|abends?|amabend|dusoir|lesoir|вечера|вечером|夕方|傍晚": range(16, 28),
    r"(?:at|to)?night|(?:de|por|en)lanoche|[dà]a?noite|今?夜|今?[晩晚]上?": range(16, 30),
    r"nachts|delanuit|ночи|深夜|夜中|半夜": range(18, 30),
}
_PART = "|".join(_PARTS_OF_DAY)
_TIME = re.compile(
    rf"(?P<before>{_PART})?(?:um|в|の)?"
    r"(?P<hour>[0-9]{1,2}?)"
    r"(?:(?P<mark>[:.,h時时点])?(?:(?P<minute>[0-5][0-9])|(?P<half>半)))?"
    r"(?P<unit>h|hs|hrs?|uhr|heures?|horas?|min|ч|час(?:а|ов)?|[時时点分]|o['’]?clock)?"
    rf"(?P<after>{_PART})?"
)
_OF_24_HOURS = ("h", "hs")
"""A time written with one of these, such as 8h30, is on the 24-hour clock."""
_GAP = re.compile(r"(?<![0-9:.])\b|(?<=[0-9])(?![0-9:.])|(?<=[a-z])(?=[A-Z])|(?<=[一-鿿])|(?=[ ,])")
_MAY_BE_A_ZONE = re.compile(r"\+.+|(?![ap]\.?m\b)\(?[^\W\d]\D*(?:[+-] ?\d[\d:.]*\)?)?")
"""It has no digits but an offset's, and does not start with a minus, as 8pm-10 is a span."""
_USUAL = tuple(60 * hour for hour in (20, 19, 21, 18, 22))


class TimeAndZone(NamedTuple):
    times: tuple[int, ...]
    zone: str = ""
    """This is the rest of the text, which has yet to be read as a place."""


def readings(typed: str) -> tuple[int, ...]:
    """Return the times that the text can mean, in minutes from the start of the day.

    There are none if it is not a time, and two if it is ambiguous. The second is then half a day or
    a whole day after the first, and so may be past midnight.
    """
    text = simplified(typed)
    if (name := text.removeprefix("12")) in _NAMED:
        return (_NAMED[name],)
    if not (found := _TIME.fullmatch(text)):
        return ()
    hour, minute = int(found["hour"]), 30 if found["half"] else int(found["minute"] or 0)
    time = 60 * hour + minute
    if part_of_day := found["before"] or found["after"]:
        return _within(part_of_day, time)
    if _may_be_either(found):
        return time, time + NOON
    latest = LATEST if {found["mark"], found["unit"]} & {"時", "h"} else MIDNIGHT
    return (time,) if time <= latest else ()


def with_zone(typed: str) -> TimeAndZone:
    """Read a time that may have a zone after it or before it, as in 9PM IST or 日本時間20時."""
    if times := readings(typed):
        return TimeAndZone(times)
    gaps = [gap.start() for gap in _GAP.finditer(typed)]
    parts = [(typed[:at], typed[at:]) for at in gaps] + [(typed[at:], typed[:at]) for at in gaps]
    for time, zone in sorted(parts, key=lambda part: -len(part[0].strip())):
        if time.strip().endswith(("hora", "heure")):  # it is the zone's: hora de Madrid
            continue
        if _MAY_BE_A_ZONE.fullmatch(zone := zone.strip(" ,")) and (times := readings(time)):
            return TimeAndZone(times, zone)
    return TimeAndZone(())


def nearest(typed: str) -> list[int]:
    """Suggest times for text that is unfinished or not understood, the likeliest first."""
    if not (found := re.search(r"(\d\d?)(?:[:.h時点]?([0-5])(\d?))?", simplified(typed) or typed)):
        return list(_USUAL)
    hour = int(found[1])
    minutes = [10 * int(found[2]) + int(found[3] or 0)] if found[2] else [0, 30]
    on_the_day = (hour + 12, hour) if 0 < hour < 12 else (hour,)
    times = (60 * each + minute for minute in minutes for each in on_the_day)
    return [time for time in times if time <= LATEST] or list(_USUAL)


def _within(part_of_day: str, time: int) -> tuple[int, ...]:
    hours = next(each for words, each in _PARTS_OF_DAY.items() if re.fullmatch(words, part_of_day))
    on_a_dial = range(time % NOON, MIDNIGHT + NOON, NOON) if time < NOON + 60 else (time,)
    times = tuple(each for each in on_a_dial if each // 60 in hours)
    if time < 60:  # 0 is the first hour of its part of the day, where 12 may also be the last
        times = times[:1]
    # A time such as "Friday at 1 at night" can mean the night before Friday or the one after.
    if len(times) == 1 and times[0] > MIDNIGHT >= time:
        return times[0] - MIDNIGHT, times[0]
    return times


def _may_be_either(found: re.Match[str]) -> bool:
    """Tell whether a time could be morning or evening, as 8, 8:30 and 11:30 could.

    08:30, 8h30, 1130 and 12:30 are read on the 24-hour clock.
    """
    hour = found["hour"]
    if hour.startswith("0") or {found["mark"], found["unit"]} & set(_OF_24_HOURS):
        return False
    if found["minute"]:
        return int(hour) <= (11 if found["mark"] else 9)
    return int(hour) <= 12


def written(time: int) -> str:
    return f"{time // 60:02}:{time % 60:02}"


def unmistakable(time: int) -> str:
    """Write a time so that `readings` finds only one meaning in it."""
    return written(time).replace(":", "h")


def on_both_clocks(time: int) -> str:
    """Write a time as a suggestion: 20:00 (8 pm)."""
    hour, minutes = time // 60, f":{time % 60:02}" if time % 60 else ""
    return f"{written(time)} ({(hour - 1) % 12 + 1}{minutes} {'am' if hour % 24 < 12 else 'pm'})"
