"""Every form of the words in a Hunspell dictionary."""

import re
from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator
from typing import NamedTuple

Flags = frozenset[str]
Family = tuple[str, Collection[str]]
"""A headword and its forms."""


class Affix(NamedTuple):
    strip: str
    add: str
    flags: Flags
    """The affixes that may follow this one."""
    condition: re.Pattern[str]


class Hunspell:
    """Affixes that hold a hyphen or an apostrophe are left out, as no board can spell them."""

    def __init__(self, aff: str, dic: str, added: Iterable[str]) -> None:
        lines = [line.split() for line in aff.splitlines()]
        settings = dict(line for line in lines if len(line) == 2)
        self._flag = re.compile(".." if settings["FLAG"] == "long" else ".")
        self._needs_affix = settings.get("NEEDAFFIX")
        # KEEPCASE marks symbols, such as kHz.
        self._left_out = {settings.get("FORBIDDENWORD"), settings.get("KEEPCASE")}
        self._prefixes = self._affixes(lines, "PFX", "^{}")
        self._suffixes = self._affixes(lines, "SFX", "{}$")
        entries = [*dic.splitlines()[1:], *added]
        self._entries = [self._split(entry.split()[0]) for entry in entries if entry]

    def names(self) -> set[str]:
        """Return the entries that start with a capital, in lower case."""
        return {stem.lower() for stem, _ in self._entries if stem.istitle()}

    def families(self) -> Iterator[Family]:
        """Yield each headword with its forms. A prefix makes a new headword."""
        for stem, flags in self._entries:
            if stem.islower() and stem.isalpha() and not flags & self._left_out:
                forms = set(self._suffixed(stem, flags))
                yield stem, forms
                for prefix in (affix for flag in flags for affix in self._prefixes.get(flag, ())):
                    if prefix.add and prefix.condition.search(stem):
                        yield _prefixed(prefix, stem), {_prefixed(prefix, form) for form in forms}

    def _suffixed(self, stem: str, flags: Flags) -> Iterator[str]:
        if self._needs_affix not in flags:
            yield stem
        for form, further in self._with_suffix(stem, flags):
            if self._needs_affix not in further:
                yield form
            yield from (longer for longer, _ in self._with_suffix(form, further))

    def _with_suffix(self, stem: str, flags: Flags) -> Iterator[tuple[str, Flags]]:
        for suffix in (affix for flag in flags for affix in self._suffixes.get(flag, ())):
            if stem.endswith(suffix.strip) and suffix.condition.search(stem):
                yield stem.removesuffix(suffix.strip) + suffix.add, suffix.flags

    def _affixes(self, lines: list[list[str]], kind: str, anchor: str) -> dict[str, list[Affix]]:
        affixes = defaultdict(list)
        for line in lines:
            if len(line) >= 5 and line[0] == kind:
                flag, strip, (add, flags), condition = *line[1:3], self._split(line[3]), line[4]
                if (add == "0" or add.isalpha()) and not flags & self._left_out:
                    pattern = re.compile(anchor.format(condition))
                    affixes[flag].append(Affix(strip.strip("0"), add.strip("0"), flags, pattern))
        return dict(affixes)

    def _split(self, entry: str) -> tuple[str, Flags]:
        text, _, flags = entry.partition("/")
        return text, frozenset(self._flag.findall(flags))


def _prefixed(prefix: Affix, word: str) -> str:
    return prefix.add + word.removeprefix(prefix.strip)
