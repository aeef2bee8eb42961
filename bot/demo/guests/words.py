"""The words that a person finds on a Boggle grid, and when."""

from collections import deque
from collections.abc import Iterable
from itertools import accumulate
from random import Random

from bot.demo.guests.reading import code_block
from bot.demo.stand_in import Message
from bot.locales import languages, translate
from bot.screens.boggle import SECRET_IN_SHORT
from games.boggle.board import to_tiles
from games.boggle.dictionary import Tier, builtin
from games.boggle.languages import ENGLISH, NAMES
from games.boggle.solver import words_on

WORDS_A_MINUTE = (1.5, 7.0)
"""The least and the most skilled guests find this many words a minute."""
LETTER_APPEAL = (0.3, 0.6)
"""Each extra letter multiplies a word's chance of being noticed by this, according to skill."""
_KNOWN = (Tier.EVERYDAY, Tier.COMMON)
_EVERYDAY_APPEAL = 3


class WordHunt:
    def __init__(self, grid: Message, language: str, skill: float, rng: Random, now: float) -> None:
        """`skill` is from 0 to 1."""
        rows = code_block(grid).lower().replace(" ", "").splitlines()
        dictionary = builtin(language)
        rate, appeal = (low + skill * (top - low) for low, top in (WORDS_A_MINUTE, LETTER_APPEAL))

        def effort(word: str) -> float:
            fame = _EVERYDAY_APPEAL if dictionary.tier(word) is Tier.EVERYDAY else 1
            return rng.expovariate(fame * appeal ** len(word))

        words = sorted(words_on(tuple(map(to_tiles, rows)), language))
        known = sorted((word for word in words if dictionary.tier(word) in _KNOWN), key=effort)
        times = accumulate(rng.expovariate(rate / 60) for _ in known)
        self._finds = deque(
            (now + at, dictionary.spelling(word)) for at, word in zip(times, known, strict=True)
        )

    def new_words(self, now: float) -> list[str]:
        """Return the words found since the last call."""
        words = []
        while self._finds and self._finds[0][0] <= now:
            words.append(self._finds.popleft()[1])
        return words


def language_of(grids: Iterable[Message], locale: str) -> str:
    """Return the first language that the grids name, or else the reader's own."""
    text = "\n".join(grid.content for grid in grids).lower()
    names = {
        translate(name, spoken).lower(): code
        for code, name in NAMES.items()
        for spoken in languages()
    }
    if named := [name for name in names if name in text]:
        return names[min(named, key=text.index)]
    return locale[:2] if locale[:2] in NAMES else ENGLISH


def takes_replies(grid: Message) -> bool:
    """Return whether replies score: the grid is an ordinary message, and no words are secret."""
    secret = (translate(tag, spoken) for tag in SECRET_IN_SHORT.values() for spoken in languages())
    is_ordinary = grid.owner is None and grid.interaction is None
    return is_ordinary and not any(tag in grid.content for tag in secret)
