"""The words in someone's own list, which may also hold counts, definitions or names."""

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from bot.decoding import decoded
from bot.errors import UserError
from games.boggle.typed import plain

MOST_MEGABYTES = 20
LONGEST_WORD = 100
_RULE = f"A line should hold one word of up to {LONGEST_WORD} letters, a to z."
_WORD = re.compile(rf"[a-zñ]{{1,{LONGEST_WORD}}}")
_LETTERS = re.compile(r"[a-z]*|\s+")
_PADDING = ' \t\u00a0\ufeff"“”,;'
_SAMPLE = 2_000
"""The layout of a list is judged from about this many lines, spread over all of it."""
# Only the start of a line is looked at, so that a huge one costs nothing.
_SEPARATOR = re.compile(r"[^\s,;:|=]{1,200}+(?: {0,9}([\t,;:|=])|\s)")
_LEADING_NUMBER = re.compile(r'\A"?[0-9]+[.)"]?[\s,;:|]+')
_NUMBER = re.compile(r"[0-9]|.{0,200}[0-9]\Z")
"""This finds a number at either end of a line, where a rank or a count would be."""
_AFFIX_FLAGS = re.compile(r"[^\s/]+/\S")


class WordList(NamedTuple):
    words: list[str]
    notes: list[str]
    """The notes tell the user what was assumed or left out."""
    spellings: dict[str, str]
    """This has the spelling of each word that the list writes with accents."""


def read(path: Path, language: str) -> WordList:
    lines = [line.strip(_PADDING) for line in _text(path).splitlines()]
    filled = [line for line in lines if _is_filled(line)]
    sample = filled[:: len(filled) // _SAMPLE + 1]
    _refuse_hunspell(path, sample)
    lines, notes = _entries(path, lines, sample)
    lines = _with_unplayable_marked(lines)

    words, skipped, capitalised = [], [], []
    for number, line in enumerate(lines, start=1):
        if word := _word(line, language):
            words.append(word)
            if not line.islower():
                capitalised.append(line)
        elif _is_filled(line):
            skipped.append(number)
    if not words:
        raise UserError(f"{path} holds no words. {_RULE}")
    if skipped:
        notes.append(f"Lines skipped in {path}: {len(skipped):,}, from line {skipped[0]}. {_RULE}")
    if 0 < len(capitalised) < len(words) / 2:
        notes.append(
            f"Capitalised entries in {path}: {len(capitalised):,}, such as {capitalised[0]}. "
            "They may be names, and count as words unless you remove them."
        )
    accented = (line for line in lines if not line.isascii())
    spellings = {word: line.lower() for line in accented if (word := _word(line, language))}
    return WordList(words, notes, spellings)


def _text(path: Path) -> str:
    most = MOST_MEGABYTES * 1_000_000
    try:
        with path.open("rb") as file:
            data = file.read(most + 1)
    except OSError as error:
        raise UserError(f"Cannot read the word list {path}: {error.strerror}.") from None
    if len(data) > most:
        raise UserError(f"{path} is too large: the limit is {MOST_MEGABYTES} MB.")
    return str(decoded(data, str(path)))


def _refuse_hunspell(path: Path, sample: list[str]) -> None:
    starts_with_a_count = bool(sample) and sample[0].isdecimal()
    if _most(sample, _AFFIX_FLAGS) or (
        starts_with_a_count and any(map(_AFFIX_FLAGS.match, sample))
    ):
        raise UserError(
            f"{path} is a Hunspell dictionary: it holds stems, and most words are made from them "
            "by its .aff file. Expand it with unmunch, from hunspell-tools, and use the result:\n"
            f"  unmunch {path.stem}.dic {path.stem}.aff > words.txt"
        )


def _entries(path: Path, lines: list[str], sample: list[str]) -> tuple[list[str], list[str]]:
    """Return each line's entry without what stands beside it, and notes on what was left out."""
    notes = []
    if _most(sample, _NUMBER) and _SEPARATOR.match(sample[0]) and not _NUMBER.match(sample[0]):
        heading = lines.index(sample[0])
        lines[heading] = ""
        notes.append(f"Line {heading + 1} of {path} has no number, so it was read as a heading.")
    if _most(sample, _LEADING_NUMBER):
        lines = [_LEADING_NUMBER.sub("", line) for line in lines]
        sample = [_LEADING_NUMBER.sub("", line) for line in sample]
    if _most(sample, _SEPARATOR):
        lines = _first_fields(lines, sample)
        notes.append(f"Most lines of {path} hold more than a word, so only the first was read.")
    return lines, notes


def _with_unplayable_marked(entries: list[str]) -> list[str]:
    """Making an entry plain is slow, so a list in another script is judged letter by letter."""
    used = set("".join(entry for entry in entries if not entry.isascii()))
    unplayable = {char for char in used if not _LETTERS.fullmatch(plain(char))}
    return [
        entry if unplayable.isdisjoint(entry) or not _is_filled(entry) else "?" for entry in entries
    ]


def _first_fields(lines: list[str], sample: list[str]) -> list[str]:
    """Cut lines at the list's own separator, so that `ice cream,88` does not become *ice*."""
    found = Counter(match[1] for match in map(_SEPARATOR.match, sample) if match)
    separator = max(found, key=found.__getitem__)
    ends = re.compile(re.escape(separator) if separator else r"[\s,;:|=]")
    return [ends.split(line, maxsplit=1)[0].strip(_PADDING) for line in lines]


def _word(entry: str, language: str) -> str | None:
    # The length is measured first: making text plain can turn one character into eighteen.
    if len(entry) > 2 * LONGEST_WORD:
        return None
    word = plain(entry, language).strip()
    return word if _WORD.fullmatch(word) else None


def _most(lines: list[str], pattern: re.Pattern[str]) -> bool:
    return sum(1 for line in lines if pattern.match(line)) > len(lines) / 2


def _is_filled(line: str) -> bool:
    return line[:1] not in ("", "#")
