"""Spanish diminutives in -ito, of which the sources list only some."""

import re
from collections.abc import Iterable, Iterator, Mapping

from games.boggle.languages import SPANISH
from games.boggle.typed import plain

from .hunspell import Family

WELL_KNOWN = 3.5
"""The Zipf frequency from which a word's diminutive counts even if wordfreq has not seen it."""
_REGULAR = re.compile(".+[^aeiouáéíóú][oa]")
"""Such a word has one plain diminutive, whose gender its ending gives."""
_SAME_SOUND = {"c": "qu", "g": "gu", "gu": "gü", "z": "c", "i": ""}
"""How a stem's end is written before an i."""


def diminutives(families: Iterable[Family], zipf: Mapping[str, float]) -> Iterator[Family]:
    """List diminutives and their plurals under the word's headword, so all are muted together."""
    for head, forms in families:
        is_verb = any(form.endswith(("ando", "endo")) for form in forms if form != head)
        for word in filter(zipf.__contains__, forms):
            is_participle = word.endswith(("ado", "ada", "ido", "ida"))
            if (word.endswith("s") and word != head) or (is_verb and not is_participle):
                continue
            usual, *others = _candidates(word)
            is_sure = not is_verb and word + "s" in forms and _REGULAR.fullmatch(word)
            if is_sure and zipf[word] >= WELL_KNOWN:
                yield head, (usual, usual + "s")
            for small in (usual, *others):
                if small in zipf or small + "s" in zipf:
                    yield head, (small, small + "s")


def _candidates(word: str) -> list[str]:
    """List possible diminutives, the usual one first: *pueblito*, *pueblecito*.

    The stress moves, and so any accent goes.
    """
    base = plain(word, SPANISH)
    stem = base[:-1] if base[-1] in "aeo" else base
    before_i = re.sub("(gu|[cgzi])$", lambda end: _SAME_SOUND[end[0]], stem)
    before_e = stem + "e" if stem.endswith("i") else before_i + "e"
    genders = base[-1] if base[-1] in "ao" else "oa"
    starts = [before_i, before_e + "c", *([base + "c"] if base[-1] in "enr" else [])]
    return [f"{start}it{gender}" for start in starts for gender in genders]
