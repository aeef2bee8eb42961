"""The ordinary forms of English words."""

import re
from itertools import product

from .wordnet import ADJECTIVE, NOUN, VERB

_ENDINGS = {VERB: ("ed", "ing"), ADJECTIVE: ("er", "est")}
_SHORT_SYLLABLE = re.compile("([^aeiou]|qu|^)[aeiou][^aeiouwxy]$")
_ONE_SYLLABLE = re.compile("([^aeiouy]|qu)*[aeiouy][^aeiouy]")


def regular_forms(word: str, part: str) -> set[str]:
    """Return a noun's plural; a verb's -s, -ed and -ing; an adjective's -er and -est."""
    forms = {_with_ending(word, ending) for ending in _ENDINGS.get(part, ())}
    return forms | {_with_s(word)} if part in (NOUN, VERB) else forms


def likely_forms(word: str, part: str) -> set[str]:
    """Return the regular forms, and those that some words have instead: *heroes*, *firemen*."""
    others = {re.sub("o$", "oes", word), re.sub("man$", "men", word)}
    doubled = {word + word[-1] + ending for ending in _ENDINGS.get(part, ())}
    return regular_forms(word, part) | others | (doubled if len(word) > 4 else set())


def possible_forms(word: str) -> set[str]:
    """Return the word's regular forms, generously: most of what this makes is in no dictionary."""
    stems = {word.removesuffix("e"), re.sub("y$", "i", word), word + word[-1]}
    plurals = {word + "s", *likely_forms(word, NOUN)}
    endings = ("ed", "ing", "ings", "er", "ers", "est")
    return {word, *plurals, *(stem + ending for stem, ending in product(stems, endings))}


def _with_s(word: str) -> str:
    return re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|x|z|ch|sh)$", r"\1e", word)) + "s"


def _with_ending(word: str, ending: str) -> str:
    if _ONE_SYLLABLE.fullmatch(word) and _SHORT_SYLLABLE.search(word):
        return word + word[-1] + ending
    if ending == "ing":
        return re.sub("(?<![eoy])e$", "", re.sub("ie$", "y", word)) + ending
    return re.sub("(?<=[^aeiou])y$", "i", word).removesuffix("e") + ending
