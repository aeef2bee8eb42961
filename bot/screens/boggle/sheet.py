"""What a Boggle player reads in private: their own words, and why others were refused."""

import sys
from collections.abc import Iterable

from bot.screens import text
from games.boggle import rules, together
from games.boggle.dictionary import builtin
from games.boggle.rules import Verdict, View, Words
from games.core import MISSES_BEFORE_WARNING, MOST_MISSES
from games.wording import _, ngettext

ROOM_FOR_WORDS = 480
ROOM_FOR_REFUSALS = 160


def sheet(view: View) -> tuple[str, ...]:
    return (
        score(view),
        *words(view, ROOM_FOR_WORDS),
        *_refusals(view.refused, view),
        *warning(view),
    )


def words(view: View, room: int = sys.maxsize) -> tuple[str, ...]:
    cancelled = view.worth.cancelled
    scored = [_with_points(word, view) for word in _own(view) if word not in cancelled]
    lost = [builtin(view.language).spelling(word) for word in _own(view) if word in cancelled]
    room //= 2 if scored and lost else 1
    lines = [text.some_of(scored, room)] if scored else []
    if lost:
        lines.append(
            _("Someone else found these too, so no points: {words}", words=text.some_of(lost, room))
        )
    return tuple(lines)


def score(view: View) -> str:
    scored = [word for word in _own(view) if word not in view.worth.cancelled]
    total = view.worth.total(scored)
    worth = ngettext("{count} point", "{count} points", total)
    if view.paper and not view.time_up:
        # Translators: {points} is "12 points".
        return ngettext(
            "You have {count} word, worth up to {points}",
            "You have {count} words, worth up to {points}",
            len(scored),
            points=worth,
        )
    if view.party and not view.time_up:
        # Translators: {points} is "12 points".
        return ngettext(
            "You have {count} word, worth at least {points}",
            "You have {count} words, worth at least {points}",
            len(scored),
            points=worth,
        )
    # Translators: {points} is "12 points".
    return ngettext(
        "You have {points} from {count} word",
        "You have {points} from {count} words",
        len(scored),
        points=worth,
    )


def warning(view: View) -> tuple[str, ...]:
    if view.misses > MOST_MISSES:
        line = _(
            "That's more than {most} wrong words, so you're out of this round.", most=MOST_MISSES
        )
        return (line,)
    if view.misses >= MISSES_BEFORE_WARNING and not view.time_up:
        line = _(
            "Careful! Wrong words so far: {count}. With more than {most}, you're out of this "
            "round.",
            count=view.misses,
            most=MOST_MISSES,
        )
        return (line,)
    return ()


def verdicts(view: View, move: Words) -> tuple[str, ...]:
    judged = rules.verdicts(view, move.words)
    good = [word for word, verdict in judged if verdict is Verdict.ACCEPTED]
    wanted = together.required(view.board, view.language) if view.hunt else frozenset(good)
    room = ROOM_FOR_WORDS // (3 if view.hunt else 1)
    accepted = []
    if found := [_with_points(word, view) for word in good if word in wanted]:
        accepted.append(_("Accepted: {words}", words=text.some_of(found, room)))
    if bonus := [_with_points(word, view) for word in good if word not in wanted]:
        accepted.append(_("Bonus: {words}", words=text.some_of(bonus, room)))
    return (*accepted, *_refusals(judged, view)) or (_("I didn't see any words in that."),)


def _own(view: View) -> tuple[str, ...]:
    return next((found for at, found in enumerate(view.words) if at == view.seat), ())


def _with_points(word: str, view: View) -> str:
    return f"{builtin(view.language).spelling(word)} +{view.worth.of(word)}"


def _refusals(judged: Iterable[tuple[str, Verdict]], view: View) -> list[str]:
    refused: dict[Verdict, list[str]] = {}
    for word, verdict in dict.fromkeys(judged):
        if verdict is not Verdict.ACCEPTED:
            shown = text.plain(builtin(view.language).spelling(word))
            refused.setdefault(verdict, []).append(shown[: rules.LONGEST_REFUSAL_KEPT])
    return [
        _refusal(verdict, text.some_of(refused[verdict], ROOM_FOR_REFUSALS // len(refused)))
        for verdict in Verdict
        if verdict in refused
    ]


def _refusal(verdict: Verdict, typed: str) -> str:
    return {
        Verdict.TOO_SHORT: _("Too short: {words}", words=typed),
        Verdict.NOT_A_WORD: _("Not in the dictionary: {words}", words=typed),
        Verdict.NOT_ON_BOARD: _("Not on this board: {words}", words=typed),
        Verdict.ALREADY_YOURS: _("You already have: {words}", words=typed),
        Verdict.TAKEN: _("Someone else got there first: {words}", words=typed),
    }[verdict]
