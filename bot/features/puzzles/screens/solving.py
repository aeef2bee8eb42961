"""A puzzle as its solver sees it: in play, solved, failed, and explained step by step."""

from collections.abc import Iterator, Sequence

import msgspec

from bot.features.puzzles.model import Hint, Try
from bot.features.puzzles.screens import day
from bot.features.puzzles.screens.help import AIM
from bot.features.puzzles.screens.themes import IDEAS, NAMES
from bot.features.puzzles.verbs import PuzzleVerb
from bot.screens import text
from bot.screens.chinesepoker import SCREEN, fanned
from bot.screens.chinesepoker.buttons import ranks
from bot.screens.chinesepoker.turns import recap, told
from bot.screens.game import Cast, Choice
from bot.screens.reviews.page import NEXT, PREVIOUS
from bot.screens.screen import Action, Button, Screen, Style
from bot.screens.shared.controls import SHARE
from bot.tables.table import Seat
from games.cards import spelled
from games.chinese_poker import endings, rules
from games.chinese_poker.coach import Step
from games.chinese_poker.plays import PASS, Play
from games.chinese_poker.rules import State, Turn
from games.chinese_poker.solver import YOU
from games.wording import _, joined, pgettext

# Translators: names the solver's own hand in a puzzle. At most 6 columns.
_YOU = pgettext("hand", "You")
_PASS = pgettext("button", "Pass")
_WIDTH = 28
"""These cards have no suits, so a line can be wider than that of a hand."""
_SEATS = (Seat(user_id=YOU), Seat(), Seat())


def puzzle(shown: Try, language: str, page: str = "") -> Screen:
    cast = Cast(_SEATS, YOU, over=False, language=language)
    if not shown.is_over:
        return _in_play(shown, cast, page)
    return _failed(shown, cast) if shown.state.hands[YOU] else _solved(shown, cast)


def solution(shown: Try, line: Sequence[Step], at: int, language: str) -> Screen:
    at, cast = min(at, len(line) - 1), Cast(_SEATS, YOU, over=False, language=language)
    state, move, theme = line[at]

    def turning(label: str, to: int) -> Button:
        action = Action(PuzzleVerb.SOLUTION, shown.id, max(to, 0), str(to))
        return Button(label, action, enabled=0 <= to < len(line))

    last = _("And you're out first.") if at == len(line) - 1 else _("Any move wins now.")
    return Screen(
        heading=_advice(move),
        board=_board(state, cast),
        lines=(*_so_far(state, cast), IDEAS[theme] if theme else last),
        subtext=(_("Solution, step {number} of {total}", number=at + 1, total=len(line)),),
        rows=((turning(PREVIOUS, at - 1), turning(NEXT, at + 1)), (_retry(shown), _next())),
    )


def missed_button(table_id: int) -> Button:
    label = text.marked("🧩", _("Find the win you missed"))
    return Button(label, Action(PuzzleVerb.MISSED, table_id), Style.MAIN)


def _in_play(shown: Try, cast: Cast, page: str) -> Screen:
    state = shown.state
    hand = SCREEN.hand(rules.view(state, YOU), cast, page)
    first, *rows = (tuple(_button(shown, choice) for choice in row) for row in hand.rows)
    hint = Button(
        pgettext("button", "Hint"),
        Action(PuzzleVerb.HINT, shown.id, shown.version),
        enabled=not (shown.hint and shown.hint.move),
    )
    explain = Button(pgettext("button", "Rules"), Action(PuzzleVerb.RULES, shown.id))
    lines = list(_so_far(state, cast))
    if shown.hint:
        lines.append(_hint(shown.hint))
    elif shown.is_first_puzzle and not shown.plays:
        lines += (*text.lesson(AIM), SCREEN.brief({})[-1])
    return Screen(
        heading=text.marked("✅", hand.heading) if shown.plays else hand.heading,
        board=_board(state, cast),
        lines=tuple(lines),
        subtext=(
            text.dotted(_("{name} plays after you", name=cast.name(YOU + 1)), *_about(shown)),
        ),
        rows=((*first, hint, explain), *rows),
    )


def _solved(shown: Try, cast: Cast) -> Screen:
    return Screen(
        heading=text.marked("🎉", _("Solved!")),
        board=_board(shown.ending.state, cast),
        lines=(
            _line(shown.state.history[-len(shown.plays) :], cast),
            text.marked("💡", IDEAS[shown.theme]),
            *_gain(shown),
        ),
        subtext=(text.dotted(*_about(shown), NAMES[shown.theme]),),
        rows=((_next(), *_share(shown)), (_retry(shown), _solution(shown))),
    )


def _failed(shown: Try, cast: Cast) -> Screen:
    """Show the position in which it went wrong, and how the game would go from there."""
    before = endings.after(shown.ending.state, *shown.plays[: shown.last_choice])
    wrong, *rest, _last = shown.state.history[len(before.history) :]
    return Screen(
        heading=text.marked("❌", _("That lets them win")),
        board=_board(before, cast),
        lines=(
            joined(" ", (told(wrong, cast), _("Nothing saves you after that. For instance:"))),
            *filter(None, [_line(rest, cast)]),
            SCREEN.reason(rules.view(shown.state, YOU), cast),
            *_gain(shown),
        ),
        subtext=(text.dotted(*_about(shown)),),
        rows=((_retry(shown), _solution(shown)), (_next(), *_share(shown))),
    )


def _board(state: State, cast: Cast) -> tuple[str, ...]:
    """Lay out the three hands in their order of play, and under them the play to beat."""
    names = [cast.translated(_YOU), *(cast.name(at).split()[-1] for at in (YOU + 1, YOU + 2))]
    indent = max(map(text.columns, names)) + 2
    board = []
    for name, hand in zip(names, state.hands, strict=True):
        first, *others = fanned(hand, cast, width=_WIDTH - indent)
        board.append(name + " " * (indent - text.columns(name)) + first)
        board += (" " * indent + row for row in others)
    top = rules.view(state, YOU).to_beat
    task = _("To beat: {play}", play=spelled(top.cards)) if top else _("Nothing to beat")
    return (*board, "", *text.wrapped(cast.translated(task).split(" ")))


def _so_far(state: State, cast: Cast) -> tuple[str, ...]:
    return recap(rules.view(state, YOU), cast) if state.history else ()


def _line(turns: Sequence[Turn], cast: Cast) -> str:
    """List moves in short. A pass goes without saying, unless it is the first."""

    def each() -> Iterator[str]:
        for at, turn in enumerate(turns):
            name = _YOU if turn.seat == YOU else cast.name(turn.seat).split()[-1]
            if turn.cards or (at == 0 and turn.seat == YOU):
                yield text.scored(name, spelled(turn.cards) if turn.cards else _PASS)

    return joined(" → ", each())


def _about(shown: Try) -> Iterator[str]:
    if shown.day is not None:
        yield day.dated(shown.day)
    if shown.rating is None:
        yield _("From your own game")
    elif shown.is_rated:
        yield _("Puzzle rated {rating}", rating=shown.rating)
    if not shown.is_rated:
        yield _("unrated")


def _gain(shown: Try) -> tuple[str, ...]:
    if shown.is_retry or not (gain := shown.gain):
        return ()
    change = f"{gain.change:+}"
    return (_("Your puzzle rating: {rating} ({change})", rating=gain.rating, change=change),)


def _hint(hint: Hint) -> str:
    parts: list[str] = [IDEAS[hint.theme]] if hint.theme else []
    if hint.move:
        parts += ("→", _advice(hint.move)) if parts else (_advice(hint.move),)
    return text.marked("💡", joined(" ", parts))


def _advice(move: Play) -> str:
    # Translators: the move to make, as an order.
    playing = _("Play {cards}", cards=ranks(move.ranks))
    return pgettext("advice", "Pass") if move == PASS else playing


def _button(shown: Try, choice: Choice) -> Button:
    action = Action(PuzzleVerb.PAGE, shown.id, shown.version, choice.page)
    if choice.move is not None:
        move = msgspec.json.encode(choice.move).decode()
        action = action._replace(verb=PuzzleVerb.MOVE, detail=move)
    return Button(choice.label, action, choice.style, choice.enabled)


def _next() -> Button:
    return Button(pgettext("button", "Next puzzle"), Action(PuzzleVerb.NEXT), Style.MAIN)


def _retry(shown: Try) -> Button:
    return Button(pgettext("button", "Retry"), Action(PuzzleVerb.RETRY, shown.id))


def _solution(shown: Try) -> Button:
    return Button(pgettext("button", "Solution"), Action(PuzzleVerb.SOLUTION, shown.id))


def _share(shown: Try) -> tuple[Button, ...]:
    share = Button(SHARE, Action(PuzzleVerb.SHARE, shown.id), enabled=not shown.is_shared)
    return () if shown.day is None else (share,)
