"""Build the Boggle dictionary and its notices in games/boggle/data (see docs/dictionary.md)."""

import argparse
import gzip
import io
import json
import re
import subprocess
import tarfile
from collections import Counter
from collections.abc import Iterator
from itertools import groupby, product
from pathlib import Path
from typing import NamedTuple

from games.boggle.board import to_tiles
from games.boggle.dictionary import Tier
from games.boggle.trie import label_for
from games.boggle.typed import plain

LISTS = Path(__file__).parent / "dictionary"
DATA = Path(__file__).parent.parent / "games" / "boggle" / "data"

SPELLINGS = (
    *("english", "american", "british", "british_z"),
    *("variant_1", "variant_2", "variant_3", "british_variant_1", "british_variant_2"),
)
LEVELS = (10, 20, 35, 40, 50, 55, 60, 70, 80)
EVERYDAY, COMMON, FAMILIAR = 20, 35, 50
PLAYABLE = re.compile("[a-z]{3,}")


def unpack(archive: bytes) -> dict[str, bytes]:
    """A tar archive's files, by their paths."""
    with tarfile.open(fileobj=io.BytesIO(archive)) as tar:
        return {
            member.name.removeprefix("./"): file.read()
            for member in tar
            if member.isfile() and (file := tar.extractfile(member))
        }


def own_list(name: str) -> set[str]:
    return set(re.sub("#.*", "", (LISTS / name).read_text(encoding="utf-8")).split())


def scowl_levels(scowl: dict[str, bytes]) -> dict[str, int]:
    """Each playable word's lowest level. An entry with a capital is a name."""
    levels: dict[str, int] = {}
    for level, spelling in product(LEVELS, SPELLINGS):
        for entry in scowl[f"usr/share/dict/scowl/{spelling}-words.{level}"].decode().splitlines():
            if entry.islower() and PLAYABLE.fullmatch(word := plain(entry)):
                levels.setdefault(word, level)
    return levels


def edited(levels: dict[str, int]) -> dict[str, int]:
    added = {word: min(levels.get(word, FAMILIAR), FAMILIAR) for word in own_list("added.txt")}
    removed = own_list("removed.txt")
    return {word: level for word, level in (levels | added).items() if word not in removed}


def muted_words(cuss: dict[str, bytes], naughty: dict[str, bytes]) -> set[str]:
    rated = re.findall(r"^  '?([a-z]+)'?: [12]", cuss["package/index.js"].decode(), re.MULTILINE)
    listed = {*rated, *json.loads(naughty["package/en.json"]), *own_list("muted.txt")}
    return {form for word in listed for form in inflections(word)} - own_list("spared.txt")


def inflections(word: str) -> set[str]:
    """The word's regular forms, generously: most of what this makes is in no dictionary."""
    stems = {word.removesuffix("e"), re.sub("y$", "i", word), word + word[-1]}
    plural = re.sub("(?<=[^aeiou])y$", "ie", re.sub("(s|x|z|ch|sh|o)$", r"\1e", word)) + "s"
    endings = ("ed", "ing", "ings", "er", "ers", "est")
    return {word, word + "s", plural, *(stem + ending for stem, ending in product(stems, endings))}


def tier_of(level: int, *, muted: bool) -> Tier:
    if level > FAMILIAR:
        return Tier.RARE
    if level > COMMON:
        return Tier.MUTED_FAMILIAR if muted else Tier.FAMILIAR
    if muted:
        return Tier.MUTED_COMMON
    return Tier.COMMON if level > EVERYDAY else Tier.EVERYDAY


class Branch(NamedTuple):
    """A trie node. Sorting puts children before parents, and nodes of one size together."""

    height: int
    size: int
    label: int
    children: tuple["Branch", ...]


def branches(tiers: dict[str, Tier]) -> list[Branch]:
    """The distinct nodes of the words' trie: equal endings are shared."""
    marks = {to_tiles(word): tier.value for word, tier in tiers.items()}
    distinct: dict[Branch, Branch] = {}

    def grow(prefix: str, words: list[str]) -> Branch:
        tiles, children = "", []
        longer = (word for word in words if word != prefix)
        for tile, below in groupby(longer, key=lambda word: word[len(prefix)]):
            tiles += tile
            children.append(grow(prefix + tile, list(below)))
        height = max((child.height + 1 for child in children), default=0)
        label = label_for(marks.get(prefix, 0), tiles)
        branch = Branch(height, 1 + len(children), label, tuple(children))
        return distinct.setdefault(branch, branch)

    grow("", sorted(marks))
    return sorted(distinct)


def trie_lines(nodes: list[Branch]) -> Iterator[str]:
    """The trie as `games.boggle.trie.read` takes it."""
    labels = sorted({node.label for node in nodes})
    numbers = {item: str(number) for number, item in enumerate([*labels, *nodes])}
    yield " ".join(map(str, labels))
    for size, alike in groupby(nodes, key=lambda node: node.size):
        parts = (numbers[part] for node in alike for part in (node.label, *node.children))
        yield " ".join([str(size), *parts])


def scowl_notice(scowl: dict[str, bytes]) -> str:
    readme = gzip.decompress(scowl["usr/share/doc/scowl/README.gz"]).decode()
    return readme[readme.index("COPYRIGHT, SOURCES, and CREDITS:") : readme.index("FUTURE PLANS:")]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("scowl", type=Path, help="from `apt-get download scowl`")
    parser.add_argument("cuss", type=Path, help="from `npm pack cuss`")
    parser.add_argument("naughty_words", type=Path, help="from `npm pack naughty-words`")
    args = parser.parse_args()
    scowl = unpack(subprocess.check_output(["dpkg-deb", "--fsys-tarfile", args.scowl]))
    cuss, naughty = unpack(args.cuss.read_bytes()), unpack(args.naughty_words.read_bytes())

    source, muted = scowl_levels(scowl), muted_words(cuss, naughty)
    tiers = {word: tier_of(level, muted=word in muted) for word, level in edited(source).items()}
    outputs = {
        "words.trie": "\n".join(trie_lines(branches(tiers))),
        "LICENSE-scowl.txt": scowl_notice(scowl),
        "LICENSE-cuss.txt": cuss["package/license"].decode(),
        "LICENSE-naughty-words.txt": naughty["package/LICENSE"].decode(),
    }
    for name, text in outputs.items():
        (DATA / name).write_text(text.rstrip() + "\n", encoding="utf-8", newline="\n")

    print(f"{len(source):,} words from SCOWL, {len(tiers):,} after editing")
    for tier, count in sorted(Counter(tiers.values()).items()):
        print(f"{count:>9,} {tier.name.lower()}")


if __name__ == "__main__":
    main()
