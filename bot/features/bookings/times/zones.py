"""A time zone as people type it: its name, a city, a country, an abbreviation or an offset."""

import re
import unicodedata
from collections import defaultdict
from functools import cache
from importlib.resources import files
from zoneinfo import ZoneInfo

_COMMON = (
    *("America/Los_Angeles", "America/Denver", "America/Chicago", "America/New_York"),
    *("America/Mexico_City", "America/Sao_Paulo", "Europe/London", "Europe/Paris"),
    *("Europe/Berlin", "Europe/Madrid", "Europe/Moscow", "Asia/Kolkata", "Asia/Shanghai"),
    *("Asia/Tokyo", "Australia/Sydney", "UTC"),
)
# Names that the tz database lacks, or treats as a fixed offset: whoever types EST means New York's
# time all year. If a name is listed under several zones, the person is asked which they mean.
_OTHER_NAMES = {
    "UTC": "gmt, z",
    "America/Los_Angeles": "pt, pst, pdt, pacific, la, san francisco, san diego, seattle, "
    "las vegas, california",
    "America/Denver": "mt, mst, mdt, mountain, salt lake city",
    "America/Phoenix": "mst, arizona",
    "America/Chicago": "ct, cst, cdt, central, dallas, houston, austin, minneapolis, texas",
    "America/New_York": "et, est, edt, eastern, nyc, new york city, boston, miami, atlanta, "
    "philadelphia, washington dc, nueva york, nova york",
    "America/Toronto": "ottawa",
    "America/Edmonton": "calgary",
    "America/Halifax": "ast, adt",
    "America/Puerto_Rico": "ast",
    "America/Anchorage": "akst, akdt",
    "Pacific/Honolulu": "hst",
    "America/Mexico_City": "cst, cdmx, ciudad de mexico, guadalajara",
    "America/Sao_Paulo": "brt, brasilia, rio de janeiro, belo horizonte",
    "America/Argentina/Buenos_Aires": "art, argentina",
    "Europe/London": "gmt, bst, uk, united kingdom, england, scotland, manchester, edinburgh, "
    "londres",
    "Europe/Dublin": "ist",
    "Europe/Lisbon": "wet, west, portugal, lisboa, porto",
    "Europe/Madrid": "spain, espana, barcelona, sevilla",
    "Europe/Paris": "lyon, marseille",
    "Europe/Brussels": "bruxelles",
    "Europe/Berlin": "cet, cest, mez, mesz, germany, deutschland, hamburg, munich, munchen, "
    "cologne, koln, frankfurt",
    "Europe/Vienna": "wien",
    "Europe/Zurich": "geneva, geneve, bern",
    "Europe/Rome": "roma, milan",
    "Europe/Athens": "eet, eest",
    "Europe/Kyiv": "ukraine, киев, київ",
    "Europe/Moscow": "msk, мск, москва, saint petersburg, st petersburg, санкт-петербург",
    "Asia/Yekaterinburg": "екатеринбург",
    "Asia/Novosibirsk": "новосибирск",
    "Africa/Lagos": "wat",
    "Africa/Johannesburg": "sast, cape town",
    "Africa/Nairobi": "eat",
    "Asia/Jerusalem": "ist, tel aviv",
    "Asia/Riyadh": "ast",
    "Asia/Karachi": "pkt",
    "Asia/Kolkata": "ist, delhi, new delhi, mumbai, bangalore, bengaluru, chennai",
    "Asia/Dhaka": "bst",
    "Asia/Bangkok": "ict, hanoi",
    "Asia/Jakarta": "wib",
    "Asia/Singapore": "sgt",
    "Asia/Manila": "pht",
    "Asia/Hong_Kong": "hkt, 香港",
    "Asia/Shanghai": "cst, china, beijing, shenzhen, guangzhou, 中国, 北京, 北京时间, 上海",
    "Asia/Taipei": "台北",
    "Asia/Seoul": "kst, south korea",
    "Asia/Tokyo": "jst, osaka, kyoto, 日本, 東京, 大阪",
    "Australia/Perth": "awst",
    "Australia/Adelaide": "acst, acdt",
    "Australia/Darwin": "acst",
    "Australia/Brisbane": "aest",
    "Australia/Sydney": "aest, aedt",
    "Pacific/Auckland": "nzst, nzdt, new zealand, wellington",
}
# Names that the tz database gives to one place, and that other well-known places have too.
_NAMESAKES = {
    "athens": "America/New_York",
    "cordoba": "Europe/Madrid America/Mexico_City",
    "davis": "America/Los_Angeles",
    "georgia": "America/New_York",
    "guadalajara": "Europe/Madrid",
    "jersey": "America/New_York",
    "la paz": "America/Mazatlan",
    "la rioja": "Europe/Madrid",
    "merida": "Europe/Madrid America/Caracas",
    "norfolk": "Europe/London America/New_York",
    "petersburg": "Europe/Moscow",
    "saint petersburg": "America/New_York",
    "samoa": "Pacific/Apia",
    "san juan": "America/Puerto_Rico",
    "san luis": "America/Mexico_City",
    "santarem": "Europe/Lisbon",
    "santiago": "Europe/Madrid America/Santo_Domingo America/Havana",
    "st johns": "America/Antigua",
    "st petersburg": "America/New_York",
    "tripoli": "Asia/Beirut",
    "victoria": "America/Vancouver",
    "vincennes": "Europe/Paris",
}
_NO_PLACE = ("center", "continental", "east", "general", "north", "south")
"""These words end the names of some zones, but nobody would type them to mean those zones."""
_TIME_THERE = re.compile(r"\([0-9]{2}:[0-9]{2}\)\s*$")
_QUALIFIED = re.compile(r"(.+?) ?[,(] ?(.+?)\)?")
_OFFSET = re.compile(r"(?:utc|gmt)? ?([+-]) ?([0-9]{1,2})(?::?00)?")
_FIXED = "Etc/GMT"
_OPPOSITE = str.maketrans("+-", "-+")
"""The tz database signs its fixed offsets the other way round."""


def meanings(typed: str) -> tuple[str, ...]:
    """Return the zones that the text can mean, ignoring the time at the end of a suggestion."""
    text = _key(_TIME_THERE.sub("", typed))
    if found := _OFFSET.fullmatch(text):
        sign, hours = found[1].translate(_OPPOSITE), int(found[2])
        text = _key(f"{_FIXED}{sign}{hours}" if hours else "UTC")
    if text not in _by_name() and (found := _QUALIFIED.fullmatch(text)):
        return tuple(zone for zone in meanings(found[1]) if _is_in(zone, found[2]))
    return _by_name().get(text, ())


def _is_in(zone: str, region: str) -> bool:
    country = _country_names().get(_countries_by_zone().get(zone, ""), "")
    return region == _key(country) or zone in meanings(region)


@cache
def rules_of(zone: str) -> ZoneInfo:
    """Load a zone from the tzdata package. ZoneInfo prefers the host's, which can be years old."""
    with files("tzdata.zoneinfo").joinpath(zone).open("rb") as file:
        return ZoneInfo.from_file(file, key=zone)


def suggestions(typed: str) -> list[str]:
    """Suggest zones for what has been typed so far, the likeliest first."""
    if not (text := _key(typed)):
        return list(_COMMON)
    word = re.compile(rf"(?<![^/ ]){re.escape(text)}")
    near = [zone for name, zones in _by_name().items() if word.search(name) for zone in zones]
    near.sort(key=lambda zone: (zone not in _COMMON, zone not in _countries_by_zone(), zone))
    return list(dict.fromkeys((*meanings(typed), *near)))


def written(zone: str) -> str:
    """Return a zone's name for display, in a form that `meanings` can read back."""
    if zone.startswith(_FIXED):
        return "UTC" + zone.removeprefix(_FIXED).translate(_OPPOSITE)
    return zone.replace("_", " ")


def _key(name: str) -> str:
    letters = unicodedata.normalize("NFKD", name.casefold().replace("\N{MINUS SIGN}", "-"))
    bare = "".join(each for each in letters if not unicodedata.combining(each) and each != ".")
    return " ".join(bare.replace("_", " ").split())


@cache
def _by_name() -> dict[str, tuple[str, ...]]:
    """Map every known name to its zones. Each kind of name overrides the kinds before it."""
    every = files("tzdata").joinpath("zones").read_text("utf-8").split()
    places = [zone for zone in every if "/" in zone and not zone.startswith("Etc/")]
    offsets = [zone for zone in every if re.fullmatch(rf"{_FIXED}[+-][1-9][0-9]?", zone)]
    countries = _country_names()
    kinds = (
        [(zone, zone) for zone in (*places, *offsets, "UTC")],
        {zone.rpartition("/")[2]: zone for zone in places}.items(),  # former names too
        [(countries[code], zone) for zone, code in _countries_by_zone().items()],
        [(zone.rpartition("/")[2], zone) for zone in _countries_by_zone()],
        [(name, zone) for zone, names in _OTHER_NAMES.items() for name in names.split(",")],
    )
    by_name: dict[str, tuple[str, ...]] = {}
    for kind in kinds:
        found: dict[str, tuple[str, ...]] = defaultdict(tuple)
        for name, zone in kind:
            found[_key(name)] += (zone,)
        by_name |= found
    for name, others in _NAMESAKES.items():
        by_name[name] += tuple(others.split())
    return {name: zones for name, zones in by_name.items() if name not in _NO_PLACE}


@cache
def _country_names() -> dict[str, str]:
    return dict(_rows("iso3166.tab"))


@cache
def _countries_by_zone() -> dict[str, str]:
    """Map each zone in current use to its country's code."""
    return {zone: code for code, _, zone, *_ in _rows("zone.tab")}


def _rows(name: str) -> list[list[str]]:
    lines = files("tzdata.zoneinfo").joinpath(name).read_text("utf-8").splitlines()
    return [line.split("\t") for line in lines if not line.startswith("#")]
