"""Measure each Boggle dictionary: what it accepts, and how good its dice are."""

import argparse
import re
from itertools import islice
from random import Random

import wordfreq

from games.boggle import dice
from games.boggle.dictionary import builtin
from games.boggle.languages import ENGLISH, LANGUAGES
from games.boggle.typed import plain
from tools.dictionary.sources import own_list, own_samples

PLAYABLE = re.compile("[a-zñ]{3,}")


def commonest(language: str, count: int) -> list[str]:
    """Return wordfreq's commonest entries of three or more letters. Many are names."""
    words = (plain(word, language) for word in wordfreq.iter_wordlist(language, "large"))
    return list(islice(filter(PLAYABLE.fullmatch, words), count))


def accepted(language: str, count: int) -> float:
    return sum(word in builtin(language) for word in commonest(language, count)) / count


def tried(language: str, sample: str) -> str:
    dictionary, words = builtin(language), own_list(language, sample)
    known = [word for word in words if word in dictionary]
    right = sum(dictionary.spelling(plain(word, language)) == word for word in known)
    return f"{sample}: accepts {len(known)} of {len(words)}, and spells {right} as written"


def good_rolls(language: str, dice_language: str, size: int, rolls: int) -> float:
    rng = Random(1)
    boards = (dice.shake(size, rng, dice_language) for _ in range(rolls))
    return sum(dice.is_worth_playing(board, language) for board in boards) / rolls


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--rolls", type=int, default=1_000)
    rolls = parser.parse_args().rolls
    for language in LANGUAGES:
        print(
            f"{language}: accepts {accepted(language, 10_000):.1%} of the 10,000 commonest words"
            f" and {accepted(language, 30_000):.2%} of the 30,000;"
            f" good rolls: {good_rolls(language, language, 4, rolls):.0%} of 4x4"
            f" ({good_rolls(language, ENGLISH, 4, rolls):.0%} with the English dice)"
            f" and {good_rolls(language, language, 5, rolls):.0%} of 5x5"
        )
        for sample in own_samples(language):
            print(" ", tried(language, sample))


if __name__ == "__main__":
    main()
