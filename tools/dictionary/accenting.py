"""The likely accents of a Spanish word that a list gives without them."""

import re
from bisect import bisect_left
from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping

from games.boggle.languages import SPANISH
from games.boggle.typed import plain

ACCENT_DROPPED = 1.0
"""People drop accents and seldom add them, so a spelling with one is given this much Zipf."""
SURELY_PLAIN = 2.0
"""At this frequency a word's accent would have been seen, if it had one."""
_MOST_VOTERS = 50
_SPANISH = re.compile("[a-zñü]*[áéíóú]?[a-zñü]*")


def accented(
    words: Iterable[str], known: Mapping[str, str], zipf: Mapping[str, float]
) -> dict[str, str]:
    """Spell each word as people write it or, if too few do, by analogy with known spellings."""
    written = defaultdict(list)
    for spelling in filter(_SPANISH.fullmatch, zipf):
        word = plain(spelling, SPANISH)
        if spelling != word:
            written[word].append((zipf[spelling] + ACCENT_DROPPED, spelling))
        elif zipf[word] >= SURELY_PLAIN:
            written[word].append((zipf[word], word))
    analogy = Analogy(known)
    return {
        word: max(written[word])[1] if word in written else analogy.spelling(word) for word in words
    }


class Analogy:
    """A word ends as most of the known words with its longest known ending do."""

    def __init__(self, spellings: Mapping[str, str]) -> None:
        self._backwards = {word[::-1]: spelling for word, spelling in spellings.items()}
        self._sorted = sorted(self._backwards)

    def spelling(self, word: str) -> str:
        backwards = word[::-1]
        at = bisect_left(self._sorted, backwards)
        neighbours = self._sorted[max(at - 1, 0) : at + 1]
        ending = backwards
        while not any(other.startswith(ending) for other in neighbours):
            ending = ending[:-1]
        start = bisect_left(self._sorted, ending)
        votes = Counter(
            self._backwards[other][-len(ending) :]
            for other in self._sorted[start : start + _MOST_VOTERS]
            if other.startswith(ending)
        )
        return word[: -len(ending)] + votes.most_common(1)[0][0] if ending else word
