"""The rules of Chinese Poker, one at a time, as a first game comes to them."""

from bot.screens import text
from games.chinese_poker.plays import PASS, Kind
from games.chinese_poker.rules import View
from games.wording import _

_GOAL = _("The first to run out of cards wins.")
_WHEN_FACING = {
    Kind.PASS: _(
        "There's nothing to beat, so you can't pass. Play a card, a pair or any bigger set."
    ),
    Kind.SINGLE: _("Any higher card beats it (2 beats an ace), and so does any pair or better."),
    Kind.PAIR: _("A higher pair beats it, and so does any full house or bomb."),
    Kind.FULL_HOUSE: _(
        "A full house is three alike plus a pair. One with a higher three beats it, and so does a "
        "bomb (four alike)."
    ),
    Kind.BOMB: _("A bomb is four alike. Only a higher bomb beats it."),
}


def lessons(view: View) -> tuple[str, ...]:
    """Return the lessons for the seat to move. Each drops away once they have put it to use."""
    answered = {
        _facing(view, at)
        for at, turn in enumerate(view.history)
        if turn.seat == view.seat and turn.play != PASS
    }
    facing = _facing(view, len(view.history))
    sentences: list[str] = []
    if facing not in answered:
        sentences.append(_WHEN_FACING[facing])
    if not answered:
        sentences.append(_GOAL)
    elif len(answered) == 1 and facing is not Kind.PASS:
        sentences.append(_("Only plays that beat it get a button."))
    return text.lesson(*sentences)


def _facing(view: View, turn: int) -> Kind:
    """Return the kind of play to beat on that turn, which is PASS for a lead."""
    return max((each.play.kind for each in view.history[:turn][-2:]), default=Kind.PASS)
