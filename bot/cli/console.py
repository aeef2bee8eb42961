"""Screens on a text console, and lines typed at it."""

import queue
import sys
import threading
import time
from contextlib import suppress
from math import ceil

import rich.console
from rich.panel import Panel
from rich.text import Text

from bot.screens.screen import Screen, Verb
from bot.screens.text import wrapped

_PLAIN = str.maketrans({"♣": "c", "♦": "d", "♥": "h", "♠": "s", "·": "-", "…": "...", "’": "'"})
_WIDTH = 64
_FRAME = 4
_LONGEST_LINE = 4_000
"""As much as a message on Discord holds."""


class Console:
    def __init__(self) -> None:
        self._out = rich.console.Console(highlight=False, markup=False, emoji=False)
        self._lines: queue.Queue[str | None] = queue.Queue(maxsize=1)
        # On a thread, so that a round can end while nobody types.
        threading.Thread(target=self._listen, daemon=True).start()

    def say(self, *lines: str) -> None:
        for line in lines:
            self._out.print(self._text(line), soft_wrap=not self._out.is_terminal)

    def draw(self, screen: Screen) -> None:
        parts = [*(self._text(line, "bold") for line in screen.board), Text()]
        parts += map(self._text, screen.lines)
        width = min(_WIDTH, self._out.width)
        parts += (self._text(line, "dim") for line in wrapped(_moves(screen), width=width - _FRAME))
        if screen.deadline:
            minutes, seconds = divmod(max(0, ceil(screen.deadline.at - time.time())), 60)
            parts.append(Text(f"Time left: {minutes}:{seconds:02}", "bold yellow"))
        if screen.status:
            parts.append(self._text(screen.status, "bold cyan"))
        title = self._text(screen.title, "bold")
        self._out.print(Panel(rich.console.Group(*parts), title=title, width=width))

    def read(self, until: float | None) -> str | None:
        """The next line, or None at `until`. Raises EOFError at the end of the input."""
        self._out.print("> ", end="")
        while until is None or time.time() < until:
            try:
                line = self._lines.get(timeout=0.1)  # briefly: on Windows a wait ignores Ctrl-C
            except queue.Empty:
                continue
            if line is None:
                raise EOFError
            if len(line) > _LONGEST_LINE:
                self.say("", f"That line is too long: the limit is {_LONGEST_LINE:,} characters.")
                self._out.print("> ", end="")
                continue
            line = line.lstrip("\ufeff")  # PowerShell begins a pipe with one
            if not sys.stdin.isatty():
                self.say(line if line.isprintable() else "")
            return line
        self.say("")
        return None

    def _listen(self) -> None:
        # Not through sys.stdin, whose lock would be held as the program exits.
        with (
            suppress(OSError),
            open(0, encoding=sys.stdin.encoding, errors="replace", closefd=False) as typed,
        ):
            while line := typed.readline(_LONGEST_LINE + 1):
                self._lines.put(line.removesuffix("\n"))
                while line and not line.endswith("\n"):  # the rest of one that is too long
                    line = typed.readline(_LONGEST_LINE)
        self._lines.put(None)

    def _text(self, line: str, style: str = "") -> Text:
        try:
            "♥".encode(self._out.encoding)
        except UnicodeEncodeError:
            line = line.translate(_PLAIN)
        shown = Text(line, style)
        shown.highlight_regex(r"\w+[♥♦]", "red")
        return shown


def _moves(screen: Screen) -> list[str]:
    buttons = [button for row in screen.rows for button in row if button.enabled]
    labels = [each.label for each in buttons if each.action.verb in (Verb.MOVE, Verb.PAGE)]
    return [f"[{label}]" for label in labels if any(map(str.isalnum, label))]
