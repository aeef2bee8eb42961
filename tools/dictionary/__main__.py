"""Build Boggle's word lists, dice, definitions and notices (see tools/dictionary/README.md)."""

import argparse
import gc
import gzip
from collections import Counter
from pathlib import Path

from games.boggle.dice import SIZES
from games.boggle.dictionary import SAYABLE, Tier
from games.boggle.languages import ENGLISH, LANGUAGES
from tools.dictionary import scowl
from tools.dictionary.definitions import Definitions, archive
from tools.dictionary.dice import dice
from tools.dictionary.english import English
from tools.dictionary.packing import Entry, packed
from tools.dictionary.romance import WORD_LISTS, Romance
from tools.dictionary.sources import package
from tools.dictionary.wordnet import WordNet

DATA = Path(__file__).parents[2] / "games" / "boggle" / "data"


def build_english(folder: Path) -> dict[str, Entry]:
    wordnet = WordNet(folder)
    english = English(folder, wordnet)
    entries, definitions = english.entries(), Definitions(english, wordnet)
    sayable = [word for word, entry in entries.items() if entry.tier in SAYABLE]
    defined = {word: line for word in sayable if (line := definitions.of(word))}
    (DATA / "definitions.zip").write_bytes(archive(defined))
    write_licence("scowl", scowl.notice(folder))
    write_licence("wordnet", wordnet.notice)
    write_licence("cuss", package(folder, "cuss")["license"].decode())
    write_licence("naughty-words", package(folder, "naughty-words")["LICENSE"].decode())
    return entries


def build_other(folder: Path, language: str) -> dict[str, Entry]:
    entries = Romance(folder, language).entries()
    common = [word for word, entry in entries.items() if entry.tier <= Tier.COMMON]
    sets = (" ".join(dice(common, size * size)) for size in SIZES)
    write(f"{language}.dice", "\n".join(sets))
    for name in filter(None, (f"dictionary-{language}", WORD_LISTS.get(language))):
        write_licence(name, package(folder, name)["license"].decode())
    return entries


def write_licence(name: str, text: str) -> None:
    write(f"LICENSE-{name}.txt", text)


def write(name: str, text: str) -> None:
    (DATA / name).write_text(text.rstrip() + "\n", encoding="utf-8", newline="\n")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m tools.dictionary", description=__doc__)
    parser.add_argument("folder", type=Path, help="where the packages were downloaded")
    parser.add_argument("--language", choices=LANGUAGES, help="only this one")
    args = parser.parse_args()
    gc.disable()  # Millions of words are kept, and scanning them would take most of the time.
    for language in [args.language] if args.language else LANGUAGES:
        is_english = language == ENGLISH
        entries = build_english(args.folder) if is_english else build_other(args.folder, language)
        trie = gzip.compress(packed(entries).encode(), mtime=0)
        (DATA / f"{language}.trie.gz").write_bytes(trie)
        tiers = sorted(Counter(entry.tier for entry in entries.values()).items())
        print(f"{language}:", ", ".join(f"{count:,} {tier.name.lower()}" for tier, count in tiers))


if __name__ == "__main__":
    main()
