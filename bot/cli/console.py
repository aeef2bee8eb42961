"""Screens on a text console, and lines typed at it."""

import ctypes
import locale
import os
import queue
import re
import sys
import threading
import time
from collections.abc import Container
from contextlib import suppress
from math import ceil

import rich.console
from rich.panel import Panel
from rich.text import Text

from bot.locales import language_for, translate
from bot.locales.numbers import large
from bot.screens.screen import Screen, Verb
from bot.screens.text import Code, wrapped
from games.wording import _

_PLAIN = str.maketrans("♣♦♥♠·’“”✓", 'cdhs-\'""*') | {ord("…"): "..."}
_EMOJI = re.compile("[✅❌\U0001f000-\U0001faff] ?")
_WIDTH = 64
_FRAME = 4
_LONGEST_LINE = 4_000
"""A line may be as long as a message on Discord."""
_MOST_LINES_LEFT_OVER = 10_000
_LOCALE_VARIABLES = ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG")


class Console:
    """A console translates all that it shows into the system's language."""

    def __init__(self) -> None:
        self.language = language_for(_system_locale())
        self.is_interactive = sys.stdin.isatty()
        self._out = rich.console.Console(highlight=False, markup=False, emoji=False)
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=1)
        # A thread reads the input, so that a round can end while nobody types.
        threading.Thread(target=self._listen, daemon=True).start()

    def translated(self, line: str) -> str:
        return translate(line, self.language)

    def say(self, *lines: str) -> None:
        for line in lines:
            self._out.print(self._text(line), soft_wrap=not self._out.is_terminal)

    def draw(self, screen: Screen) -> None:
        parts = []
        if screen.heading:
            parts += [self._text(screen.heading, "bold cyan"), Text()]
        if screen.board:
            parts += [*(self._text(line, "bold") for line in screen.board), Text()]
        for line in screen.lines:
            parts.append(self._text(line, "bold" if isinstance(line, Code) else ""))
        parts += (self._text(line, "dim") for line in screen.subtext)
        width = min(_WIDTH, self._out.width)
        moves = (f"[{self.translated(label)}]" for label in _moves(screen))
        parts += (self._text(line, "dim") for line in wrapped(moves, width=width - _FRAME))
        if screen.deadline:
            minutes, seconds = divmod(max(0, ceil(screen.deadline.at - time.time())), 60)
            time_left = _("Time left: {time}", time=f"{minutes}:{seconds:02}")
            parts.append(self._text(time_left, "bold yellow"))
        title = self._text(screen.title, "bold")
        self._out.print(Panel(rich.console.Group(*parts), title=title, width=width))

    def read(self, until: float | None) -> str | None:
        """Return the next line, or None at `until`. Raise EOFError at the end of the input."""
        self._out.print("> ", end="")
        while until is None or time.time() < until:
            try:
                # The wait is short, because on Windows it ignores Ctrl-C.
                line = self._lines.get(timeout=0.1)
            except queue.Empty:
                continue
            if line is None:
                self._lines.put(None)  # The next read must see the end of the input too.
                raise EOFError
            if len(line) > _LONGEST_LINE:
                limit = large(_LONGEST_LINE)
                self.say(
                    "", _("That line is too long: the limit is {limit} characters.", limit=limit)
                )
                self._out.print("> ", end="")
                continue
            line = line.lstrip("\ufeff")  # PowerShell begins a pipe with a byte order mark.
            if not self.is_interactive:
                self.say(line if line.isprintable() else "")
            return line
        self.say("")
        return None

    def choose(self, answers: Container[str]) -> str | None:
        """Read a line, and return it if it is one of the answers, or else None.

        A script need not know how many moves a game takes: piped lines that are left over are
        skipped, and more are not waited for.
        """
        if self.is_interactive:
            typed = tidied(self.read(None) or "")
            return typed if typed in answers else None
        with suppress(queue.Empty):
            for _line in range(_MOST_LINES_LEFT_OVER):
                if (line := self._lines.get(timeout=0.5)) is None:
                    break
                if tidied(line) in answers:
                    return tidied(line)
        return None

    def _listen(self) -> None:
        # This avoids sys.stdin, whose lock would still be held as the program exits.
        with (
            suppress(OSError),
            open(0, encoding=sys.stdin.encoding, errors="replace", closefd=False) as typed,
        ):
            while line := typed.readline(_LONGEST_LINE + 1):
                self._lines.put(line.removesuffix("\n"))
                while line and not line.endswith("\n"):  # Skip the rest of a line that is too long.
                    line = typed.readline(_LONGEST_LINE)
        self._lines.put(None)

    def _text(self, line: str, style: str = "") -> Text:
        line = self.translated(line)
        try:
            "♥".encode(self._out.encoding)
        except UnicodeEncodeError:
            line = _EMOJI.sub("", line.translate(_PLAIN))
        shown = Text(line, style)
        shown.highlight_regex(r"\w+[♥♦]", "red")
        return shown


def _moves(screen: Screen) -> list[str]:
    buttons = [button for row in screen.rows for button in row if button.enabled]
    labels = [each.label for each in buttons if each.action.verb in (Verb.MOVE, Verb.PAGE)]
    return [label for label in labels if any(map(str.isalnum, label))]


def tidied(line: str) -> str:
    return " ".join(line.lower().split())


def _system_locale() -> str:
    """Read the locale from the variables that gettext reads. Windows sets none of them."""
    named = next(filter(None, map(os.environ.get, _LOCALE_VARIABLES)), "")
    if not named and sys.platform == "win32":
        named = locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")
    return re.split("[:@]", named)[0]
