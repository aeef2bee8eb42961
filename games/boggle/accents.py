"""A word's accents as one number, so that the trie can keep them beside its plain letters.

The number has an octal digit for each letter. Counting from the word's end lets words with the
same ending share their nodes.
"""

import unicodedata

_JOINED = "\N{ZERO WIDTH JOINER}"
_MARKS = (
    "",
    "\N{COMBINING ACUTE ACCENT}",
    "\N{COMBINING GRAVE ACCENT}",
    "\N{COMBINING CIRCUMFLEX ACCENT}",
    "\N{COMBINING DIAERESIS}",
    "\N{COMBINING TILDE}",
    "\N{COMBINING CEDILLA}",
    _JOINED,
)
_LIGATURES = {"œ": f"o{_JOINED}e", "æ": f"a{_JOINED}e"}
_SEPARATED = str.maketrans(_LIGATURES)


def accents_of(spelling: str) -> int:
    if spelling.isascii():
        return 0
    accents = 0
    for char in unicodedata.normalize("NFD", spelling.translate(_SEPARATED)):
        accents = accents + _MARKS.index(char) if char in _MARKS else accents * len(_MARKS)
    return accents


def with_accents(word: str, accents: int) -> str:
    if not accents:
        return word
    digits = f"{accents:0{len(word)}o}"
    marked = "".join(
        letter + _MARKS[int(digit)] if letter.isascii() else letter
        for letter, digit in zip(word, digits, strict=True)
    )
    for ligature, letters in _LIGATURES.items():
        marked = marked.replace(letters, ligature)
    return unicodedata.normalize("NFC", marked)
