"""What the build takes from CLDR: through Babel, or from CLDR's own files where Babel omits it."""

from collections import defaultdict
from pathlib import Path
from xml.etree import ElementTree

from babel import Locale
from babel.core import get_global

from bot.locales import languages
from tools.dictionary.sources import package

LANGUAGES = [language.partition("_")[0] for language in languages()]
REGIONAL = "en_GB en_IE en_IN en_AU en_NZ en_CA en_ZA en_SG en_HK es_MX es_AR fr_CA pt_PT zh_Hant"
"""These have names or abbreviations of their own."""
LOCALES = [Locale.parse(name) for name in (*LANGUAGES, *REGIONAL.split())]


class Cldr:
    def __init__(self, folder: Path) -> None:
        self._files = package(folder, "unicode-cldr-core")

    def countries(self) -> dict[str, set[str]]:
        """Map each country's code to its names, with short ones such as USA."""
        names = self._names("main", "territory[@alt]")
        for locale in LOCALES:
            for code, name in locale.territories.items():
                names[code].add(name)
        return names

    def states(self, languages: list[str] = LANGUAGES) -> dict[str, set[str]]:
        """Map each code, such as usor for Oregon, to its names."""
        return self._names("subdivisions", "subdivision", languages)

    def typical_zones(self) -> dict[str, str]:
        """Map each family of zones, such as America_Pacific, to the zone that stands for it."""
        found = self._read("supplemental/metaZones").iterfind(".//mapZone[@territory='001']")
        return {each.attrib["other"]: each.attrib["type"] for each in found}

    def primary_zones(self) -> dict[str, str]:
        found = self._read("supplemental/metaZones").iterfind(".//primaryZone")
        renamed = get_global("zone_aliases")
        return {each.attrib["iso3166"]: renamed.get(each.text, each.text) for each in found}

    def _names(
        self, folder: str, path: str, languages: list[str] = LANGUAGES
    ) -> dict[str, set[str]]:
        names = defaultdict(set)
        for language in languages:
            for each in self._read(f"{folder}/{language}").iterfind(f".//{path}"):
                # A raised digit tells two places of one name apart.
                names[each.attrib["type"]].add((each.text or "").rstrip("¹²³"))
        return names

    def _read(self, name: str) -> ElementTree.Element:
        return ElementTree.fromstring(self._files[f"usr/share/unicode/cldr/common/{name}.xml"])
