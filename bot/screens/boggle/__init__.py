"""Boggle's screens."""

from collections.abc import Mapping
from typing import ClassVar

from bot.screens import text
from bot.screens.boggle import scores, sheet
from bot.screens.game import Cast, Panel, RoundScreen
from bot.screens.screen import Deadline
from games.boggle.board import Board, shortest_word, to_letters
from games.boggle.game import PAPER, PARTY, RACE, ROUND_SECONDS, rules_of
from games.boggle.hints import Hint
from games.boggle.languages import ENGLISH, NAMES
from games.boggle.rules import Move, View, Words
from games.core import Options
from games.rounds import MOST_MISSES
from games.wording import _, joined, ngettext, pgettext

_RACE = _("Anyone may play. The first person to send a word gets it.")
_PAPER = _("Paper rules: lists are secret, and a word that two players find scores for neither.")
_PARTY = _("Party rules: every word scores, and one that only you find counts double.")
_SECRET = {PAPER: _PAPER, PARTY: _PARTY}
_POINTS = _("Up to 4 letters score 1 point, five 2, six 3, seven 5, and more 11.")
_EXAMPLE: Board = ("sta", "nre", "oil")


class BoggleScreen(RoundScreen[View, Move]):
    title: str = _("Boggle")
    summary: str = _("Race the computer and the whole channel to find words in a grid")
    tagline = _("Find words in a grid")
    rules = joined(
        " ",
        (
            _("Spell words from tiles that touch, at a side or a corner, using no tile twice."),
            _POINTS,
        ),
    )
    typing = _("Type words, as many to a line as you like.")
    option_help: ClassVar[Mapping[str, str]] = {
        "seconds": _("How long the round lasts (180 unless you say)"),
        "size": _("4 for the usual grid; 5 for a big one, with words of 4 letters or more"),
        "rules": _(
            "race: first to send a word gets it. paper: shared words cancel. "
            "party: unique words count double"
        ),
        "language": _("The language of the words (the server's, unless you say)"),
    }
    choice_names: ClassVar[Mapping[str, str]] = {
        RACE: pgettext("Boggle rules", "race"),
        PAPER: pgettext("Boggle rules", "paper"),
        PARTY: pgettext("Boggle rules", "party"),
        **NAMES,
    }

    def brief(self, options: Options) -> tuple[str, ...]:
        return (_goal(_shortest(options)), _SECRET.get(rules_of(options), _POINTS))

    def explained(self, options: Options) -> Panel:
        lines = (
            _goal(_shortest(options)),
            text.code(grid(_EXAMPLE)),
            # Translators: the example stays in English, like its grid.
            _(
                "Here STAR counts, as tiles touch at corners too. TRAIL does not, as A is not "
                "next to I. Nor does START, which would use the T twice."
            ),
            _POINTS,
            _("Qu is one tile, and two letters."),
            *self.variant(options),
            _(
                "A wrong word costs nothing, but more than {most} different ones leave you "
                "unrated.",
                most=MOST_MISSES,
            ),
        )
        return Panel(lines=lines)

    def variant(self, options: Options) -> tuple[str, ...]:
        seconds = int(options.get("seconds", ROUND_SECONDS))
        return (
            ngettext("A round lasts {count} second.", "A round lasts {count} seconds.", seconds),
            scores.language_line(str(options.get("language", ENGLISH))),
            *self.contest(options),
        )

    def contest(self, options: Options) -> tuple[str, ...]:
        """Whom the words are found against."""
        if secret := _SECRET.get(rules_of(options)):
            return (secret, _("If a computer plays, that goes for its words too."))
        return (_RACE, _("If a computer plays, it keeps its own list and takes none from you."))

    def table(self, view: View, cast: Cast) -> Panel:
        places = scores.standings(view, cast)
        if cast.over:
            lines = [*places, *scores.summary(view)]
        elif view.time_up:
            lines = [_("Time is up. Counting the last words…"), *places]
        else:
            language = scores.language_line(view.language)
            goal = joined(" ", (_goal(shortest_word(view.board)), language))
            lines = [goal, *[_PAPER] * view.paper, *[_PARTY] * view.party, *places]
        return Panel(grid(view.board), tuple(lines), deadline=_deadline(view))

    def hand(self, view: View, cast: Cast, page: str) -> Panel:
        return Panel(grid(view.board), self.sheet(view), deadline=_deadline(view))

    def sheet(self, view: View) -> tuple[str, ...]:
        return sheet.sheet(view)

    def all_words(self, view: View) -> tuple[str, ...]:
        return (sheet.score(view), *sheet.words(view))

    def prompt(self, view: View) -> Panel:
        lines = (sheet.score(view), *sheet.warning(view))
        return Panel(grid(view.board), lines, deadline=_deadline(view))

    def verdicts(self, view: View, move: Move) -> tuple[str, ...]:
        assert isinstance(move, Words)
        return sheet.verdicts(view, move)

    def reason(self, view: View, cast: Cast) -> str:
        return _("Time is up, and the highest score wins.")

    def hint(self, hint: Hint | None) -> str:
        if hint is None:
            # Translators: follows "Hint: ".
            return _("you have found every familiar word on this board.")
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


def _deadline(view: View) -> Deadline | None:
    # Translators: followed by a time, as in "Ends in 2 minutes".
    return None if view.time_up else Deadline(pgettext("deadline", "Ends"), view.ends_at)


SCREEN = BoggleScreen()
