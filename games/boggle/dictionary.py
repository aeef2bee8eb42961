"""The built-in dictionary: which words count, and which of them the bot may say."""

from enum import IntEnum
from functools import cache
from importlib.resources import files

from games.boggle import trie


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
    def __init__(self, root: trie.Node) -> None:
        self.root = root

    def __contains__(self, word: str) -> bool:
        return self.tier(word) is not None

    def tier(self, word: str) -> Tier | None:
        return _TIERS.get(trie.mark_of(self.root, word))

    def is_common(self, word: str) -> bool:
        return self.tier(word) in _COMMON

    def is_familiar(self, word: str) -> bool:
        return self.tier(word) in _FAMILIAR

    def is_sayable(self, word: str) -> bool:
        """Whether the bot may spell the word in public: it is familiar and not muted."""
        return self.tier(word) in SAYABLE


@cache
def builtin() -> Dictionary:
    with (files("games.boggle") / "data" / "words.trie").open(encoding="ascii") as lines:
        return Dictionary(trie.read(lines))
