"""Build the index of the names of places and time zones (see tools/places/README.md)."""

import argparse
from collections import defaultdict
from importlib.resources import files
from pathlib import Path
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from bot.features.bookings.times.gazetteer import ARCHIVE, Kind, Place, key, table_of
from tools.dictionary.sources import package

from . import areas, cities, zone_names
from .cldr import Cldr


def index(folder: Path) -> dict[str, set[Place]]:
    cldr = Cldr(folder)
    world = areas.World(folder, cldr)
    by_key: dict[str, set[Place]] = defaultdict(set)
    for name, place in (*world.countries(), *world.states(), *cities.names(world)):
        by_key[key(name)].add(place)
    of_zones: dict[str, set[Place]] = defaultdict(set)
    for name, place in zone_names.names(world, cldr):
        of_zones[key(name)].add(place)
    for name, places in of_zones.items():  # EST is no province, but Бразилия is a whole country
        is_place = any(each.kind in (Kind.COUNTRY, Kind.CITY) for each in by_key[name])
        if not is_place or name.isascii():
            by_key[name] = places | {each for each in by_key[name] if each.kind == Kind.CODE}
    return {name: places for name, places in by_key.items() if name}


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.places", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the packages were downloaded")
    folder = parser.parse_args().folder
    names = index(folder)
    tables = defaultdict(list)
    for name, places in sorted(names.items()):
        tables[table_of(name)] += ("\t".join(map(str, (name, *each))) for each in sorted(places))
    with ZipFile(ARCHIVE, "w") as archive:
        for table, lines in sorted(tables.items()):
            archive.writestr(ZipInfo(table), "\n".join(lines) + "\n", ZIP_DEFLATED, 9)
    licence = files("babel").joinpath("locale-data", "LICENSE.unicode").read_bytes()
    ARCHIVE.with_name("LICENSE-unicode.txt").write_bytes(licence)
    notice = package(folder, "unicode-cldr-core")["usr/share/doc/unicode-cldr-core/copyright"]
    ARCHIVE.with_name("LICENSE-unicode-cldr-core.txt").write_bytes(notice)
    print(f"{len(names):,} names in {len(tables)} tables, {ARCHIVE.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
