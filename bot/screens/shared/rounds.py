"""The screens around typing words: the form, its answer, and the daily board's result."""

from typing import Any

from bot.screens import text
from bot.screens.game import round_screen_for
from bot.screens.screen import Action, Form, Screen, Verb, note
from bot.screens.shared.controls import control
from bot.tables.steps.rounds import LONGEST_TEXT
from bot.tables.view import TableView
from games.rounds import MOST_MISSES
from games.wording import _

HIDDEN_TEXT = note(
    _("I could not read that. Reply to the grid with the ping on, or press Enter words.")
)
FORM_ONLY = note(_("Lists are secret in this round, so chat does not count. Press Enter words."))
DATABASE_AWAY = note(
    _("My database is unavailable for a moment. I will count your words when it is back.")
)


def under_way(view: TableView) -> Screen:
    """The private answer to a command whose round the bot has posted."""
    line = _("The round is on. Press Enter words.")
    if view.takes_chat:
        line = _("The round is on. Reply to the grid with words, or press Enter words.")
    return Screen(lines=(line,), rows=((control(Verb.FORM, view.id),),))


def too_many_misses(name: str) -> Screen:
    warning = _(
        "{name}, that is a lot of wrong words. With more than {limit}, a round is not rated.",
        name=text.person(name),
        limit=MOST_MISSES,
    )
    return note(warning)


def form(view: TableView, now: float) -> Form:
    game = round_screen_for(view.game.name)
    prompt = game.prompt(view.game_view)
    return Form(
        title=game.title,
        screen=Screen(board=prompt.board, deadline=prompt.deadline),
        # Translators: the label of a form's field; 45 characters at most.
        label=_("Your words, with spaces between"),
        longest=LONGEST_TEXT,
        action=Action(Verb.WORDS, view.id, detail=str(int(now * 1000))),
    )


def verdict_screen(before: TableView, after: TableView, move: Any) -> Screen:
    game = round_screen_for(after.game.name)
    prompt = game.prompt(after.game_view)
    lines = (*game.verdicts(before.game_view, move), *prompt.lines)
    rows = ((control(Verb.FORM, after.id),),)
    return Screen(game.title, board=prompt.board, lines=lines, deadline=prompt.deadline, rows=rows)
