"""`gamenight solve`: every word on a Boggle board, or on each board of standard input."""

import codecs
import gc
import re
import sys
from collections.abc import Iterator
from itertools import groupby
from pathlib import Path
from typing import BinaryIO

import msgspec

from bot.errors import UserError
from bot.textfiles import decode
from games.boggle import trie
from games.boggle.board import Board, points, to_letters
from games.boggle.dictionary import builtin
from games.boggle.notation import LONGEST_TEXT, UnreadableBoard, read_board
from games.boggle.solver import MOST_LONG_PATHS, TooManyPaths, solve
from games.boggle.typed import plain

MOST_MEGABYTES = 20
"""For what must be read whole: a word list, or boards in UTF-16."""
LONGEST_WORD = 100
_LONGEST_LINE = 4 * LONGEST_TEXT + 8
"""In bytes. Any longer line holds more characters than a board may."""
_ENTRY = re.compile(rf"[\s\"“]*([a-z]{{1,{LONGEST_WORD}}})[\s\"”,;]*")
_SCREEN_LINE = re.compile(r"(\S.{0,70}|\S+)(?: |$)")
"""Wraps words as textwrap would, which takes as long as the search does."""


def run(board: list[str], words: Path | None, *, as_json: bool) -> int:
    root = trie.from_words(_word_list(words)) if words else builtin().root
    show = _as_json if as_json else _as_text
    # Solving leaves no garbage in cycles, so collections would only rescan a growing trie.
    gc.disable()
    try:
        for place, text in _standard_input() if board == ["-"] else [("", " ".join(board))]:
            print(show(*_solved(text, root, place)), flush=True)
    finally:
        gc.freeze()  # Spares the exit one last scan.
        gc.enable()
    return 0


def _solved(text: str, root: trie.Node, place: str) -> tuple[Board, list[str]]:
    try:
        board, assumed_one_row = read_board(text)
        found = solve(board, root)
    except UnreadableBoard as error:
        raise UserError(f"{place}{error}") from None
    except TooManyPaths:
        raise UserError(
            f"{place}This board repeats its letters too much: the search stops at"
            f" {MOST_LONG_PATHS:,} long paths. Try a smaller board."
        ) from None
    if assumed_one_row:
        _note(f"{place}Read as one row of {len(board[0])} tiles. Put / after each row to be sure.")
    return board, sorted(found)


def _as_json(board: Board, words: list[str]) -> str:
    result = {"board": "/".join(board), "score": sum(map(points, words)), "words": words}
    return msgspec.json.encode(result).decode()


def _as_text(board: Board, words: list[str]) -> str:
    lines = [" ".join(to_letters(tile).title() for tile in row) for row in board]
    lines.append(f"Words: {len(words):,}  Score: {sum(map(points, words)):,}")
    for worth, alike in groupby(sorted(words, key=points, reverse=True), key=points):
        wrapped = _SCREEN_LINE.findall(" ".join(alike))
        lines.append(f"{worth:>2} each: " + "\n         ".join(wrapped))
    return "\n".join(lines) + "\n"


def _standard_input() -> Iterator[tuple[str, str]]:
    """Each board's text, after the place to name in a message about it."""
    empty = True
    for number, line in enumerate(_lines(sys.stdin.buffer), start=1):
        if not _is_blank_or_comment(line):
            empty = False
            yield f"Line {number}: ", line
    if empty:
        raise UserError("Standard input held no board. Give one a line, as in pers/latg/sine/ters.")


def _lines(stream: BinaryIO) -> Iterator[str]:
    """Lines as they arrive, so that another program can wait for each answer."""
    while data := stream.readline(_LONGEST_LINE):
        if b"\0" in data or data.startswith(codecs.BOM_UTF16_LE):
            # UTF-16 cannot be cut at a newline byte.
            data += _read_whole(stream, "Standard input in UTF-16")
        yield from decode(data).splitlines()


def _word_list(path: Path) -> list[str]:
    try:
        with path.open("rb") as file:
            text = decode(_read_whole(file, str(path)))
    except OSError as error:
        raise UserError(f"Cannot read the word list {path}: {error.strerror}.") from None
    words, skipped = [], []
    for number, line in enumerate(plain(text).splitlines(), start=1):
        if entry := _ENTRY.fullmatch(line):
            words.append(entry[1])
        elif not _is_blank_or_comment(line):
            skipped.append(number)
    rule = f"A line should hold one word of up to {LONGEST_WORD} letters, a to z."
    if not words:
        raise UserError(f"{path} holds no words. {rule}")
    if skipped:
        _note(f"Lines skipped in {path}: {len(skipped):,}, from line {skipped[0]}. {rule}")
    return words


def _read_whole(stream: BinaryIO, name: str) -> bytes:
    most = MOST_MEGABYTES * 1_000_000
    data = stream.read(most + 1)
    if len(data) > most:
        raise UserError(f"{name} is too large: the limit is {MOST_MEGABYTES} MB.")
    return data


def _is_blank_or_comment(line: str) -> bool:
    return line.lstrip()[:1] in ("", "#")


def _note(text: str) -> None:
    print(text, file=sys.stderr)
