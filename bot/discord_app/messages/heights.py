"""Estimates of how many pixels a message takes on a phone that is 390 wide.

They err on the tall side: a needless move costs a request, but a missed one hides a game.
"""

from collections.abc import Iterable

import discord

from bot.screens.screen import Screen
from bot.screens.text import Code

SCREEN = 570
"""A phone shows this much chat."""
_FRAME, _CONTEXT, _PRIVATE_FOOTER = 40, 18, 28
_LINE, _SMALL_LINE, _HEADING_LINE, _CODE_LINE = 21, 18, 28, 19
_CODE_FRAME, _BUTTON_ROW, _PICTURE = 28, 44, 240
_COLUMNS, _SMALL_COLUMNS, _HEADING_COLUMNS = 36, 42, 28
_CLOCK_COLUMNS = 24
_BUTTON_PADDING = 4


def of_screen(screen: Screen, *, is_private: bool) -> int:
    height = _FRAME + _CONTEXT + (_PRIVATE_FOOTER if is_private else 0)
    if heading := screen.heading or screen.title:
        height += _HEADING_LINE * _lines(len(heading), _HEADING_COLUMNS)
    if screen.board:
        height += _CODE_FRAME + _CODE_LINE * len(screen.board)
    for line in (*screen.lines, screen.call) if screen.call else screen.lines:
        if isinstance(line, Code):
            height += _CODE_FRAME + _CODE_LINE * (line.count("\n") + 1)
        else:
            height += _LINE * _lines(len(line), _COLUMNS)
    small = [len(line) for line in (*screen.subtext, *screen.footer)]
    if screen.heading and screen.title:
        small.append(len(screen.title))
    if screen.deadline:
        small.append(_CLOCK_COLUMNS)
    height += _SMALL_LINE * sum(_lines(length, _SMALL_COLUMNS) for length in small)
    height += sum(_row(button.label for button in row) for row in screen.rows if row)
    return height + (_BUTTON_ROW if screen.menu else 0) + (_PICTURE if screen.picture else 0)


def of_message(message: discord.Message) -> int:
    """Estimate a message that was heard. Text that the bot may not read counts as one line."""
    lines = sum(_lines(len(line), _COLUMNS) for line in message.content.split("\n"))
    pictures = len(message.attachments) + len(message.embeds) + len(message.stickers)
    height = _FRAME + (_CONTEXT if message.reference else 0) + _LINE * lines
    return height + _BUTTON_ROW * len(message.components) + _PICTURE * pictures


def _row(labels: Iterable[str]) -> int:
    return _BUTTON_ROW * _lines(sum(len(label) + _BUTTON_PADDING for label in labels), _COLUMNS)


def _lines(length: int, columns: int) -> int:
    return max(1, -(-length // columns))
