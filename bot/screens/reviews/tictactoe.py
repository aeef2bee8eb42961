"""Tic Tac Toe's review: a page for each move that gave a result away."""

from bot.screens import text
from bot.screens.game import Cast
from bot.screens.reviews.page import MADE_BY_TABLE, SHOW_ANSWER, Link, Page, neighbours, numbered
from bot.screens.tictactoe import SQUARES, drawn
from games.tictactoe.review import Outlook, Slip
from games.tictactoe.rules import EMPTY, MARKS
from games.wording import _

_PLAYED, _KEEPING = "!", "*"
_LOST = {
    (Outlook.WIN, Outlook.TIE): _("That turned a sure win into a tie"),
    (Outlook.WIN, Outlook.LOSS): _("That turned a sure win into a loss"),
    (Outlook.TIE, Outlook.LOSS): _("That let the other side force a win"),
}


def page(slips: tuple[Slip, ...], cast: Cast, page: str) -> Page:
    if not slips:
        return Page(heading=_("A perfect game, on both sides"), is_praise=True)
    own = [at for at, slip in enumerate(slips) if slip.seat == cast.viewer and slip.is_own_choice]
    answered = numbered(page, "answer", len(slips))
    at = numbered(page, "slip", len(slips)) if answered is None else answered
    at = min(own, default=0) if at is None else at
    slip = slips[at]
    rows = (neighbours("slip", at, len(slips)),) if len(slips) > 1 else ()
    if at in own and answered is None:
        return Page(
            board=_board(slip._replace(keeping=())),
            heading=_LOST[slip.had, slip.left],
            lines=(_told(slip, cast),),
            rows=((Link(SHOW_ANSWER, f"answer{at}"),), *rows),
            retry=slip.number - 1,
        )
    squares = text.listed([SQUARES[square] for square in slip.keeping])
    if slip.had is Outlook.WIN:
        kept = _("These would still have won ({mark}): {squares}.", mark=_KEEPING, squares=squares)
    else:
        kept = _("These would still have tied ({mark}): {squares}.", mark=_KEEPING, squares=squares)
    told = [_told(slip, cast)]
    if not slip.is_own_choice:
        told.append(MADE_BY_TABLE)
    if not own:
        told.append(_LOST[slip.had, slip.left])
    return Page(
        board=_board(slip),
        heading=_LOST[slip.had, slip.left] if own else _("No mistakes. Well played!"),
        lines=(*told, kept),
        rows=rows,
        is_praise=not own,
    )


def _board(slip: Slip) -> tuple[str, ...]:
    notes = dict.fromkeys(slip.keeping, _KEEPING) | {slip.played: _PLAYED}
    marks = slip.board.replace(EMPTY, " ")
    return drawn([f" {notes.get(at, mark)} " for at, mark in enumerate(marks)])


def _told(slip: Slip, cast: Cast) -> str:
    fields = {
        "number": (slip.number + 1) // 2,  # each side counts its own
        "side": MARKS[slip.seat],
        "square": SQUARES[slip.played],
        "mark": _PLAYED,
    }
    if slip.seat == cast.viewer:
        # Translators: {side} is X or O, and {mark} is the sign on that square in the diagram.
        return _("Move {number}: as {side}, you took the {square} ({mark}).", **fields)
    name = cast.name(slip.seat)
    return _("Move {number}: as {side}, {name} took the {square} ({mark}).", name=name, **fields)
