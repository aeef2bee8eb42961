"""A hunt: a board with no race, whose common words are all to be found."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import ceil

from msgspec import Struct
from msgspec.structs import replace

from games.boggle.board import Board, to_letters, to_tiles
from games.boggle.dictionary import builtin
from games.boggle.solver import words_on
from games.core import IllegalMove
from games.wording import ngettext

HOUR = 60 * 60
SECONDS = 24 * HOUR
HINTS_AN_HOUR = 3
CLUES_SHOWN = 3
LATEST_KEPT = 5
_FIRST_TILES = 2


class Hunt(Struct, frozen=True):
    is_alone: bool = False
    """One person's hunt has no clock, and no limit on hints."""
    hints: tuple[tuple[float, str], ...] = ()
    """Each is a time and the word that was hinted at. Every hint at a word shows one more tile."""
    latest: tuple[tuple[int, str], ...] = ()
    """These are the last of the required words that were found, each with its finder's seat."""


class Clue(Struct, frozen=True):
    start: str
    length: int


class Progress(Struct, frozen=True):
    """What anyone may know of a hunt."""

    is_alone: bool
    required: int
    left: dict[int, int]
    """This counts the missing words by their length, the shortest first."""
    clues: tuple[Clue, ...]
    latest: tuple[tuple[int, str], ...]

    @property
    def found(self) -> int:
        return self.required - sum(self.left.values())


@lru_cache(128)
def required(board: Board, language: str) -> frozenset[str]:
    """Return the words to be found: the common ones, less any that the bot may not print."""
    words = builtin(language)
    return frozenset(filter(words.is_sayable, filter(words.is_common, words_on(board, language))))


def progress(hunt: Hunt, wanted: frozenset[str], missing: frozenset[str]) -> Progress:
    times = Counter(word for _at, word in reversed(hunt.hints) if word in missing)
    clues = (
        Clue(to_letters(to_tiles(word)[: _FIRST_TILES + count - 1]), len(word))
        for word, count in times.items()
    )
    left = Counter(sorted(map(len, missing)))
    return Progress(hunt.is_alone, len(wanted), dict(left), tuple(clues)[:CLUES_SHOWN], hunt.latest)


def with_finds(hunt: Hunt, seat: int, words: Iterable[str]) -> Hunt:
    return replace(hunt, latest=(*hunt.latest, *((seat, word) for word in words))[-LATEST_KEPT:])


def with_hint(hunt: Hunt, missing: frozenset[str], now: float) -> Hunt:
    """Hint at a new word, the longest first. Once the clues fill the screen, lengthen those."""
    recent = [at for at, _word in hunt.hints if at > now - HOUR]
    if len(recent) >= HINTS_AN_HOUR and not hunt.is_alone:
        raise IllegalMove(
            ngettext(
                "This hour's hints are used up. There's another in {count} minute.",
                "This hour's hints are used up. There's another in {count} minutes.",
                ceil((recent[0] + HOUR - now) / 60),
            )
        )
    times = Counter(word for _at, word in hunt.hints if word in missing)
    among = times if len(times) >= CLUES_SHOWN else missing
    word = min(
        among, key=lambda word: (_is_spelled(word, times[word]), times[word], -len(word), word)
    )
    if _is_spelled(word, times[word]):
        return hunt
    return replace(hunt, hints=(*hunt.hints, (now, word)))


def _is_spelled(word: str, hints: int) -> bool:
    """Say whether so many hints have shown every tile, which a word that nobody knows may need."""
    return hints > 0 and _FIRST_TILES + hints - 1 >= len(to_tiles(word))
