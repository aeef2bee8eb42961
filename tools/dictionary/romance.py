"""The Spanish, French and Portuguese words, with their spellings and tiers."""

import json
import re
from collections import defaultdict
from collections.abc import Collection
from pathlib import Path

from games.boggle.dictionary import Tier
from games.boggle.languages import ENGLISH, SPANISH
from games.boggle.typed import plain

from . import scowl
from .accenting import accented
from .attached_pronouns import with_pronouns
from .bound_forms import bound_forms
from .diminutives import diminutives
from .hunspell import Hunspell
from .muting import publicly_listed
from .packing import Entry
from .sources import frequencies, own_list, package

PORTUGUESE = "pt"
WORD_LISTS = {"es": "an-array-of-spanish-words", "fr": "an-array-of-french-words"}
"""These add to the Hunspell dictionaries. The Spanish one has no accents."""
# These thresholds are frequencies on the Zipf scale.
EVERYDAY, COMMON, FAMILIAR = 4.0, 3.0, 2.5
FOREIGN = 0.7
"""A word that is this much commoner in English may have been counted in English text."""
MOST_ABOVE_FAMILY = 1.0
"""A word that is spelled like a name or an English word is trusted this far above its forms."""
BELOW_FAMILY = 0.7
"""An inflected form that is so spelled (*paula*, *nine*) stays this far below the others."""
LONGEST = 25
LONGEST_UNSEEN = 12
"""Portuguese forms with no frequency may be this long. Boards hardly ever hold longer ones."""
_PLAYABLE = re.compile(f"[a-zñ]{{3,{LONGEST}}}")
_GENDER_AND_NUMBER = {
    "es": {"": ("s", "es", "a", "as"), "o": ("a", "as"), "ón": ("ones", "ona", "onas")},
    "fr": {"": ("s", "e", "es"), "eur": ("euse", "euses")},
    "pt": {"": ("s", "es"), "o": ("a", "as"), "ão": ("ões", "ona", "onas")},
}
"""What an ending may turn into."""


class Romance:
    def __init__(self, folder: Path, language: str) -> None:
        self._folder = folder
        self._language = language
        files = package(folder, f"dictionary-{language}")
        added = sorted(own_list(language, "added"))
        hunspell = Hunspell(files["index.aff"].decode(), files["index.dic"].decode(), added)
        self._names = hunspell.names()
        self._families = [(head, self._kept(head, forms)) for head, forms in hunspell.families()]
        if language == SPANISH:
            self._families += list(diminutives(self._families, frequencies(language)))

    def _kept(self, head: str, forms: Collection[str]) -> Collection[str]:
        if self._language != PORTUGUESE:
            return tuple(forms)
        zipf, bound = frequencies(PORTUGUESE), bound_forms(head, forms)
        playable = (form for form in forms if len(form) <= LONGEST_UNSEEN or form in zipf)
        return tuple(form for form in playable if form not in bound)

    def entries(self) -> dict[str, Entry]:
        zipf, muted = self._trusted_frequencies(), self._muted()
        spellings = self._commonest_spellings()
        entries = {
            word: Entry(spelling, _tier(zipf.get(spelling, 0), muted=word in muted))
            for word, spelling in spellings.items()
        }
        others = self._other_spellings(spellings)
        if self._language == SPANISH:
            others |= self._with_pronouns(spellings | others)
        return entries | {word: Entry(spelling, Tier.RARE) for word, spelling in others.items()}

    def _commonest_spellings(self) -> dict[str, str]:
        """Choose one spelling for each run of plain letters, as among *côte*, *côté* and *cote*."""
        zipf = frequencies(self._language)
        forms = sorted({form for _, forms in self._families for form in forms}, reverse=True)
        forms.sort(key=lambda form: zipf.get(form, 0))
        spellings = {self._plain(form): form for form in forms}
        return {word: form for word, form in spellings.items() if _PLAYABLE.fullmatch(word)}

    def _other_spellings(self, known: dict[str, str]) -> dict[str, str]:
        if self._language not in WORD_LISTS:
            return {}
        listed = json.loads(package(self._folder, WORD_LISTS[self._language])["index.json"])
        others = {
            word: spelling
            for spelling in listed
            if _PLAYABLE.fullmatch(word := self._plain(spelling)) and word not in known
        }
        if self._language == SPANISH:
            return accented(others, known, frequencies(SPANISH))
        return others

    def _with_pronouns(self, known: dict[str, str]) -> dict[str, str]:
        added: dict[str, str] = {}
        for spelling in with_pronouns(self._families, known):
            if _PLAYABLE.fullmatch(word := self._plain(spelling)) and word not in known:
                added.setdefault(word, spelling)
        return added

    def _trusted_frequencies(self) -> dict[str, float]:
        """Frequencies ignore case and count foreign words, so some need their family's support."""
        zipf, english = frequencies(self._language), frequencies(ENGLISH)
        foreign = {word for word in zipf if english.get(word, 0) > zipf[word] + FOREIGN}
        doubtful = self._names | foreign
        namesakes = doubtful | scowl.names_and_abbreviations(self._folder)
        trusted: dict[str, float] = defaultdict(float)
        for head, forms in self._families:
            seen = [form for form in forms if form in zipf]
            support = max((zipf[form] for form in seen if form not in doubtful), default=0)
            capped = {form: min(zipf[form], support + MOST_ABOVE_FAMILY) for form in seen}
            borrowed = namesakes.intersection(seen) - {head}
            best = max((capped[form] for form in seen if form not in borrowed), default=0)
            capped |= {form: min(capped[form], best - BELOW_FAMILY) for form in borrowed}
            for form, frequency in capped.items():
                trusted[form] = max(trusted[form], frequency)
        trusted |= {word: zipf[word] for word in own_list(self._language, "familiar")}
        return trusted | dict.fromkeys(own_list(self._language, "unfamiliar"), 0)

    def _muted(self) -> set[str]:
        """Find the muted words by their plain letters, since a board shows no accents."""
        spared = own_list(self._language, "spared")
        listed = publicly_listed(self._folder, self._language) | own_list(self._language, "muted")
        stems = tuple(entry.removesuffix("*") for entry in listed if entry.endswith("*"))
        listed |= {head for head, _ in self._families if head.startswith(stems)}
        listed -= spared
        words = {form for word in listed for form in self._inflected(word)}
        words |= {form for head, forms in self._families if head in listed for form in forms}
        return set(map(self._plain, words)) - {
            self._plain(word + ending) for word in spared for ending in ("", "s")
        }

    def _inflected(self, word: str) -> set[str]:
        return {word} | {
            word.removesuffix(old) + new
            for old, endings in _GENDER_AND_NUMBER[self._language].items()
            if word.endswith(old)
            for new in endings
        }

    def _plain(self, spelling: str) -> str:
        return plain(spelling, self._language)


def _tier(zipf: float, *, muted: bool) -> Tier:
    if zipf < FAMILIAR:
        return Tier.RARE
    if zipf < COMMON:
        return Tier.MUTED_FAMILIAR if muted else Tier.FAMILIAR
    if muted:
        return Tier.MUTED_COMMON
    return Tier.COMMON if zipf < EVERYDAY else Tier.EVERYDAY
