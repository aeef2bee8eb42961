"""The names and abbreviations of time zones: Pacific Time, hora del Pacífico, PST."""

from collections import defaultdict
from collections.abc import Iterator
from datetime import datetime

from babel.core import get_global

from bot.features.bookings.times import zones
from bot.features.bookings.times.gazetteer import Kind, Place

from .areas import Named, World
from .cldr import LOCALES, Cldr

_UNNAMED = "∅∅∅"
_MORE_MEANINGS = {
    "AST": "Asia/Riyadh",
    "BST": "Asia/Dhaka",
    "CST": "Asia/Shanghai",
    "IST": "Asia/Jerusalem",
    "ICT": "Asia/Bangkok",
    "PHT": "Asia/Manila",
    "МСК": "Europe/Moscow",
    "московское время": "Europe/Moscow",
    "по московскому времени": "Europe/Moscow",
    "по Москве": "Europe/Moscow",
    "Newfoundland": "America/St_Johns",
    "Atlantic": "America/Halifax",
    "Eastern": "America/New_York",
    "Central": "America/Chicago",
    "Mountain": "America/Denver",
    "Pacific": "America/Los_Angeles",
    "UTC": "UTC",
    "Z": "UTC",
    "Zulu": "UTC",
}
"""People say these, which neither CLDR nor the tz database has."""
_GREENWICH = ("UTC", "Europe/London")
"""People say GMT for both."""


def names(world: World, cldr: Cldr) -> Iterator[Named]:
    named = [*_from_cldr(world, cldr)]
    known = {name for name, _ in named}
    named += [(name, zone) for name, zone in _from_tz(world) if name not in known]
    for name, zone in (*named, *_MORE_MEANINGS.items()):
        area, people = world.country_of.get(zone, ""), world.people_in(zone)
        yield name, Place(Kind.ZONE, zones.written(zone), area, zone, people)


def _from_cldr(world: World, cldr: Cldr) -> Iterator[tuple[str, str]]:
    families, typical = defaultdict(list), cldr.typical_zones()
    for zone in sorted(world.country_of, key=world.people_in, reverse=True):
        families[get_global("meta_zones").get(zone)].append(zone)
    for locale in LOCALES:
        for family, lengths in locale.meta_zones.items():
            if not (members := families[family] or _existing(typical.get(family))):
                continue
            main, *rivals = _meanings(world, members, typical.get(family, members[0]))
            for variant, name in _variants(lengths):
                is_open = variant == "standard" or locale.language != "en"
                meant = _GREENWICH if family == "GMT" else (main, *(rivals if is_open else ()))
                yield from ((name, zone) for zone in meant)
        for zone, lengths in locale.time_zones.items():
            if zones.exists(zone):
                yield from ((name, zone.removeprefix("Etc/")) for _, name in _variants(lengths))


def _existing(zone: str | None) -> list[str]:
    return [zone] if zone and zones.exists(zone) else []


def _variants(lengths: dict[str, dict[str, str]]) -> Iterator[tuple[str, str]]:
    for length in ("long", "short"):
        yield from (each for each in lengths.get(length, {}).items() if each[1] != _UNNAMED)


def _meanings(world: World, members: list[str], typical: str) -> list[str]:
    """Return the zone that a family's name means, and then any that it may mean too.

    Those keep other clocks in summer, as Phoenix and Mexico City do, and are in the same country
    or have half as many people.
    """
    alike = defaultdict(list)
    for zone in members:
        alike[zones.clocks(zone)].append(zone)
    main = alike.pop(zones.clocks(typical), [typical])
    enough = sum(map(world.people_in, main)) / 2
    return [main[0]] + [
        group[0]
        for group in alike.values()
        if world.people_in(group[0]) and zones.offsets(group[0]) & zones.offsets(main[0])
        if world.country_of[group[0]] == world.country_of.get(main[0])
        or sum(map(world.people_in, group)) >= enough
    ]


def _from_tz(world: World) -> Iterator[tuple[str, str]]:
    for zone in filter(world.people_in, world.country_of):
        for month in (1, 7):
            name = datetime(2040, month, 1, tzinfo=zones.rules_of(zone)).tzname() or ""
            if name.isalpha():
                yield name, zone
