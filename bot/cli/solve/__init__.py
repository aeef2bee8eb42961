"""`gamenight solve`: every word on a Boggle board, or on each board of standard input."""

import gc
import re
import sys
from collections.abc import Callable, Iterable
from itertools import groupby
from pathlib import Path

import msgspec

from bot.cli.solve import standard_input, word_list
from bot.cli.solve.standard_input import Written
from bot.errors import UserError
from games.boggle import trie
from games.boggle.board import Board, points, to_letters
from games.boggle.dictionary import builtin
from games.boggle.languages import ENGLISH
from games.boggle.notation import UnreadableBoard, read_board
from games.boggle.solver import MOST_LONG_PATHS, TooManyPaths, solve

Spell = Callable[[Iterable[str]], list[str]]
"""A speller gives plain words their accents. English is printed without any."""

_SCREEN_LINE = re.compile(r"(\S.{0,70}|\S+)(?: |$)")
"""This wraps words as textwrap would. textwrap itself takes as long as the search."""


def run(board: list[str], words: Path | None, *, as_json: bool, language: str = ENGLISH) -> int:
    root, spelling = _own_words(words, language) if words else _built_in(language)
    spell: Spell = list if language == ENGLISH else lambda found: list(map(spelling, found))
    show = _as_json if as_json else _as_text
    # Solving leaves no garbage in cycles, so collections would only rescan a growing trie.
    gc.disable()
    try:
        for written in standard_input.boards() if board == ["-"] else [Written(" ".join(board))]:
            print(show(*_solved(written, root, language), spell), flush=True)
    finally:
        gc.freeze()  # This spares the exit one last collection.
        gc.enable()
    return 0


def _built_in(language: str) -> tuple[trie.Node, Callable[[str], str]]:
    return builtin(language).root, builtin(language).spelling


def _own_words(path: Path, language: str) -> tuple[trie.Node, Callable[[str], str]]:
    words, notes, spellings = word_list.read(path, language)
    for note in notes:
        _note(note)
    return trie.from_words(words), lambda word: spellings.get(word, word)


def _solved(written: Written, root: trie.Node, language: str) -> tuple[Board, list[str]]:
    text, place, size = written
    try:
        board, assumed_one_row = read_board(text, language)
        if size not in (None, (len(board), len(board[0]))):
            raise UnreadableBoard(f"The grid under this size is {len(board)}x{len(board[0])}.")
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


def _as_json(board: Board, words: list[str], spell: Spell) -> str:
    result = {"board": "/".join(board), "score": sum(map(points, words)), "words": spell(words)}
    return msgspec.json.encode(result).decode()


def _as_text(board: Board, words: list[str], spell: Spell) -> str:
    lines = [" ".join(to_letters(tile).title() for tile in row) for row in board]
    lines.append(f"Words: {len(words):,}  Score: {sum(map(points, words)):,}")
    for worth, alike in groupby(sorted(words, key=points, reverse=True), key=points):
        wrapped = _SCREEN_LINE.findall(" ".join(spell(alike)))
        lines.append(f"{worth:>2} each: " + "\n         ".join(wrapped))
    return "\n".join(lines) + "\n"


def _note(text: str) -> None:
    print(text, file=sys.stderr)
