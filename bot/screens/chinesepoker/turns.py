"""The words for what has been played in a game of Chinese Poker."""

from collections.abc import Sequence
from itertools import groupby

from bot.screens import text
from bot.screens.game import Cast
from games.cards import spelled
from games.chinese_poker.plays import PASS, plays_in
from games.chinese_poker.rules import SEATS, Turn, View
from games.wording import _, joined, ngettext

MOST_TOLD_SINGLY = 9
MOST_MISSED = 15
"""A slow game tells at most this many of the turns that its reader missed."""


def recap(view: View, cast: Cast, *, but: Turn | None = None) -> tuple[str, ...]:
    """Tell the last round of turns, or all since the viewer last had a choice if that is more.

    The winning play is left for the result to tell.
    """
    if not view.history:
        leader = cast.name(view.first_leader)
        if view.first_leader == cast.viewer:
            return (_("You have the 3 of hearts, so you start."),)
        return (_("{name} has the 3 of hearts and starts.", name=leader),)
    forced = _forced_passes(view, cast)
    start = min(forced, default=len(view.history)) - SEATS
    if cast.since is not None:
        start = min(start, max(cast.since, len(view.history) - MOST_MISSED))
    turns = range(max(0, start), len(view.history) - (view.to_move is None))
    lines = []
    if len(turns) > MOST_TOLD_SINGLY:
        earlier, turns = turns[:-SEATS], turns[-SEATS:]
        passes = len(forced.intersection(earlier))
        lines.append(_in_short([view.history[at] for at in earlier], passes, cast))
    for at in turns:
        turn = view.history[at]
        if at in forced or (at in cast.forced and turn.seat == cast.viewer):
            lines.append(_("You couldn't beat that, so you passed."))
        elif at in cast.forced:
            lines.append(_("{name} had to pass.", name=cast.name(turn.seat)))
        elif turn is not but:
            lines.append(told(turn, cast))
    return (joined(" ", lines),) if lines else ()


def _forced_passes(view: View, cast: Cast) -> set[int]:
    """Return the indexes of the turns that were passed for the viewer since their last choice."""
    forced: set[int] = set()
    if cast.viewer is None or not cast.alone:
        return forced
    for at, turn in reversed(list(enumerate(view.history))):
        if turn.seat != cast.viewer:
            continue
        if turn.play != PASS:
            break
        # A seat that passes had a play before it, from one of the two others.
        last = next(each.play for each in view.history[at::-1] if each.play != PASS)
        if any(play.beats(last) for play in plays_in(view.hand)):
            break
        forced.add(at)
    return forced


def _in_short(turns: Sequence[Turn], forced: int, cast: Cast) -> str:
    """Tell many turns in one paragraph, in which plays that nobody answered share a sentence."""
    turns = [turns[0], *(turn for turn in turns[1:] if turn.seat != cast.viewer)]
    plays = [at for at, turn in enumerate(turns) if turn.cards]
    first, last = min(plays, default=0), max(plays, default=0)
    kept = (
        turn
        for at, turn in enumerate(turns)
        # Passes between the first play and the last are implied by "in a row".
        if turn.cards or at < SEATS or not first < at < last
    )
    said: list[str] = []
    for (seat, played), same in groupby(kept, key=lambda turn: (turn.seat, bool(turn.cards))):
        run = list(same)
        if played and len(run) > 1:
            cards = text.listed([spelled(turn.cards) for turn in run])
            # Translators: several plays, each of which the other two players passed on.
            said.append(_("{name} played {plays} in a row.", name=cast.name(seat), plays=cards))
        else:
            said += (told(turn, cast) for turn in run)
    passed = ngettext(
        "You had nothing higher, and passed {count} time.",
        "You had nothing higher, and passed {count} times.",
        forced,
    )
    return joined(" ", (*said, passed) if forced else said)


def told(turn: Turn, cast: Cast) -> str:
    name, cards = cast.name(turn.seat), spelled(turn.cards)
    if turn.seat == cast.viewer:
        return _("You played {cards}.", cards=cards) if cards else _("You passed.")
    if cards:
        return _("{name} played {cards}.", name=name, cards=cards)
    return _("{name} passed.", name=name)
