"""A time of day as people type it, in any of the bot's languages."""

import re
import unicodedata

NOON = 12 * 60
MIDNIGHT = 2 * NOON
"""This is the midnight that ends a day: whoever says Friday at midnight means Friday night."""

_NAMED = {
    **dict.fromkeys(("noon", "midday", "mittag", "mediodía", "midi", "meio-dia"), NOON),
    **dict.fromkeys(("полдень", "正午", "中午"), NOON),
    **dict.fromkeys(("midnight", "mitternacht", "medianoche", "minuit", "meia-noite"), MIDNIGHT),
    **dict.fromkeys(("полночь", "午夜"), MIDNIGHT),
}
_PARTS_OF_DAY = {
    # The hours that each phrase can mean. Those past 24 are in the night that follows the day.
    r"a\.?m?\.?": range(12),
    r"p\.?m?\.?|delatarde|datarde|下午": range(12, 24),
    r"morgens|delamañana|dumatin|damanhã|утра|午前|朝|上午|早上": range(13),
    r"delamadrugada|damadrugada|凌晨": range(7),
    r"дня": range(10, 19),
    r"午後": range(12, 25),
    r"abends|dusoir|вечера": range(16, 28),
    r"delanoche|danoite|夜|晚上": range(16, 30),
    r"nachts|delanuit|ночи|深夜|夜中|半夜": range(18, 30),
}
_PART = "|".join(_PARTS_OF_DAY)
_TIME = re.compile(
    rf"(?P<before>{_PART})?"
    r"(?P<hour>[0-9]{1,2}?)"
    r"(?:(?P<mark>[:.,h時时点])?(?:(?P<minute>[0-5][0-9])|(?P<half>半)))?"
    r"(?P<unit>h|hs|hrs?|uhr|heures?|horas?|min|ч|час(?:а|ов)?|[時时点分]|o['’]?clock)?"
    rf"(?P<after>{_PART})?"
)
_OF_24_HOURS = ("h", "hs")
"""A time written with one of these, such as 8h30, is on the 24-hour clock."""


def readings(typed: str) -> tuple[int, ...]:
    """Return the times that the text can mean, in minutes from the start of the day.

    There are none if it is not a time, and two if it is ambiguous. The second is then half a day or
    a whole day after the first, and so may be past midnight.
    """
    text = "".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if text in _NAMED:
        return (_NAMED[text],)
    if not (found := _TIME.fullmatch(text)):
        return ()
    hour, minute = int(found["hour"]), 30 if found["half"] else int(found["minute"] or 0)
    time = 60 * hour + minute
    if part_of_day := found["before"] or found["after"]:
        return _within(part_of_day, time)
    if _may_be_either(found):
        return time, time + NOON
    return (time,) if time <= MIDNIGHT else ()


def _within(part_of_day: str, time: int) -> tuple[int, ...]:
    hours = next(each for words, each in _PARTS_OF_DAY.items() if re.fullmatch(words, part_of_day))
    on_a_dial = range(time % NOON, MIDNIGHT + NOON, NOON) if time < NOON + 60 else (time,)
    times = tuple(each for each in on_a_dial if each // 60 in hours)
    if time < 60:  # 0 is the first hour of its part of the day, where 12 may also be the last
        times = times[:1]
    # A time such as "Friday at 1 at night" can mean the night before Friday or the one after.
    if len(times) == 1 and times[0] > MIDNIGHT:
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
