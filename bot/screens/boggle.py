"""Boggle's screens. In public they spell only familiar, unmuted words."""

from collections.abc import Iterable, Mapping
from typing import ClassVar

from bot.screens import text
from bot.screens.game import Cast, Panel, RoundScreen
from bot.screens.screen import Deadline
from games.boggle import rules
from games.boggle.board import Board, points, shortest_word, to_letters
from games.boggle.dictionary import builtin
from games.boggle.hints import Hint
from games.boggle.rules import Move, Verdict, View, Words
from games.boggle.solver import words_on

ROOM_FOR_SCORES = 1500
"""Characters, leaving the rest of a message for the grid and the result."""
WORDS_SHOWN = 5
COMPUTERS_WORDS_SHOWN = 50
_REFUSALS = {
    Verdict.TOO_SHORT: "Too short",
    Verdict.NOT_A_WORD: "Not in the dictionary",
    Verdict.NOT_ON_BOARD: "Not on this board",
    Verdict.ALREADY_YOURS: "You already have it",
    Verdict.TAKEN: "Someone else has it",
}


class BoggleScreen(RoundScreen[View, Move]):
    title = "Boggle"
    summary = "Race the computer and the whole channel to find words in a grid"
    rules = (
        "Join touching tiles, diagonals too, into words of 3 letters or more (4 on the big grid), "
        "using no tile twice. 3-4 letters score 1, five 2, six 3, seven 5, more 11. Anyone may "
        "play, and the first person to send a word gets it. The computer keeps its own sheet."
    )
    typing = "Type words, as many to a line as you like."
    option_help: ClassVar[Mapping[str, str]] = {
        "seconds": "How long the round lasts (180 unless you say)",
        "size": "4 for the usual grid; 5 for a big one, with words of 4 letters or more",
        "language": "The language of the words (the server's, unless you say)",
    }

    def table(self, view: View, cast: Cast) -> Panel:
        lines = _standings(view, cast)
        if cast.over:
            found = {word for words in view.words for word in words}
            if missed := best_words(words_on(view.board) - found):
                lines.append(f"Nobody found: {missed}.")
            lines.append(f"The board held {text.count(len(words_on(view.board)), 'word')}.")
        else:
            rule = f"Join touching tiles into words of {shortest_word(view.board)} letters or more."
            lines.insert(0, "Time is up. Counting the last words…" if view.time_up else rule)
        return Panel(_grid(view.board), tuple(lines), deadline=_deadline(view))

    def hand(self, view: View, cast: Cast, page: str) -> Panel:
        return Panel(_grid(view.board), self.sheet(view), deadline=_deadline(view))

    def sheet(self, view: View) -> tuple[str, ...]:
        words = [_with_points(word) for word in _own_words(view)]
        return (
            _own_score(view),
            *([text.some_of(words, 800)] if words else ()),
            *_refusals(view.refused),
        )

    def prompt(self, view: View) -> Panel:
        return Panel(_grid(view.board), (_own_score(view),), deadline=_deadline(view))

    def verdicts(self, view: View, move: Move) -> tuple[str, ...]:
        assert isinstance(move, Words)
        judged = rules.verdicts(view, move.words)
        taken = [_with_points(word) for word, verdict in judged if verdict is Verdict.ACCEPTED]
        accepted = [f"Accepted: {text.some_of(taken, 800)}"] if taken else []
        return (*accepted, *_refusals(judged)) or ("There were no words in that.",)

    def reason(self, view: View, cast: Cast) -> str:
        return "Time is up, and the highest score wins."

    def hint(self, hint: Hint | None) -> str:
        if hint is None:
            return "you have found every familiar word on this board."
        return f"look for a word of {hint.length} letters that starts with {hint.start.upper()}."


def best_words(words: Iterable[str]) -> str:
    return ", ".join(_longest_first(words)[:WORDS_SHOWN])


def _longest_first(words: Iterable[str]) -> list[str]:
    """Of those that may be spelled in public."""
    return sorted(filter(builtin().is_sayable, words), key=lambda word: (-len(word), word))


def _grid(board: Board) -> tuple[str, ...]:
    rows = ("".join(to_letters(tile).capitalize().ljust(3) for tile in row) for row in board)
    return tuple(row.rstrip() for row in rows)


def _deadline(view: View) -> Deadline | None:
    return None if view.time_up else Deadline("Ends", view.ends_at)


def _standings(view: View, cast: Cast) -> list[str]:
    """The best first, for as many as there is room."""
    scores = {at: score for at, score in enumerate(view.scores) if score is not None}
    lines: list[str] = []
    room = ROOM_FOR_SCORES
    for at in sorted(scores, key=lambda at: -scores[at]):
        name, words = cast.name(at), _public_words(view, at, over=cast.over)
        line = f"{name}: {text.count(scores[at], 'point')}" + f" ({words})" * bool(words)
        if (room := room - len(line) - len(name)) < 0:  # escaping can double a name
            return [*lines, f"…and {text.count(len(scores) - len(lines), 'more player')}."]
        lines.append(line)
    return lines


def _public_words(view: View, at: int, *, over: bool) -> str:
    if over:
        shown = _longest_first(view.words[at])
        shown = shown[: COMPUTERS_WORDS_SHOWN if at == view.computer else WORDS_SHOWN]
    else:
        shown = list(filter(builtin().is_sayable, view.words[at]))[-WORDS_SHOWN:]
    others = view.counts[at] - len(shown)
    if not shown:
        return text.count(others, "word") if others else ""
    return ", ".join(shown) + f" and {others} more" * bool(others)


def _own_words(view: View) -> tuple[str, ...]:
    return next((words for at, words in enumerate(view.words) if at == view.seat), ())


def _own_score(view: View) -> str:
    words = _own_words(view)
    score = text.count(sum(map(points, words)), "point")
    return f"You have {score} from {text.count(len(words), 'word')}."


def _with_points(word: str) -> str:
    return f"{word} +{points(word)}"


def _refusals(judged: Iterable[tuple[str, Verdict]]) -> list[str]:
    refused: dict[Verdict, list[str]] = {verdict: [] for verdict in _REFUSALS}
    for word, verdict in dict.fromkeys(judged):
        if verdict in refused:
            refused[verdict].append(text.plain(word)[: rules.LONGEST_REFUSAL_KEPT])
    room = 400 // max(1, sum(map(bool, refused.values())))
    return [
        f"{_REFUSALS[verdict]}: {text.some_of(words, room)}"
        for verdict, words in refused.items()
        if words
    ]


SCREEN = BoggleScreen()
