"""How a screen stands on a phone: Discord's sizes at 390 pixels, by a model and not a browser."""

import re
import textwrap
from math import ceil

from bot.discord_app.messages import rendering
from bot.locales import translate
from bot.screens.screen import Form
from bot.screens.text import columns

PHONE_HEIGHT = 844
BOARD_COLUMNS = 28
"""Of the 30 that fit, as a suit symbol can be wider than a column."""
_LONGEST_NOTE = 2
_TEXT_WIDTH = 310
_LINES = {"## ": (28, 27), "### ": (24, 34), "-# ": (18, 48), "": (22, 39)}
"""By what begins a line: its height in pixels, and the characters that fit across."""
_CODE_LINE, _CODE_PADDING, _BUTTON_ROW, _PICTURE = 19, 22, 38, 200
_AS_SHOWN = {
    r"(\\`){17,}": "n" * 16,  # the gallery's longest names, cut to a long ordinary one
    r"<t:\d+:R>": "in 27 seconds",
    r"<t:\d+:d>": "01/05/2026",
    r"<t:\d+:\w>": "Friday, 1 May 2026 20:00",
    r"<[@#]&?\d+>": "@Someone",
    r"\]\(<.*?>\)|\\(?=.)|(?<!\\)`": "",
}


def assert_has_the_shape(screen, language, *, phones=1):
    """One heading at the top, boards with a margin, and all of it on a phone's screen."""
    if isinstance(screen, Form):
        screen = screen.screen._replace(title=screen.title)
    lines, blocks = _parts(screen, language)
    headings = [line for line in lines if re.match("#+ ", line)]
    is_a_note = not blocks and sum(not line.startswith("-# ") for line in lines) <= _LONGEST_NOTE
    assert headings == lines[:1] or (is_a_note and not headings)
    assert not any(re.search(r"[^.][.。]$", each) for each in headings)
    assert all(columns(row) <= BOARD_COLUMNS for block in blocks for row in block)
    assert _height(screen, lines, blocks, language) <= phones * PHONE_HEIGHT


def _parts(screen, language):
    """The lines of its text, and its code blocks as lists of rows."""
    pieces = re.split("^```$", rendering.content(screen, language), flags=re.MULTILINE)
    lines = [line for piece in pieces[::2] for line in piece.strip("\n").splitlines()]
    return lines, [piece.strip("\n").splitlines() for piece in pieces[1::2]]


def _height(screen, lines, blocks, language):
    rows = sum(_wraps(row, language) for row in screen.rows) + bool(screen.menu)
    return (
        sum(map(_line_height, lines))
        + sum(_CODE_LINE * len(block) + _CODE_PADDING for block in blocks)
        + _BUTTON_ROW * rows
        + _PICTURE * bool(screen.picture)
    )


def _line_height(line):
    mark = next(mark for mark in _LINES if line.startswith(mark))
    pixels, across = _LINES[mark]
    for pattern, shown in _AS_SHOWN.items():
        line = re.sub(pattern, shown, line)
    line = line.removeprefix(mark)
    return pixels * max(1, len(textwrap.wrap(line, across)), ceil(columns(line) / across))


def _wraps(row, language):
    """Buttons that do not fit across go on to another line."""
    lines, used = 0, _TEXT_WIDTH
    for button in row:
        width = max(48, 28 + 7 * columns(translate(button.label, language)))
        lines, used = (
            (lines, used + 6 + width) if used + width < _TEXT_WIDTH else (lines + 1, width)
        )
    return lines
