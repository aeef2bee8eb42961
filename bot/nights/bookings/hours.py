"""A time of day as people type it, in any of the bot's languages."""

import re
import unicodedata

NOON = 12 * 60
MIDNIGHT = 2 * NOON
"""The one that ends a day: whoever says Friday at midnight means Friday night."""

_NAMED = {
    **dict.fromkeys(("noon", "midday", "mittag", "mediodía", "midi", "meio-dia"), NOON),
    **dict.fromkeys(("полдень", "正午", "中午"), NOON),
    **dict.fromkeys(("midnight", "mitternacht", "medianoche", "minuit", "meia-noite"), MIDNIGHT),
    **dict.fromkeys(("полночь", "午夜"), MIDNIGHT),
}
_MORNING = r"a\.?m?\.?|morgens|delamañana|dumatin|damanhã|утра|午前|朝|上午|早上"
_EVENING = (
    r"p\.?m?\.?|abends|dela(?:tarde|noche)|dusoir|da(?:tarde|noite)|дня|вечера|午後|夜|下午|晚上"
)
_TIME = re.compile(
    rf"(?P<before>{_MORNING}|{_EVENING})?"
    r"(?P<hour>[0-9]{1,2}?)"
    r"(?:(?P<mark>[:.,h時时点])?(?:(?P<minute>[0-5][0-9])|(?P<half>半)))?"
    r"(?P<unit>h|hs|hrs?|uhr|heures?|horas?|min|ч|час(?:а|ов)?|[時时点分]|o['’]?clock)?"
    rf"(?P<after>{_MORNING}|{_EVENING})?"
)
_OF_24_HOURS = ("h", "hs", "uhr")
"""Whoever writes these counts to 24."""


def readings(typed: str) -> tuple[int, ...]:
    """Minutes into the day: none if it is no time, and two if it may be morning or evening."""
    text = "".join(unicodedata.normalize("NFKC", typed).casefold().split())
    if text in _NAMED:
        return (_NAMED[text],)
    if not (found := _TIME.fullmatch(text)):
        return ()
    hour, minute = int(found["hour"]), 30 if found["half"] else int(found["minute"] or 0)
    time = 60 * hour + minute
    if half_of_day := found["before"] or found["after"]:
        return _in_half(time, is_evening=re.fullmatch(_EVENING, half_of_day) is not None)
    if _may_be_either(found):
        return time, time + NOON
    return (time,) if time <= MIDNIGHT else ()


def _in_half(time: int, *, is_evening: bool) -> tuple[int, ...]:
    if time < NOON + 60:
        return (time % NOON + NOON * is_evening,)
    return (time,) if is_evening and time < MIDNIGHT else ()


def _may_be_either(found: re.Match[str]) -> bool:
    """8, 11 and 8:30 may. 08:30, 8h30 and 11:30 are as a 24-hour clock shows them."""
    hour = found["hour"]
    if hour.startswith("0") or {found["mark"], found["unit"]} & set(_OF_24_HOURS):
        return False
    return int(hour) <= (9 if found["minute"] else 12)


def written(time: int) -> str:
    return f"{time // 60:02}:{time % 60:02}"
