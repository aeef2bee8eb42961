"""Tic Tac Toe's screen."""

import re
from functools import lru_cache

from bot.screens import text
from bot.screens.game import Cast, Choice, GameScreen, Panel, Unreadable
from bot.screens.screen import Style
from games.core import Options
from games.tictactoe.hints import Hint, Reason
from games.tictactoe.rules import EMPTY, MARKS, Position, winning_line
from games.wording import _, joined, pgettext

SQUARES = (
    # Translators: the nine squares, for "Ann took the {square}" and "take the {square}".
    pgettext("square", "top left"),
    pgettext("square", "top middle"),
    pgettext("square", "top right"),
    pgettext("square", "middle left"),
    pgettext("square", "centre"),
    pgettext("square", "middle right"),
    pgettext("square", "bottom left"),
    pgettext("square", "bottom middle"),
    pgettext("square", "bottom right"),
)
_REASONS = {
    Reason.WINS: _("It makes three in a row."),
    Reason.BLOCKS: _("It blocks your opponent's line."),
    Reason.FORKS: _("It makes two threats at once."),
    Reason.FORCES_WIN: _("From there you can force a win."),
    Reason.HOLDS_TIE: _("If you both play well from there, it's a tie."),
    Reason.DELAYS_LOSS: _("Your opponent can force a win, but this holds out longest."),
}
_GOAL = _("Take turns to mark a square. X moves first.")
_RESULT = _("Three in a row wins: across, down or diagonally. A full board is a tie.")
_COLUMN_NUMBERS = str.maketrans("abc", "123")


class TicTacToeScreen(GameScreen[Position, int]):
    title = _("Tic Tac Toe")
    summary = _("Play Tic Tac Toe against the computer or a friend")
    tagline = _("Get three in a row")
    rules = joined(" ", (_GOAL, _RESULT))
    typing = _(
        "Type a square: 1 to 9 from the top left (5), column a to c and row (b2), "
        "or row and column (2 2)."
    )

    def brief(self, options: Options) -> tuple[str, ...]:
        return (_GOAL, _RESULT)

    def explained(self, options: Options) -> Panel:
        example, _buttons = _with_buttons("XO..XO..X")
        return Panel(
            lines=(_GOAL, _RESULT, _("Here X has won:"), text.code(example)),
            subtext=(_("On hard, the computer never loses, so a tie is a good result."),),
        )

    def table(self, view: Position, cast: Cast) -> Panel:
        players = text.dotted(*(text.scored(mark, cast.name(at)) for at, mark in enumerate(MARKS)))
        played = len(view.moves)
        # The last square may have been filled automatically, straight after the move before it.
        turns = range(played)[-2 if played == len(SQUARES) else -1 :]
        news = tuple(_told(view, cast, at) for at in turns)
        if played < len(MARKS) and not cast.over and cast.seats[played].is_first_game:
            news += text.lesson(_("Pick a square. Three in a row wins!"))
        board, rows = _with_buttons(view.board)
        if cast.over:
            return Panel(board, rows=rows, subtext=(players, joined(" ", news)))
        return Panel(board, news, rows, subtext=(players,))

    def reason(self, view: Position, cast: Cast) -> str:
        return _("Three in a row!") if winning_line(view.board) else _("The board is full.")

    def hint(self, hint: Hint) -> str:
        # Translators: follows "Hint: ". The reason is a whole sentence.
        return _(
            "take the {square} ({number}). {reason}",
            square=SQUARES[hint.move],
            number=hint.move + 1,
            reason=_REASONS[hint.reason],
        )

    def parse(self, typed: str, view: Position) -> int:
        if re.fullmatch("[1-9]", typed):
            return int(typed) - 1
        if re.fullmatch("[abc] ?[1-3]", typed):
            typed = typed[::-1]  # the row first, as in the other spellings
        if not (found := re.fullmatch(r"\(?([1-3])[\s,;.-]*([1-3abc])\)?", typed)):
            raise Unreadable(self.typing)
        return 3 * (int(found[1]) - 1) + int(found[2].translate(_COLUMN_NUMBERS)) - 1


def _told(view: Position, cast: Cast, turn: int) -> str:
    seat, square = turn % 2, SQUARES[view.moves[turn]]
    if turn == len(SQUARES) - 1:
        if seat == cast.viewer:
            return _("That left you the {square}.", square=square)
        return _("That left {name} the {square}.", name=cast.name(seat), square=square)
    if seat == cast.viewer:
        return _("You took the {square}.", square=square)
    return _("{name} took the {square}.", name=cast.name(seat), square=square)


@lru_cache(512)
def _with_buttons(board: str) -> tuple[tuple[str, ...], tuple[tuple[Choice, ...], ...]]:
    line = winning_line(board)
    cells, choices = [], []
    for square, mark in enumerate(board):
        free = mark == EMPTY
        cells.append(f"[{mark}]" if square in line else "   " if free else f" {mark} ")
        style = Style.GOOD if square in line else Style.MAIN if mark == MARKS[0] else Style.PLAIN
        choices.append(Choice(str(square + 1) if free else mark, square, style=style, enabled=free))
    return drawn(cells), text.in_rows(choices, 3)


def drawn(cells: list[str]) -> tuple[str, ...]:
    """Draw the board, given three characters for each square."""
    top, middle, bottom = (
        f"{number} {'|'.join(row)}".rstrip() for number, row in enumerate(text.in_rows(cells, 3), 1)
    )
    rule = "  ---+---+---"
    return ("   1   2   3", top, rule, middle, rule, bottom)


SCREEN = TicTacToeScreen()
