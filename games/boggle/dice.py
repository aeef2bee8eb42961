"""Rolling a board worth playing."""

from random import Random

from games.boggle.board import Board, shortest_word
from games.boggle.dictionary import builtin
from games.boggle.languages import ENGLISH
from games.boggle.solver import solve

DICE = {
    4: "aaeegn abbjoo achops affkps aoottw cimotu deilrx delrvy"
    " distty eeghnw eeinsu ehrtvw eiosst elrtty himnqu hlnnrz",
    5: "aaafrs aaeeee aafirs adennn aeeeem aeegmu aegmnn afirsy bjkqxz"
    " ccenst ceiilt ceilpt ceipst ddhnot dhhlor dhlnor dhlnor eiiitt"
    " emottt ensssu fiprsy gorrvw iprrry nootuw ooottu",
}
FEWEST_COMMON_WORDS = 40
LONG_WORD = 6


def roll(size: int, rng: Random, language: str = ENGLISH) -> Board:
    """Shake the dice until the board has enough common words, one of them long."""
    while not _worth_playing(board := shake(size, rng), language):
        pass
    return board


def shake(size: int, rng: Random) -> Board:
    faces = "".join(rng.choice(die) for die in rng.sample(DICE[size].split(), size * size))
    return tuple(faces[at : at + size] for at in range(0, size * size, size))


def _worth_playing(board: Board, language: str) -> bool:
    # Not `words_on`: rejected boards would push live rounds out of its cache.
    dictionary = builtin(language)
    words = solve(board, dictionary.root, shortest_word(board))
    lengths = [len(word) for word in words if dictionary.is_common(word)]
    return len(lengths) >= FEWEST_COMMON_WORDS and max(lengths) >= LONG_WORD
