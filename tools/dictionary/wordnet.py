"""WordNet's senses and irregular forms, from Debian's package."""

import re
from collections import defaultdict
from pathlib import Path
from typing import NamedTuple

from .sources import package

NOUN, VERB, ADJECTIVE, ADVERB = "n", "v", "a", "r"
_FILES = {NOUN: "noun", VERB: "verb", ADJECTIVE: "adj", ADVERB: "adv"}
_PARTS = dict(zip("12345", (NOUN, VERB, ADJECTIVE, ADVERB, ADJECTIVE), strict=True))
"""The parts of speech are keyed by the digit in a sense's key."""
_ABUSIVE_USAGES = {"ethnic_slur", "disparagement", "obscenity"}


class Sense(NamedTuple):
    part: str
    """This is the part of speech."""
    gloss: str
    uses: int
    """The sense occurs this often in the texts that WordNet's makers tagged."""
    leads: bool
    """Whether this is the first of the words that share the sense, and so its usual name."""
    abusive: bool


class _Synset(NamedTuple):
    words: list[str]
    usages: list[str]
    gloss: str


class WordNet:
    def __init__(self, folder: Path) -> None:
        self._files = package(folder, "wordnet-base")
        self.notice = self._files["usr/share/doc/wordnet-base/copyright"].decode()
        self.senses = self._senses()
        """Each word that is not a name has its senses by part of speech, and then commonest first.
        """
        self.irregular = self._irregular()
        """The irregular forms of a word, by the word and its part of speech."""

    def _lines(self, name: str) -> list[str]:
        lines = self._files[f"usr/share/wordnet/{name}"].decode().splitlines()
        return [line for line in lines if not line.startswith(" ")]

    def _senses(self) -> dict[str, list[Sense]]:
        synsets = {
            (part, line[:8]): _synset(line)
            for part, name in _FILES.items()
            for line in self._lines(f"data.{name}")
        }
        uses = {}
        for key, number, count in map(str.split, self._lines("cntlist.rev")):
            word, _, details = key.partition("%")
            uses[word, _PARTS[details[0]], int(number)] = int(count)
        senses = defaultdict(list)
        for part, name in _FILES.items():
            for word, _, count, *rest in map(str.split, self._lines(f"index.{name}")):
                for number, offset in enumerate(rest[-int(count) :], start=1):
                    words, usages, gloss = synsets[part, offset]
                    if word in words:
                        labels = {label for at in usages for label in synsets[NOUN, at].words}
                        count = uses.get((word, part, number), 0)
                        abusive = bool(labels & _ABUSIVE_USAGES)
                        senses[word].append(Sense(part, gloss, count, word == words[0], abusive))
        return dict(senses)

    def _irregular(self) -> dict[tuple[str, str], set[str]]:
        forms = defaultdict(set)
        for part, name in _FILES.items():
            for form, *words in map(str.split, self._lines(f"{name}.exc")):
                for word in words:
                    forms[word, part].add(form)
        return dict(forms)


def _synset(line: str) -> _Synset:
    head, _, text = line.partition(" | ")
    fields = head.split()
    words = [word.partition("(")[0] for word in fields[4 : 4 + 2 * int(fields[3], 16) : 2]]
    without_examples = re.split(r'[;:,]? *(?<![\w(])"', text)[0]
    return _Synset(words, re.findall(r";u (\d{8}) n", head), without_examples.strip(" ;"))
