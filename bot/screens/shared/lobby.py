"""A table before the deal, and the questions around starting and leaving one."""

from bot.screens import text
from bot.screens.game import Cast, screen_for
from bot.screens.reviews.buttons import review_button
from bot.screens.screen import (
    CALLED,
    Action,
    Button,
    Call,
    Deadline,
    PublicScreen,
    Screen,
    Style,
    Verb,
    note,
)
from bot.screens.shared import status
from bot.screens.shared.controls import control
from bot.screens.shared.status import series_lines
from bot.store.ids import FORGOTTEN
from bot.tables.table import Cause, Presence
from bot.tables.terms import Audience, Timing
from bot.tables.view import TableView
from games.wording import _, ngettext, pgettext

MOVED = PublicScreen(Screen(subtext=(_("Moved below ↓"),)))
COMING = note(_("Here it comes!"))
JOINED_REMATCH = note(_("You're in for the rematch!"))
CALLED_OFF = note(_("You ended the game. It doesn't count for anyone."))

_CLOSED = {
    Cause.CANCELLED: _("The host called this game off."),
    Cause.DECLINED: _("The invitation was turned down."),
    Cause.LAPSED: _("Nobody started the game in time, so the invitation closed."),
}
SLOW_PACE = _("A slow game: you get a day for each turn, and a ping when it comes.")
_PLAY_ON = pgettext("button", "No, play on")


def lobby_screen(view: TableView) -> Screen:
    game = screen_for(view.game.name)
    if view.ending:
        return _closed(view, view.ending.cause)
    host, cast = _host(view), Cast(view.seats, view.seat, over=False)
    seated = [cast.name(at) for at, seat in enumerate(view.seats) if seat.presence is Presence.HERE]
    lines = [_("At the table: {names}", names=text.listed(seated))]
    if view.open_to_all and (free := view.game.seats - len(view.seats)):
        lines.append(
            ngettext(
                "There's {count} seat free. Press Join to take it!",
                "There are {count} seats free. Press Join to take one!",
                free,
            )
        )
    call = _("{people}, you're invited! Press Join to play, or Cancel to say no.", people=CALLED)
    early_start = _(
        "{host} can press Start now, and computers ({level}) take the empty seats.",
        host=host,
        level=status.level(view),
    )
    verbs = (Verb.JOIN, Verb.START, Verb.RULES, Verb.CANCEL)
    assert view.deadline is not None
    return Screen(
        heading=_proposal(view),
        lines=tuple(lines),
        call=Call(_invited(view), call) if _invited(view) else None,
        subtext=_last_result(view),
        # Translators: followed by a time, such as "in 9 minutes".
        deadline=Deadline(_("The invitation closes"), view.deadline),
        footer=(*_pace(view), *game.variant(view.options), early_start),
        rows=(tuple(control(verb, view.id) for verb in verbs), *_last_review(view)),
    )


def _closed(view: TableView, cause: Cause) -> Screen:
    closed = Screen(
        screen_for(view.game.name).title,
        lines=(_CLOSED.get(cause, _("This game was called off.")),),
        subtext=_last_result(view),
        rows=_last_review(view),
    )
    if not view.may_keep_open or view.host == FORGOTTEN:
        return closed
    offer = _("{host} can keep it open as a slow game, with a day for each turn.", host=_host(view))
    keep = Button(pgettext("button", "Keep it open"), Action(Verb.KEEP_OPEN, view.id), Style.MAIN)
    return closed._replace(lines=(*closed.lines, offer), rows=((keep,), *closed.rows))


def _pace(view: TableView) -> tuple[str, ...]:
    return (text.marked("🐢", SLOW_PACE),) if view.terms.timing is Timing.SLOW else ()


def _proposal(view: TableView) -> str:
    game = screen_for(view.game.name).title
    if view.previous_id is None:
        return _("{host} wants to play {game}", host=_host(view), game=game)
    return _("{host} wants a rematch in {game}", host=_host(view), game=game)


def waiting_hand(view: TableView) -> Screen:
    title = screen_for(view.game.name).title
    if view.seat is None:
        return Screen(title, lines=(_("You're no longer at this table."),))
    if view.ending:
        return lobby_screen(view)
    if view.seats[view.seat].presence is Presence.INVITED:
        buttons = (control(Verb.JOIN, view.id), control(Verb.CANCEL, view.id))
        rows = (buttons, *_last_review(view))
        return Screen(heading=_proposal(view), subtext=_last_result(view), rows=rows)
    line = _("Your cards will appear here when the game starts.")
    return Screen(title, _("You have a seat"), lines=(line,))


def invitation(view: TableView) -> Screen:
    call = _(
        "{people}, {host} wants a rematch in {game}. Press Join on the table.",
        people=CALLED,
        host=_host(view),
        game=screen_for(view.game.name).title,
    )
    return Screen(call=Call(_invited(view), call))


def resume_or_restart(view: TableView) -> Screen:
    cost: tuple[str, ...] = ()
    if view.game.as_round:
        anew = pgettext("button", "End it and start over")
        cost = (_("If you end it, you can't win it."),)
    elif view.is_dealt:
        anew = pgettext("button", "Resign and start over")
        cost = (_("Resigning counts as a loss."),)
    else:
        anew = pgettext("button", "Cancel and start over")
    title = screen_for(view.game.name).title
    buttons = (
        Button(pgettext("button", "Resume"), Action(Verb.RESUME, view.id), Style.MAIN),
        Button(anew, Action(Verb.ANEW, view.id), Style.DANGER),
    )
    line = _("You're already playing {game} in this channel.", game=title)
    return note(line, *cost)._replace(rows=(buttons,))


def confirm_quitting(table_id: int) -> Screen:
    question = _("Quit this game? It'll count as a loss.")
    return _question(question, pgettext("button", "Yes, quit"), Action(Verb.QUIT_NOW, table_id))


def confirm_stopping(view: TableView) -> Screen:
    question = _("End the round for everyone? If you end it, you can't win it.")
    if view.is_hunt:
        question = _("End the search, and show the words that are left?")
    elif view.terms.audience is Audience.PLAYER:
        question = _("If you end it, you can't win it.")
    return _question(question, pgettext("button", "Yes, end it"), Action(Verb.QUIT_NOW, view.id))


def confirm_calling_off(table_id: int) -> Screen:
    question = _("You're a manager, so you can end this game. It won't count for anyone. End it?")
    return _question(question, pgettext("button", "Yes, end it"), Action(Verb.CALL_OFF, table_id))


def _question(question: str, yes: str, action: Action) -> Screen:
    buttons = (Button(yes, action, Style.DANGER), Button(_PLAY_ON, Action(Verb.PLAY_ON)))
    return note(question)._replace(rows=(buttons,))


def _last_result(view: TableView) -> tuple[str, ...]:
    return tuple(series_lines(view, Cast(view.seats, view.seat, over=False)))


def _last_review(view: TableView) -> tuple[tuple[Button, ...], ...]:
    """Offer the last game's review, as a rematch replaces a result that others may still want."""
    if view.previous_id is None or not view.game.has_review:
        return ()
    return ((review_button(view.previous_id),),)


def _host(view: TableView) -> str:
    return next(text.person(seat.name) for seat in view.seats if seat.user_id == view.host)


def _invited(view: TableView) -> tuple[int, ...]:
    waited_for = (seat for seat in view.seats if seat.presence is Presence.INVITED)
    return tuple(seat.user_id for seat in waited_for if seat.user_id)
