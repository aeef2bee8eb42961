"""The index of the names of places and zones, which tools/places builds.

It is an archive of sorted tables, one for each group of first letters. A line is a name's key and
the fields of a Place. A search unpacks only the tables that it needs, and none stays in memory.
"""

import re
import unicodedata
from difflib import SequenceMatcher, get_close_matches
from enum import StrEnum
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

ARCHIVE = Path(__file__).parent / "data" / "places.zip"
TABLES = 128
MOST_NEAR = 40
LEAST_ALIKE = 0.7
_SAINT = re.compile(r"\b(?:saint|sankt)\b")


class Kind(StrEnum):
    ZONE = "z"
    """The name is that of a time zone, such as Pacific Time or CET."""
    COUNTRY = "n"
    STATE = "s"
    CITY = "c"
    NICKNAME = "a"
    """The name is another that a city goes by, in any language."""
    CODE = "q"
    """The name is a code, such as OR for Oregon, which is too short to be sure of by itself."""


class Place(NamedTuple):
    """One meaning of a name. A country or a state has one for each of its zones."""

    kind: str
    label: str
    area: str
    """This is the country's code and, if there is one, the state's, each followed by a dot."""
    zone: str
    people: int

    @property
    def is_in_a_state(self) -> bool:
        return self.area.count(".") > 1


def key(name: str) -> str:
    """Reduce a name to its bare letters and digits."""
    letters = unicodedata.normalize("NFKD", _SAINT.sub("st", name.casefold()))
    return "".join(each for each in letters if each.isalnum())


def table_of(name_key: str) -> str:
    return f"{ord(name_key[0]) % TABLES}.tsv"


class Gazetteer:
    """Make one for each search: it keeps the tables that it has unpacked."""

    def __init__(self) -> None:
        self._tables: dict[str, str] = {}

    def named(self, name: str) -> list[Place]:
        return self._places(key(name), "")

    def starting_with(self, name: str) -> list[Place]:
        return self._places(key(name), r"\w*")

    def spelled_like(self, name: str) -> dict[Place, float]:
        """Map places with a similar name, and the same first letter, to a likeness up to 1."""
        if not (typed := key(name)):
            return {}
        keys = set(re.findall(rf"\n({typed[0]}\w*)", self._table(typed)))
        return {
            place: SequenceMatcher(None, typed, near).ratio()
            for near in reversed(get_close_matches(typed, keys, MOST_NEAR, LEAST_ALIKE))
            for place in self.named(near)
        }

    def _places(self, start: str, rest: str) -> list[Place]:
        if not start:
            return []
        lines = re.findall(rf"\n{start}{rest}\t(.*)\t(\d+)", self._table(start))
        return [Place._make((*fields.split("\t"), int(people))) for fields, people in lines]

    def _table(self, name_key: str) -> str:
        if (table := table_of(name_key)) not in self._tables:
            with ZipFile(ARCHIVE) as archive:
                self._tables[table] = "\n" + archive.read(table).decode()
        return self._tables[table]
