"""The built-in dictionaries: which words count, their spellings, and which the bot may say."""

import gzip
from enum import IntEnum
from importlib.resources import files

from games.boggle import trie
from games.boggle.accents import with_accents
from games.boggle.languages import ENGLISH
from games.boggle.typed import plain


class Tier(IntEnum):
    """How well known a word is. The values are the marks in the shipped trie."""

    EVERYDAY = 1
    COMMON = 2
    FAMILIAR = 3
    MUTED_COMMON = 4
    MUTED_FAMILIAR = 5
    RARE = 6


SAYABLE = frozenset({Tier.EVERYDAY, Tier.COMMON, Tier.FAMILIAR})
_COMMON = frozenset({Tier.EVERYDAY, Tier.COMMON, Tier.MUTED_COMMON})
_FAMILIAR = SAYABLE | {Tier.MUTED_COMMON, Tier.MUTED_FAMILIAR}
_TIERS = {tier.value: tier for tier in Tier}


class Dictionary:
    """One language's words. They are kept without accents, and may be asked for with them."""

    def __init__(self, root: trie.Node, language: str = ENGLISH) -> None:
        self.root = root
        self.language = language

    def __contains__(self, word: str) -> bool:
        return self.tier(word) is not None

    def tier(self, word: str) -> Tier | None:
        return _TIERS.get(trie.mark_of(self.root, self._key(word)))

    def spelling(self, word: str) -> str:
        """Return the word with its accents: *été* for ete. An unknown word comes back unchanged."""
        key = self._key(word)
        label = trie.label_of(self.root, key)
        return with_accents(key, label >> trie.ACCENTS_SHIFT) if label & trie.MARK_BITS else word

    def is_common(self, word: str) -> bool:
        return self.tier(word) in _COMMON

    def is_familiar(self, word: str) -> bool:
        return self.tier(word) in _FAMILIAR

    def is_sayable(self, word: str) -> bool:
        """Return whether the bot may spell the word in public: it is familiar and not muted."""
        return self.tier(word) in SAYABLE

    def _key(self, word: str) -> str:
        return word if word.isascii() else plain(word, self.language)


_loaded: dict[str, Dictionary] = {}


def builtin(language: str = ENGLISH) -> Dictionary:
    """Return a language's dictionary. The first call loads it, in some tenths of a second."""
    if language not in _loaded:
        path = files("games.boggle") / "data" / f"{language}.trie.gz"
        with path.open("rb") as file, gzip.open(file, "rt", encoding="ascii") as lines:
            _loaded[language] = Dictionary(trie.read(lines), language)
    return _loaded[language]


def is_loaded(language: str) -> bool:
    return language in _loaded
