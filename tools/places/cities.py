"""Towns from GeoNames, and the cities that zones are named after."""

import re
from collections import defaultdict
from collections.abc import Iterator

from babel.core import get_global

from bot.features.bookings.times import zones
from bot.features.bookings.times.gazetteer import Kind, Place, key

from .areas import Named, World, area_of
from .cldr import LOCALES

LARGE = 100_000
"""A city of this size is also listed by its names in other languages."""
KNOWN_BY_INITIALS = 3_000_000
_OUR_SCRIPTS = re.compile(r"[A-ZÀ-ÞĀ-ɏА-ЯЁІ][ -ɏЀ-ӿḀ-ỿ’]*|[ぁ-ヿ一-鿿]+")
"""Names that begin with a small letter are made by machine."""


def names(world: World) -> Iterator[Named]:
    of_zones = _names_of_zones(world)
    for town in sorted(world.towns, key=lambda town: -town["population"]):
        area, zone, people = area_of(town), town["timezone"], town["population"]
        place = Place(Kind.CITY, world.label(town["name"], area), area, zone, people)
        own, others = {town["name"]}, town["alternatenames"]
        if zone in of_zones and key(zone.rpartition("/")[2]) in map(key, (*own, *others)):
            own |= of_zones.pop(zone)
        yield from ((name, place) for name in own)
        for name in others if people >= LARGE else ():
            is_code = name.isupper() and people < KNOWN_BY_INITIALS  # mostly an airport's
            if _OUR_SCRIPTS.fullmatch(name) and not is_code and key(name) not in map(key, own):
                is_shortened = name in town["name"]  # Santiago, for Santiago de Cuba
                yield name, place if is_shortened else place._replace(kind=Kind.NICKNAME)
    for zone, known_as in of_zones.items():  # these are islands, villages and stations
        place = Place(Kind.CITY, zones.written(zone), world.country_of[zone], zone, 1)
        yield from ((name, place) for name in known_as)


def _names_of_zones(world: World) -> dict[str, set[str]]:
    """Map each zone to its city's names: former ones, and those in each language."""
    names = defaultdict(set)
    for zone in zones.listed():
        current = zone if zone in world.country_of else get_global("zone_aliases").get(zone)
        if current in world.country_of and zone.split("/")[0] == current.split("/")[0]:
            names[current].add(zone.rpartition("/")[2])
            translated = (locale.time_zones.get(zone, {}).get("city") for locale in LOCALES)
            names[current].update(filter(None, translated))
    return names
