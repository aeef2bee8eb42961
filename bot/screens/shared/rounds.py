"""The screens around typing words: the form, its answer, and a pause."""

from typing import Any

import msgspec

from bot.screens import text
from bot.screens.game import round_screen_for
from bot.screens.screen import Action, Button, Form, Screen, Style, Verb, note
from bot.screens.shared.controls import control, on_hand
from bot.screens.shared.refusals import Offered
from bot.screens.shared.table import title_of
from bot.tables.refusals import ROUND_RUNNING, Refused
from bot.tables.steps.rounds import LONGEST_TEXT
from bot.tables.table import Request
from bot.tables.view import TableView
from games.core import MOST_MISSES
from games.wording import _, ngettext, pgettext

LONGEST_LATE_WORD = 25
ROOM_FOR_LATE_WORDS = 100
_OR_JUST_TYPE = _("After your first word, you can just type in the channel.")
# Translators: what the bot's reactions to a message of words mean.
_REACTIONS = _("✅ all scored · 🌓 some scored · 🔁 already taken · ❌ wrong")

HIDDEN_TEXT = note(
    _("I couldn't read that. Reply to the grid with the ping on, or press Enter words.")
)
FORM_ONLY = note(_("Words are secret this round, so chat doesn't count. Press Enter words."))
DATABASE_AWAY = note(
    _("I can't reach my database just now. I'll count your words as soon as I can.")
)


def with_chat_warning(sheet: Screen) -> Screen:
    warning = _("Everyone can see chat, and words there don't count. Press Enter words.")
    return sheet._replace(lines=(*sheet.lines, text.marked("⚠️", warning)))


def offer_own(running: TableView, request: Request, refusal: Refused | None = None) -> Offered:
    """Offer a private round as it was asked for, beside the way into the one that is running."""
    chosen = [request.options.get(option.name) for option in running.game.options]
    action = Action(
        Verb.ALONE, running.id, detail=msgspec.json.encode([request.level_name, chosen]).decode()
    )
    own = Button(pgettext("button", "Play my own round"), action, Style.GOOD)
    if refusal is None:
        return Offered(ROUND_RUNNING, (control(Verb.FORM, running.id), own))
    ways_in = refusal.screen.rows[0] if isinstance(refusal, Offered) else ()
    return Offered(refusal.reason, (*ways_in, own))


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


def too_late(typed: str) -> Screen:
    words = [text.plain(word)[:LONGEST_LATE_WORD] for word in typed.split()]
    listed = text.some_of(words, ROOM_FOR_LATE_WORDS)
    return note(text.marked("⏰", _("Too late, so these don't count: {words}", words=listed)))


def with_board(rules: Screen, view: TableView, *, reads_chat: bool) -> Screen:
    """Add to a round's rules its board in words, and how to play it in chat."""
    # A paused round hides its board, as the clock is not running.
    board = () if view.paused_at else round_screen_for(view.game.name).spelled_out(view.game_view)
    in_chat: tuple[str, ...] = ()
    if view.takes_chat:
        in_chat = (_OR_JUST_TYPE, _REACTIONS) if reads_chat and not view.is_hunt else (_REACTIONS,)
    return rules._replace(subtext=(*rules.subtext, *in_chat, *board))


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
    in_time = _("Submit before the end, or these words won't count.")
    return Form(
        title=title_of(view),
        screen=Screen(
            board=prompt.board,
            subtext=prompt.lines if view.is_hunt else (in_time,),
            deadline=prompt.deadline,
        ),
        # Translators: the label of a form's field; 45 characters at most.
        label=_("Your words, separated by spaces"),
        longest=LONGEST_TEXT,
        action=Action(Verb.WORDS, view.id, detail=str(int(now * 1000))),
    )


def verdict_screen(before: TableView, after: TableView, move: Any) -> Screen:
    game = round_screen_for(after.game.name)
    prompt = game.prompt(after.game_view)
    lines = (*game.verdicts(before.game_view, move), *prompt.lines)
    rows = (on_hand(after) if after.is_hunt else (control(Verb.FORM, after.id),),)
    return Screen(
        title_of(after),
        prompt.heading,
        board=prompt.board,
        lines=lines,
        deadline=prompt.deadline,
        rows=rows,
    )
