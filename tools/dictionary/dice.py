"""Dice for a language, made from its common words."""

from collections import Counter
from collections.abc import Iterable

from games.boggle.board import to_tiles
from games.boggle.trie import TILE_BIT

SIDES = 6
RAREST_TILE = 0.001
"""A tile with at least this share of the letters gets a face: Ñ, but not W."""
_VOWELS = "aeiou"


def dice(words: Iterable[str], count: int) -> list[str]:
    """Make dice with faces in proportion to the words' tiles, and vowels on their own dice.

    Every roll then has about as many vowels as the words do.
    """
    tiles = Counter(tile for word in words for tile in to_tiles(word) if tile.islower())
    faces = Counter(tile for tile in TILE_BIT if tiles[tile] >= RAREST_TILE * tiles.total())
    while faces.total() < count * SIDES:
        faces[max(faces, key=lambda tile: tiles[tile] / (faces[tile] + 0.5))] += 1
    ordered = sorted(faces.elements(), key=lambda tile: (tile not in _VOWELS, tile))
    vowel_dice = sum(faces[vowel] for vowel in _VOWELS) // SIDES
    return [*_dealt(ordered[: vowel_dice * SIDES]), *_dealt(ordered[vowel_dice * SIDES :])]


def _dealt(faces: list[str]) -> list[str]:
    count = len(faces) // SIDES
    return ["".join(sorted(faces[die::count])) for die in range(count)]
