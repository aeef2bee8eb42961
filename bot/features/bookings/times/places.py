"""A time zone as people type it: its name, a city, a state, a country or an offset."""

import re
import unicodedata
from functools import cache, partial
from math import log10

from bot.features.bookings.times import zones
from bot.features.bookings.times.gazetteer import Gazetteer, Kind, Place, key
from bot.features.bookings.times.weighing import (
    WELL_KNOWN,
    Choice,
    Reading,
    ranked,
    weighed,
    weight,
)

MOST_WORDS = 8
SIZE_COUNTS = 0.06
"""Among slips, ten times the people make up for this much less likeness in spelling."""

_COMMON = (
    *("America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York"),
    *("America/Mexico_City", "America/Sao_Paulo", "Europe/London", "Europe/Paris"),
    *("Europe/Berlin", "Europe/Madrid", "Europe/Moscow", "Asia/Kolkata", "Asia/Shanghai"),
    *("Asia/Tokyo", "Australia/Sydney", "UTC"),
)
_SMALL_WORDS = re.compile(
    r"^(?:in|the|по|(?:hora|hor[aá]rio|heure|fuseau|fuso|zona)(?: (?:local|hor[aá]ri[ao]|horaire))?"
    r"(?: (?:de|del|do|da|du|des|en|d)\b)?)\W+"
    r"|^(?:africa|america|asia|europe)/"
    r"|\W+(?:(?:local |standard )?time(?: ?zone)?|zone|tz|(?:orts)?zeit(?:zone)?|врем(?:я|ени))$"
    r"|(?:標準時|時間|时间)$"
)
_TIME_THERE = re.compile(r"\([0-9]{2}:[0-9]{2}\)\s*$")
_OFFSET = re.compile(r"(?:utc|gmt|ut)? ?([+-]) ?([0-9]{1,2}?)(?:[:.h]?([0-9]{2})|([.,]5)|h)?")
_WORD = re.compile(r"(?:utc|gmt) ?[+-] ?[0-9:.]+|[^\s,、/()&]+")


def read(typed: str, usual: str | None = None) -> Reading:
    """Read a place. `usual` is the zone that it would otherwise be, which is never passed over."""
    return weighed(_meanings(Gazetteer(), _tidied(typed)), usual)


def suggestions(typed: str) -> list[Choice]:
    """Suggest what the text means, then what it may be the start of, or else what it resembles."""
    gazetteer, text = Gazetteer(), _tidied(typed)
    if not (start := key(text)):
        return [Choice(zone, zones.written(zone)) for zone in _COMMON]
    begun = [each for each in gazetteer.starting_with(text) if each.kind != Kind.CODE]
    begun += [_zone(zone) for name, zone in _ids().items() if name.startswith(start)]
    found = [*ranked(_meanings(gazetteer, text)), *ranked(begun)] or _near(gazetteer, text)
    return list(dict.fromkeys(Choice(each.zone, each.label) for each in found))


def _tidied(typed: str) -> str:
    text = unicodedata.normalize("NFKC", typed).casefold().replace("_", " ")
    return " ".join(re.sub("[−–—]", "-", _TIME_THERE.sub("", text)).split())


def _meanings(gazetteer: Gazetteer, text: str) -> list[Place]:
    """Read the text as one name, or else as names that narrow each other: Portland, OR."""
    if found := _named(gazetteer, text):
        return [each for each in found if each.kind != Kind.CODE] or found
    words = _WORD.findall(text.partition(" & ")[0])  # Eastern Time (US & Canada)
    if len(words) > MOST_WORDS:
        return []
    for end in reversed(range(1, len(words) + 1)):
        if found := _narrowed(gazetteer, _named(gazetteer, " ".join(words[:end])), words[end:]):
            return found
    return []


def _narrowed(gazetteer: Gazetteer, places: list[Place], words: list[str]) -> list[Place]:
    if not (places and words):
        return places
    for end in reversed(range(1, len(words) + 1)):
        others = _named(gazetteer, " ".join(words[:end]))
        kept = _within(places, others) or _within(others, places)
        if found := _narrowed(gazetteer, kept, words[end:]):
            return found
    return []


def _within(places: list[Place], areas: list[Place]) -> list[Place]:
    """Keep the places that are in these areas.

    A small town then counts as well known, unless the area is a country of several zones.
    """
    kept = []
    for place in places:
        around = [area for area in areas if _is_within(place, area)]
        if len(around) == 1 or any(area.is_in_a_state for area in around):
            kept.append(place._replace(people=max(place.people, WELL_KNOWN)))
        elif around:
            kept.append(place)
    return kept


def _is_within(place: Place, other: Place) -> bool:
    if other.kind in (Kind.COUNTRY, Kind.STATE, Kind.CODE):
        return place.area.startswith(other.area)
    if other.kind != Kind.ZONE or place.kind in (Kind.COUNTRY, Kind.CODE):
        return False
    if zones.is_offset(other.zone):
        return zones.offsets(other.zone) <= zones.offsets(place.zone)
    return zones.agree(place.zone, other.zone)


def _named(gazetteer: Gazetteer, name: str) -> list[Place]:
    for text in dict.fromkeys((name, _SMALL_WORDS.sub("", name))):
        if offset := _OFFSET.fullmatch(text):
            minutes = 30 if offset[4] else int(offset[3] or 0)
            zone = zones.at_offset(offset[1], int(offset[2]), minutes)
            return [_zone(zone)] if zone else []
        if zone := _ids().get(_id_key(text)):
            return [_zone(zone)]
        if found := gazetteer.named(text):
            return found
    return []


@cache
def _ids() -> dict[str, str]:
    return {_id_key(zone): zone for zone in zones.listed()}


def _id_key(zone: str) -> str:
    return key(zone.replace("+", "plus"))


def _zone(zone: str) -> Place:
    return Place(Kind.ZONE, zones.written(zone), "", zone, 0)


def _near(gazetteer: Gazetteer, text: str) -> list[Place]:
    """Find places spelled like the text or its first part, and any that its last part names."""

    def likelihood(place: Place) -> float:
        return alike[place] + SIZE_COUNTS * log10(1 + weight(place))

    first, *others = re.split("[,(/]", _SMALL_WORDS.sub("", text))
    words = _WORD.findall(first)
    alike = gazetteer.spelled_like(first) or gazetteer.spelled_like("".join(words[:1]))
    around = _named(gazetteer, "".join((others or words[1:])[-1:]))
    inside = [each for each in alike if any(_is_within(each, other) for other in around)]
    by_likelihood = partial(sorted, key=likelihood, reverse=True)
    return [*by_likelihood(inside), *ranked(around), *by_likelihood(alike)]
