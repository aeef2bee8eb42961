"""Tic Tac Toe's screen."""

import re
from functools import lru_cache

from bot.screens import text
from bot.screens.game import Cast, Choice, GameScreen, Panel, Unreadable
from bot.screens.screen import Style
from games.tictactoe.hints import Hint, Reason
from games.tictactoe.rules import EMPTY, MARKS, Position, winning_line

_SQUARES = (
    *("top left", "top middle", "top right"),
    *("middle left", "centre", "middle right"),
    *("bottom left", "bottom middle", "bottom right"),
)
_REASONS = {
    Reason.WINS: "It makes three in a row.",
    Reason.BLOCKS: "It blocks your opponent's line.",
    Reason.FORKS: "It makes two threats at once.",
    Reason.FORCES_WIN: "From there you can force a win.",
    Reason.HOLDS_TIE: "With best play from there, the game is a tie.",
    Reason.DELAYS_LOSS: "Best play beats you now, but nothing holds out longer.",
}


class TicTacToeScreen(GameScreen[Position, int]):
    title = "Tic Tac Toe"
    summary = "Play Tic Tac Toe against the computer or a friend"
    rules = "X moves first. Three in a row wins, and a full board is a tie. Hard never loses."
    typing = "Type the row, then the column, each from 1 to 3: for example 2 3."

    def table(self, view: Position, cast: Cast) -> Panel:
        lines = [" · ".join(f"{mark}: {cast.name(at)}" for at, mark in enumerate(MARKS))]
        if view.moves:
            mover = cast.name((len(view.moves) - 1) % 2)
            lines.append(f"{mover} took the {_SQUARES[view.moves[-1]]}.")
        board, rows = _drawn(view.board)
        return Panel(board, tuple(lines), rows)

    def reason(self, view: Position, cast: Cast) -> str:
        return "Three in a row." if winning_line(view.board) else "The board is full."

    def hint(self, hint: Hint) -> str:
        row, column = divmod(hint.move, 3)
        where = f"{_SQUARES[hint.move]} (row {row + 1}, column {column + 1})"
        return f"take the {where}. {_REASONS[hint.reason]}"

    def parse(self, typed: str, view: Position) -> int:
        if not (found := re.fullmatch(r"\(?([1-3])[\s,;.-]*([1-3])\)?", typed)):
            raise Unreadable(self.typing)
        return 3 * (int(found[1]) - 1) + int(found[2]) - 1


@lru_cache(512)
def _drawn(board: str) -> tuple[tuple[str, ...], tuple[tuple[Choice, ...], ...]]:
    line = winning_line(board)
    cells, choices = [], []
    for square, mark in enumerate(board):
        free = mark == EMPTY
        cells.append(f"[{mark}]" if square in line else "   " if free else f" {mark} ")
        style = Style.GOOD if square in line else Style.MAIN if mark == MARKS[0] else Style.PLAIN
        choices.append(Choice("·" if free else mark, square, style=style, enabled=free))
    top, middle, bottom = (
        f"{number} {'|'.join(row)}".rstrip() for number, row in enumerate(text.in_rows(cells, 3), 1)
    )
    rule = "  ---+---+---"
    return ("   1   2   3", top, rule, middle, rule, bottom), text.in_rows(choices, 3)


SCREEN = TicTacToeScreen()
