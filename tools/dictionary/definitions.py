"""The likeliest sense or two of each English word that the bot may print."""

import re
from collections import defaultdict
from collections.abc import Iterator
from io import BytesIO
from itertools import groupby
from typing import NamedTuple
from zipfile import ZIP_DEFLATED, ZipFile, ZipInfo

from games.boggle.definitions import PAGE_LETTERS
from games.boggle.languages import ENGLISH

from .english import English
from .sources import own_text
from .wordnet import ADJECTIVE, ADVERB, NOUN, VERB, Sense, WordNet

LONGEST = 200
_NONE = "-"
_ABUSE = re.compile(
    r"\b(offensive|derogatory|disparaging|pejorative|obscene|vulgar|insulting) (term|name|word)"
    r"|\b(ethnic slur|street names?|offensive\)|derogatory\))"
    r"|\b([Bb]lack (person|man|woman|people)|Eskimos?|primitive (people|tribe)|homosexual)"
    r"|\b(immoral|unattractive|promiscuous|slang terms? for) [\w ]{0,30}(woman|girl)"
)
_OF_PEOPLE = re.compile(r"\b(wom[ae]n|girl|m[ae]n|person|people|someone|skin|race|ancestry)\b")
"""A lesser sense that describes people is too often an insult."""
_PART_NAMES = {NOUN: "noun", VERB: "verb", ADJECTIVE: "adjective", ADVERB: "adverb"}
_LEAD = 2.5
"""Being a sense's usual name is worth this many tagged uses. Most senses have none."""
_FORMS_A_HEADWORD = 4
"""A headword's uses are shared among about this many forms."""
_SECOND = 1 / 4
"""How likely, beside the first, a second sense must be to be given too."""


class _Reading(NamedTuple):
    """One way to take a word: as some headword, in one part of speech."""

    headword: str
    senses: list[Sense]
    """The likeliest sense comes first."""
    weight: float


class Definitions:
    def __init__(self, english: English, wordnet: WordNet) -> None:
        self._wordnet = wordnet
        self._muted = english.muted()
        lines = filter(str.strip, own_text(ENGLISH, "glosses").splitlines())
        self._own = dict(line.split(" ", 1) for line in lines)
        self._headwords = defaultdict(list)
        for headword, forms in english.forms.items():
            for form, parts in forms.items():
                self._headwords[form] += [(headword, part) for part in parts]

    def of(self, word: str) -> str | None:
        """Define a word. If its best sense may not be printed, return None rather than another."""
        first, *others = self._lines(word) or [_NONE]
        if first == _NONE or not self._is_clean(first):
            return None
        both = " · ".join([first, *filter(self._is_clean, others)])
        return both if len(both) <= LONGEST else _shortened(first)

    def _lines(self, word: str) -> list[str]:
        if word in self._own:
            return [self._own[word]]
        readings = sorted(self._readings(word), key=lambda reading: -reading.weight)
        written = [
            headword
            for headword, part in self._headwords[word]
            if part == NOUN and "(noun)" in self._own.get(headword, "")
        ]
        if written and (not readings or readings[0].headword in written):
            return [re.sub(r"\((\w+)\)", rf"(\1, from {written[0]})", self._own[written[0]])]
        if not readings:
            return []
        first, *others = readings
        second = [_line(word, other) for other in others if _is_likely_too(other, first)]
        rival = [_gloss(sense) for sense in first.senses[1:2] if _is_close(sense, first.senses[0])]
        return [_line(word, first), *(second or rival)[:1]]

    def _readings(self, word: str) -> Iterator[_Reading]:
        own_parts = dict.fromkeys(sense.part for sense in self._wordnet.senses.get(word, ()))
        for headword, part in [*((word, part) for part in own_parts), *self._headwords[word]]:
            if headword != word and part == ADJECTIVE and own_parts:
                continue  # *number* is not more numb
            senses = [
                sense
                for sense in self._wordnet.senses.get(headword, ())
                if sense.part == part and not _is_abuse(sense)
            ]
            if senses:
                senses.sort(key=lambda sense: -_weight(sense))
                uses = sum(sense.uses for sense in senses)
                share = 1 if headword == word else _FORMS_A_HEADWORD
                yield _Reading(headword, senses, uses / share + (_LEAD if senses[0].leads else 0))

    def _is_clean(self, text: str) -> bool:
        return self._muted.isdisjoint(re.findall("[a-z]+", text.lower()))


def _weight(sense: Sense) -> float:
    return sense.uses + (_LEAD if sense.leads and sense.part == NOUN else 0)


def _is_close(rival: Sense, best: Sense) -> bool:
    return _weight(rival) >= _weight(best) * _SECOND and not _OF_PEOPLE.search(rival.gloss)


def _is_likely_too(other: _Reading, first: _Reading) -> bool:
    """Return whether a second part of speech is worth giving.

    Untagged verbs are mostly far-fetched.
    """
    sense = other.senses[0]
    is_real = sense.uses > 0 or not (sense.part == VERB or _OF_PEOPLE.search(sense.gloss))
    is_near = other.weight + 1 >= first.weight * _SECOND
    return sense.part != first.senses[0].part and is_real and is_near


def _line(word: str, reading: _Reading) -> str:
    sense = reading.senses[0]
    source = "" if reading.headword == word else f", from {reading.headword}"
    return f"({_PART_NAMES[sense.part]}{source}) {_gloss(sense)}"


def _gloss(sense: Sense) -> str:
    return sense.gloss.replace("`", "'")


def _is_abuse(sense: Sense) -> bool:
    return sense.abusive or bool(_ABUSE.search(sense.gloss))


def _shortened(text: str) -> str:
    """Drop the clauses that would take a definition past the length limit."""
    while len(text) > LONGEST and "; " in text:
        text = text.rpartition("; ")[0]
    return text if len(text) <= LONGEST else text[:LONGEST].rpartition(" ")[0] + "…"


def archive(definitions: dict[str, str]) -> bytes:
    """Pack the definitions into the archive that `games.boggle.definitions` reads."""
    packed = BytesIO()
    with ZipFile(packed, "w") as pages:
        for start, words in groupby(sorted(definitions), key=lambda word: word[:PAGE_LETTERS]):
            page = "".join(f"{word}\t{definitions[word]}\n" for word in words)
            pages.writestr(ZipInfo(start), page, ZIP_DEFLATED, compresslevel=9)
    return packed.getvalue()
