"""Whether one meaning of a place's name is sure, or a person must be asked."""

from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from bot.features.bookings.times import zones
from bot.features.bookings.times.gazetteer import Kind, Place

OUTWEIGHS = 16
"""A meaning is sure if it has this many times the people of any with other clocks."""
WELL_KNOWN = 100_000
"""A smaller place is never sure, as its namesakes may be too small to be listed.

A city of this size is outweighed only by one that a zone is named after, such as London.
"""
NOTABLE = 50_000
"""A town of this size is not outweighed by a state."""
NICKNAMES_COUNT = 0.1
"""Beside a place's own name, another's nickname counts for little: many are long out of use."""


class Choice(NamedTuple):
    zone: str
    label: str


class Reading(NamedTuple):
    """What a text may mean, the likeliest first. No two of the choices have the same clocks."""

    choices: tuple[Choice, ...] = ()
    is_sure: bool = False


def exactly(zone: str) -> Reading:
    return Reading((Choice(zone, zones.written(zone)),), is_sure=True)


def any_of(choices: Iterable[Choice]) -> Reading:
    by_clocks: dict[object, Choice] = {}
    for each in choices:
        by_clocks.setdefault(zones.clocks(each.zone), each)
    return Reading(tuple(by_clocks.values()))


def both(first: Reading, second: Reading) -> Reading:
    """Combine two readings of one zone. Where they disagree, nothing is sure."""
    others = {zones.clocks(each.zone) for each in second.choices}
    if shared := tuple(each for each in first.choices if zones.clocks(each.zone) in others):
        return Reading(shared, is_sure=len(shared) == 1)
    return Reading(first.choices + second.choices)


def weight(place: Place) -> float:
    return place.people * (NICKNAMES_COUNT if place.kind == Kind.NICKNAME else 1)


def ranked(places: Iterable[Place]) -> list[Place]:
    return sorted(places, key=weight, reverse=True)


def weighed(places: Sequence[Place], usual: str | None) -> Reading:
    if all(each.kind == Kind.NICKNAME for each in places):
        places = [each._replace(kind=Kind.CITY) for each in places]
    places = ranked(places)
    reading = any_of(Choice(each.zone, each.label) for each in places)
    may_be_usual = usual and any(zones.agree(each.zone, usual) for each in reading.choices[1:])
    if places and not may_be_usual and _is_sure(places):
        return Reading(reading.choices[:1], is_sure=True)
    return reading


def _is_sure(places: Sequence[Place]) -> bool:
    """Tell whether the first meaning is beyond doubt. A zone or a country is never outweighed."""
    first = places[0]
    rivals = [each for each in places if not zones.agree(each.zone, first.zone)]
    is_named_outright = first.kind in (Kind.ZONE, Kind.COUNTRY)
    if first.kind == Kind.CODE or not (is_named_outright or weight(first) >= WELL_KNOWN):
        return False
    if any(each.kind in (Kind.ZONE, Kind.COUNTRY) for each in rivals):
        return False
    if first.kind == Kind.STATE:  # it stands or falls with the city of its name, if it has one
        cities = (each for each in places if each.kind == Kind.CITY and each not in rivals)
        first = next(cities, first)
    largest = max((each.people for each in rivals if each.kind == Kind.CITY), default=0)
    names_a_zone = zones.written(first.zone).endswith(first.label.partition(",")[0])
    if largest >= (NOTABLE if first.kind == Kind.STATE else WELL_KNOWN) and not names_a_zone:
        return False
    people: Counter[object] = Counter()
    for each in rivals:
        people[zones.clocks(each.zone)] += round(weight(each))
    return all(count * OUTWEIGHS <= weight(first) for count in people.values())
