"""Rolling a board worth playing."""

from functools import cache
from importlib.resources import files
from random import Random

from games.boggle.board import Board, shortest_word
from games.boggle.dictionary import builtin
from games.boggle.languages import ENGLISH
from games.boggle.solver import solve

SIZES = (4, 5)
DICE = {
    4: "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy"
    " distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz",
    5: "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz"
    " ccenst ceiilt ceilpt ceipst ddhnot dhhlor dhlnor dhlnor eiiitt"
    " emottt ensssu fiprsy gorrvw iprrry nootuw ooottu",
}
"""The English dice. Each other language has its own, beside its words."""
FEWEST_COMMON_WORDS = 40
LONG_WORD = 6


def roll(size: int, rng: Random, language: str = ENGLISH) -> Board:
    """Shake the dice until the board has enough common words, one of them long."""
    while not is_worth_playing(board := shake(size, rng, language), language):
        pass
    return board


def shake(size: int, rng: Random, language: str = ENGLISH) -> Board:
    faces = "".join(rng.choice(die) for die in rng.sample(dice_of(language)[size], size * size))
    return tuple(faces[at : at + size] for at in range(0, size * size, size))


@cache
def dice_of(language: str) -> dict[int, list[str]]:
    """Return a language's dice, keyed by the size of the board."""
    if language == ENGLISH:
        return {size: dice.split() for size, dice in DICE.items()}
    lines = (files("games.boggle") / "data" / f"{language}.dice").read_text("utf-8").splitlines()
    return dict(zip(SIZES, map(str.split, lines), strict=True))


def is_worth_playing(board: Board, language: str) -> bool:
    # This avoids `words_on`, because rejected boards would push live rounds out of its cache.
    dictionary = builtin(language)
    words = solve(board, dictionary.root, shortest_word(board))
    lengths = [len(word) for word in words if dictionary.is_common(word)]
    return len(lengths) >= FEWEST_COMMON_WORDS and max(lengths) >= LONG_WORD
