"""Measure how many of the words that the bot may spell are poor, on a labelled sample."""

import argparse
from random import Random

from bot.cli.arena.report import interval
from games.boggle import dice
from games.boggle.dictionary import builtin
from games.boggle.languages import LANGUAGES
from games.boggle.solver import words_on
from tools.dictionary.sources import own_list

SEED = 2
"""Changed whenever a sample's labels have been used to correct the lists."""
BOARDS, SIZE = 1_000, 600


def sample(language: str, seed: int) -> list[str]:
    """Sample words from rolled boards. They are short, and so more often poor than the rest."""
    rng, dictionary = Random(seed), builtin(language)
    boards = (dice.roll(4, rng, language) for _ in range(BOARDS))
    found = {word for board in boards for word in words_on(board, language)}
    drawn = rng.sample(sorted(filter(dictionary.is_sayable, found)), SIZE)
    return sorted(map(dictionary.spelling, drawn))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("language", choices=LANGUAGES)
    parser.add_argument("--seed", type=int, default=SEED)
    args = parser.parse_args()
    words = sample(args.language, args.seed)
    poor = own_list(args.language, "poor").intersection(words)
    low, high = interval(len(poor), SIZE)
    print(*words)
    print(f"Labelled poor: {len(poor)} of {SIZE}, {len(poor) / SIZE:.1%} ({low:.1%} to {high:.1%})")


if __name__ == "__main__":
    main()
