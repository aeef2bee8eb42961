"""Boggle's screens."""

from collections.abc import Mapping
from typing import ClassVar

from bot.screens import text
from bot.screens.boggle import hunt, ranks, scores, sheet
from bot.screens.game import Cast, Panel, RoundScreen
from bot.screens.screen import Deadline
from games.boggle.board import Board, shortest_word, to_letters
from games.boggle.game import PAPER, PARTY, RACE, ROUND_SECONDS, TOGETHER, rules_of
from games.boggle.hints import Hint
from games.boggle.languages import ENGLISH, NAMES, SPANISH
from games.boggle.rules import Move, View, Words
from games.core import MOST_MISSES, Options
from games.wording import _, joined, ngettext, pgettext

ROOM_IN_A_HUNT = 200
_RACE = _("Anyone can play. The first person to send a word gets it.")
_PAPER = _(
    "Paper rules: words are secret until the end, and any that two players find score nothing."
)
_PARTY = _("Party rules: every word scores, and one that only you find counts double.")
_TOGETHER = _("Find every common word, with no race and no rating. Any other real word is a bonus.")
_HUNT_DETAILS = _("A channel's board lasts a day, and has three hints an hour.")
SECRET_IN_SHORT = {
    PAPER: _("Shared words score nothing"),
    PARTY: _("Unique words count double"),
}
_PRONOUNS = _(
    "Any infinitive, gerund or command may take one or two pronouns, as in cómpralo and dáselo."
)
_TIME_UP = _("Time's up! Counting the last words…")
_SECRET = {PAPER: _PAPER, PARTY: _PARTY}
_POINTS = _("3–4 letters: 1 pt · 5: 2 · 6: 3 · 7: 5 · 8+: 11")
_EXAMPLE: Board = ("sta", "nre", "oil")


class BoggleScreen(RoundScreen[View, Move]):
    title: str = _("Boggle")
    summary: str = _("Race the computer and the whole channel to find words in a grid")
    tagline = _("Find words in a grid")
    rules = joined(
        " ",
        (
            _("Make words from tiles that touch, even at a corner, using each tile once."),
            _POINTS,
        ),
    )
    rank_names = ranks.NAMES
    typing = _("Type words, as many to a line as you like.")
    option_help: ClassVar[Mapping[str, str]] = {
        "seconds": _("How long the round lasts (180 unless you say)"),
        "size": _("4 for the usual grid; 5 for a big one, with words of 4 letters or more"),
        "rules": _(
            "race: first to a word. paper: shared ones cancel. party: unique ones double. "
            "together: all day"
        ),
        "language": _("The language of the words (the server's or else yours, unless you say)"),
    }
    choice_names: ClassVar[Mapping[str, str]] = {
        RACE: pgettext("Boggle rules", "race"),
        PAPER: pgettext("Boggle rules", "paper"),
        PARTY: pgettext("Boggle rules", "party"),
        TOGETHER: pgettext("Boggle rules", "together"),
        **NAMES,
    }

    def brief(self, options: Options) -> tuple[str, ...]:
        return (_goal(_shortest(options)), _SECRET.get(rules_of(options), _POINTS))

    def explained(self, options: Options) -> Panel:
        contest, *computer = self.contest(options)
        lines = (
            _goal(_shortest(options)),
            text.code(grid(_EXAMPLE)),
            # Translators: the example stays in English, like its grid.
            _(
                "STAR counts: tiles can touch at a corner. TRAIL doesn't, as A isn't next to I. "
                "Nor does START, which uses the T twice."
            ),
            "",
            _POINTS,
            "",
            contest,
        )
        misses = _(
            "Wrong words cost nothing, but more than {most} put you out of the round.",
            most=MOST_MISSES,
        )
        details = (*computer, _("Qu is one tile but counts as two letters."))
        if options.get("language") == SPANISH:
            details += (_PRONOUNS,)
        if rules_of(options) == TOGETHER:
            return Panel(lines=lines, subtext=details)
        return Panel(lines=lines, subtext=(_setting(options), *details, misses))

    def variant(self, options: Options) -> tuple[str, ...]:
        return (_setting(options), *self.contest(options))

    def contest(self, options: Options) -> tuple[str, ...]:
        """Say whom the player competes with for words, and how."""
        if rules_of(options) == TOGETHER:
            return (_TOGETHER, _HUNT_DETAILS)
        if secret := _SECRET.get(rules_of(options)):
            return (secret, _("The computer's words count for this too."))
        return (_RACE, _("The computer has its own list, so it never takes a word from you."))

    def table(self, view: View, cast: Cast) -> Panel:
        if view.hunt and cast.over:
            return hunt.result(view, view.hunt, cast)._replace(board=grid(view.board))
        if view.hunt:
            panel = hunt.in_play(view, view.hunt, cast)
            return panel._replace(
                board=grid(view.board), deadline=_deadline(view), tags=_tags(view)
            )
        places = scores.standings(view, cast)
        if cast.over:
            lines = (*places, *scores.ranked(view, cast), *scores.best_missed(view))
            return Panel(grid(view.board), lines, subtext=scores.summary(view))
        is_teaching = _is_anyone_stuck(view, cast)
        lesson = _lesson(view) if is_teaching else ()
        return Panel(
            board=grid(view.board),
            lines=(*lesson, *places) if any(view.counts) else lesson,
            deadline=_deadline(view),
            heading=_TIME_UP if view.time_up else _("Find words"),
            tags=_tags(view),
            is_teaching=is_teaching,
        )

    def hand(self, view: View, cast: Cast, page: str) -> Panel:
        score, *words = sheet.sheet(view)
        if view.hunt:
            panel = self.prompt(view)
            own = (*sheet.words(view, ROOM_IN_A_HUNT), *hunt.found_by_others(view))
            return panel._replace(lines=(*panel.lines, *own), tags=_tags(view))
        if cast.over:
            return Panel(grid(view.board), (score, *scores.own_rank(view, view.seat), *words))
        lesson = () if words else _lesson(view)
        return Panel(
            board=grid(view.board),
            lines=(*lesson, *words),
            deadline=_deadline(view),
            heading=score,
            tags=_tags(view),
        )

    def spelled_out(self, view: View) -> tuple[str, ...]:
        rows = (text.with_commas(row.split()) for row in grid(view.board))
        return tuple(
            _("Row {number}: {letters}", number=number, letters=letters)
            for number, letters in enumerate(rows, 1)
        )

    def all_words(self, view: View) -> tuple[str, ...]:
        return (sheet.score(view), *sheet.words(view))

    def prompt(self, view: View) -> Panel:
        lines, score = sheet.warning(view), sheet.score(view)
        if view.hunt:
            lines, score = hunt.status(view, view.hunt), hunt.heading(view.hunt)
        return Panel(grid(view.board), lines, deadline=_deadline(view), heading=score)

    def verdicts(self, view: View, move: Move) -> tuple[str, ...]:
        assert isinstance(move, Words)
        return sheet.verdicts(view, move)

    def reason(self, view: View, cast: Cast) -> str:
        return ""  # the scores say it

    def hint(self, hint: Hint | None) -> str:
        if hint is None:
            # Translators: follows "Hint: ".
            return _("you've found every common word on this board!")
        # Translators: follows "Hint: ".
        return ngettext(
            "look for a word of {count} letter that starts with {start}.",
            "look for a word of {count} letters that starts with {start}.",
            hint.length,
            start=hint.start.upper(),
        )


def grid(board: Board) -> tuple[str, ...]:
    rows = ("".join(to_letters(tile).capitalize().ljust(3) for tile in row) for row in board)
    return tuple(row.rstrip() for row in rows)


def _shortest(options: Options) -> int:
    return int(options.get("size", 4)) - 1


def _goal(shortest: int) -> str:
    return ngettext(
        "Join touching tiles into words of {count} letter or more.",
        "Join touching tiles into words of {count} letters or more.",
        shortest,
    )


def _rules(view: View) -> str:
    return PAPER if view.paper else PARTY if view.party else RACE


def _is_anyone_stuck(view: View, cast: Cast) -> bool:
    """Say whether nobody has found a word yet, or a newcomer has not."""
    counts = {at: count for at, count in enumerate(view.counts) if at != view.computer}
    has_newcomer = any(cast.seats[at].is_first_game and not counts[at] for at in counts)
    return not view.time_up and (has_newcomer or not any(counts.values()))


def _lesson(view: View) -> tuple[str, ...]:
    return text.lesson(_goal(shortest_word(view.board)))


def _tags(view: View) -> tuple[str, ...]:
    # Translators: the shortest word that counts, as in "3+ letters".
    letters = _("{shortest}+ letters", shortest=shortest_word(view.board))
    return NAMES[view.language], letters, SECRET_IN_SHORT.get(_rules(view), "")


def _setting(options: Options) -> str:
    seconds = int(options.get("seconds", ROUND_SECONDS))
    length = ngettext("{count} second", "{count} seconds", seconds)
    return text.dotted(length, scores.language_line(str(options.get("language", ENGLISH))))


def _deadline(view: View) -> Deadline | None:
    # Translators: followed by a time, as in "Ends in 2 minutes".
    label = pgettext("deadline", "Ends")
    if view.time_up or (view.hunt and view.hunt.is_alone):
        return None
    return Deadline(label, view.ends_at, in_heading=not view.hunt)


SCREEN = BoggleScreen()
