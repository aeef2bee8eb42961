"""A nudge towards a word that nobody has found."""

from random import Random
from typing import NamedTuple

from games.boggle.board import points, to_letters, to_tiles
from games.boggle.dictionary import builtin
from games.boggle.rules import View
from games.boggle.solver import words_on

_TILES_SHOWN = 2


class Hint(NamedTuple):
    start: str
    length: int


def hint(view: View, rng: Random) -> Hint | None:
    """Pick a word to hint at, favouring valuable ones. Return None if all are found."""
    found = {word for at, words in enumerate(view.words) if at != view.computer for word in words}
    is_sayable = builtin(view.language).is_sayable
    left = sorted(filter(is_sayable, words_on(view.board, view.language) - found))
    if not left:
        return None
    (word,) = rng.choices(left, [points(word) for word in left])
    return Hint(to_letters(to_tiles(word)[:_TILES_SHOWN]), len(word))
