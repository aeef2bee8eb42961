"""The English words and their tiers."""

from collections import defaultdict
from collections.abc import Iterator
from pathlib import Path

from games.boggle.dictionary import Tier
from games.boggle.languages import ENGLISH

from . import scowl
from .forms import likely_forms, possible_forms, regular_forms
from .muting import publicly_listed
from .packing import Entry
from .sources import frequencies, own_list
from .wordnet import ADJECTIVE, NOUN, WordNet

# SCOWL's levels. A spelling checker's list ends at CHECKED.
EVERYDAY, COMMON, FAMILIAR, CHECKED = 20, 35, 50, 60
# The Zipf frequencies that make a word familiar: the less SCOWL thinks of it, the more it needs.
TO_STAY, TO_RISE_AS_A_FORM, TO_RISE_IF_CHECKED, TO_RISE = 1.5, 1.9, 2.0, 2.3
SHORTEST_TO_RISE = 8
"""Shorter words that no spelling checker has mostly owe their frequency to names and slips."""


class English:
    def __init__(self, folder: Path, wordnet: WordNet) -> None:
        self._folder = folder
        self._wordnet = wordnet
        self._zipf = frequencies(ENGLISH)
        self._doubtful = scowl.names_and_abbreviations(folder)
        """Frequencies ignore case, so these may owe theirs to a namesake: john, tony, cos."""
        added = dict(_added())
        removed = own_list(ENGLISH, "removed")
        levels = scowl.levels(folder)
        levels |= {word: CHECKED for word in added if levels.get(word, CHECKED) >= CHECKED}
        self.levels = {word: level for word, level in levels.items() if word not in removed}
        self.forms = self._forms(added)
        """Each headword's other forms, with their parts of speech."""

    def entries(self) -> dict[str, Entry]:
        familiar, muted = self._familiar(), self.muted()
        return {
            word: Entry(word, _tier(level, muted=word in muted) if word in familiar else Tier.RARE)
            for word, level in self.levels.items()
        }

    def _forms(self, added: dict[str, str]) -> dict[str, dict[str, str]]:
        forms: dict[str, dict[str, str]] = defaultdict(dict)
        for word in self.levels:
            parts = {sense.part for sense in self._wordnet.senses.get(word, ())}
            # A word that WordNet lacks may be any part of speech, but is most likely a noun.
            for part in sorted(parts.union(added.get(word, "")) or NOUN):
                irregular = self._wordnet.irregular.get((word, part), set())
                for form in sorted((likely_forms(word, part) | irregular) - {word}):
                    if form in self.levels:
                        forms[word][form] = forms[word].get(form, "") + part
        return dict(forms)

    def _familiar(self) -> set[str]:
        lowered = own_list(ENGLISH, "unfamiliar")
        words = {*filter(self._is_frequent, self.levels), *own_list(ENGLISH, "familiar")} - lowered
        forms = {
            form
            for word in words
            for form in self.forms.get(word, ())
            if self._is_ordinary_form(form, word)
        }
        return (words | forms) - lowered

    def _is_frequent(self, word: str) -> bool:
        level = self.levels[word]
        if word not in self._zipf:
            return False
        if level <= FAMILIAR:
            return max(self._zipf.get(form, 0) for form in self._family(word)) >= TO_STAY
        if word in self._doubtful or (level > CHECKED and len(word) < SHORTEST_TO_RISE):
            return False
        zipf = max(self._zipf.get(form, 0) for form in self._family(word) - self._doubtful)
        return zipf >= (TO_RISE_IF_CHECKED if level <= CHECKED else TO_RISE)

    def _family(self, word: str) -> set[str]:
        """Return the word, and those of its forms that SCOWL ranks about as it ranks the word."""
        is_familiar = self.levels[word] <= FAMILIAR
        forms = self.forms.get(word, ())
        return {word, *(form for form in forms if (self.levels[form] <= FAMILIAR) == is_familiar)}

    def _is_ordinary_form(self, form: str, headword: str) -> bool:
        """Return whether people write this form. Only grammar allows some, such as *acumens*."""
        if form in self._family(headword):
            return form in self._zipf
        is_compared = self.forms[headword][form] == ADJECTIVE
        is_frequent = self._zipf.get(form, 0) >= TO_RISE_AS_A_FORM
        return is_frequent and not is_compared and form not in self._doubtful

    def muted(self) -> set[str]:
        listed = publicly_listed(self._folder, ENGLISH) | own_list(ENGLISH, "muted")
        forms = {
            form for word in listed for form in (*possible_forms(word), *self.forms.get(word, ()))
        }
        return forms - own_list(ENGLISH, "spared")


def _added() -> Iterator[tuple[str, str]]:
    """Yield each added word, with the part of speech that its entry gives it."""
    for entry in own_list(ENGLISH, "added"):
        word, _, part = entry.partition("/")
        yield word, part
        yield from ((form, "") for form in regular_forms(word, part))


def _tier(level: int, *, muted: bool) -> Tier:
    if level > COMMON:
        return Tier.MUTED_FAMILIAR if muted else Tier.FAMILIAR
    if muted:
        return Tier.MUTED_COMMON
    return Tier.COMMON if level > EVERYDAY else Tier.EVERYDAY
