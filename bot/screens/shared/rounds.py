"""The screens around typing words: the form, its answer, and a pause."""

from typing import Any

from bot.screens import text
from bot.screens.game import round_screen_for
from bot.screens.screen import Action, Button, Form, Screen, Style, Verb, note
from bot.screens.shared.controls import control
from bot.screens.shared.table import title_of
from bot.tables.steps.rounds import LONGEST_TEXT
from bot.tables.view import TableView
from games.core import MOST_MISSES
from games.wording import _, ngettext, pgettext

HIDDEN_TEXT = note(
    _("I couldn't read that. Reply to the grid with the ping on, or press Enter words.")
)
FORM_ONLY = note(_("Words are secret this round, so chat doesn't count. Press Enter words."))
DATABASE_AWAY = note(
    _("I can't reach my database just now. I'll count your words as soon as I can.")
)


def under_way(view: TableView) -> Screen:
    """Answer a command in private, once the bot has posted its round."""
    line = _("The round is on! Press Enter words.")
    if view.takes_chat:
        line = _("The round is on! Reply to the grid with words, or press Enter words.")
    return Screen(lines=(line,), rows=((control(Verb.FORM, view.id),),))


def paused(view: TableView) -> Screen:
    """Draw a paused round. The board is hidden, as the clock is not running."""
    game = round_screen_for(view.game.name)
    deadline = game.prompt(view.game_view).deadline
    lines: list[str] = [_("Sorry, I was away. Your words are safe.")]
    if deadline and view.paused_at:
        left = max(1, round(deadline.at - view.paused_at))
        lines.append(
            ngettext("You have {count} second left.", "You have {count} seconds left.", left)
        )
    go_on = Button(pgettext("button", "Continue"), Action(Verb.CONTINUE, view.id), Style.MAIN)
    return Screen(
        title_of(view), _("I've stopped your clock"), lines=tuple(lines), rows=((go_on,),)
    )


def too_many_misses(name: str) -> Screen:
    warning = _(
        "Careful, {name}! With more than {limit} wrong words, you're out of this round.",
        name=text.person(name),
        limit=MOST_MISSES,
    )
    return note(warning)


def form(view: TableView, now: float) -> Form:
    game = round_screen_for(view.game.name)
    prompt = game.prompt(view.game_view)
    return Form(
        title=title_of(view),
        screen=Screen(board=prompt.board, deadline=prompt.deadline),
        # Translators: the label of a form's field; 45 characters at most.
        label=_("Your words, separated by spaces"),
        longest=LONGEST_TEXT,
        action=Action(Verb.WORDS, view.id, detail=str(int(now * 1000))),
    )


def verdict_screen(before: TableView, after: TableView, move: Any) -> Screen:
    game = round_screen_for(after.game.name)
    prompt = game.prompt(after.game_view)
    lines = (*game.verdicts(before.game_view, move), *prompt.lines)
    rows = ((control(Verb.FORM, after.id),),)
    return Screen(
        title_of(after),
        prompt.heading,
        board=prompt.board,
        lines=lines,
        deadline=prompt.deadline,
        rows=rows,
    )
