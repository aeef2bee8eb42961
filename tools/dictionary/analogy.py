"""The likely accents of a word that a list gives without them."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping

_MOST_VOTERS = 50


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
