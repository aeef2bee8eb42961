"""A table before the deal, and the questions around starting and leaving one."""

from bot.screens import text
from bot.screens.game import Cast, screen_for
from bot.screens.reviews.buttons import review_button
from bot.screens.screen import CALLED, Action, Button, Call, Deadline, Screen, Style, Verb, note
from bot.screens.shared.controls import control
from bot.screens.shared.status import series_lines
from bot.tables.table import Cause, Presence
from bot.tables.view import TableView
from games.wording import _, ngettext, pgettext

COMING = note(_("Here it comes."))
RESUMED = note(_("Your game is below."))
STARTING_ANEW = note(_("That game is over. The new one is below."))
JOINED_REMATCH = note(_("You have joined the rematch."))
STOPPED = note(_("You ended the round."))
RESIGNED = note(_("You have left the game."))
CALLED_OFF = note(_("The game has been ended, and counts for nobody."))
PLAYING_ON = note(_("The game goes on."))

_CLOSED = {
    Cause.CANCELLED: _("The host called this game off."),
    Cause.DECLINED: _("The invitation was declined."),
    Cause.LAPSED: _("Nobody started the game in time, so the invitation has expired."),
}
_PLAY_ON = pgettext("button", "No, play on")


def lobby_screen(view: TableView) -> Screen:
    game = screen_for(view.game.name)
    if view.ending:
        closed = _CLOSED.get(view.ending.cause, _("This game was called off."))
        return Screen(game.title, lines=(closed,), rows=_last_review(view))
    seated = [text.person(seat.name) for seat in view.seats if seat.presence is Presence.HERE]
    lines = [_("At the table: {names}.", names=text.listed(seated)), *game.variant(view.options)]
    lines += _last_result(view)
    if view.open_to_all and (free := view.game.seats - len(view.seats)):
        lines.append(
            ngettext(
                "{count} seat open to anyone: press Join.",
                "{count} seats open to anyone: press Join.",
                free,
            )
        )
    call = _(
        "{people}, {host} invites you. Press Join to play, or Cancel to decline.",
        people=CALLED,
        host=_host(view),
    )
    early_start = _(
        "{host} can press Start now, and computers ({level}) take the empty seats.",
        host=_host(view),
        level=text.level(view.level),
    )
    verbs = (Verb.JOIN, Verb.START, Verb.RULES, Verb.CANCEL)
    assert view.deadline is not None
    return Screen(
        title=game.title,
        lines=tuple(lines),
        heading=_("Waiting for players."),
        call=Call(_invited(view), call) if _invited(view) else None,
        # Translators: followed by a time, such as "in 9 minutes".
        deadline=Deadline(_("The invitation expires"), view.deadline),
        footer=(early_start,),
        rows=(tuple(control(verb, view.id) for verb in verbs), *_last_review(view)),
    )


def waiting_hand(view: TableView) -> Screen:
    title = screen_for(view.game.name).title
    if view.seat is None:
        return Screen(title, lines=(_("You are no longer at this table."),))
    if view.ending:
        return lobby_screen(view)
    if view.seats[view.seat].presence is Presence.INVITED:
        buttons = (control(Verb.JOIN, view.id), control(Verb.CANCEL, view.id))
        return Screen(
            title,
            lines=_last_result(view),
            heading=_("{host} wants a rematch.", host=_host(view)),
            rows=(buttons, *_last_review(view)),
        )
    line = _("You have a seat. Your cards will appear here when the game starts.")
    return Screen(title, lines=(line,))


def invitation(view: TableView) -> Screen:
    call = _(
        "{people}, {host} wants a rematch in {game}. Press Join on the table.",
        people=CALLED,
        host=_host(view),
        game=screen_for(view.game.name).title,
    )
    return Screen(call=Call(_invited(view), call))


def resume_or_restart(view: TableView) -> Screen:
    if view.game.as_round:
        anew = pgettext("button", "End it and start anew")
    elif view.is_dealt:
        anew = pgettext("button", "Resign and start anew")
    else:
        anew = pgettext("button", "Cancel and start anew")
    title = screen_for(view.game.name).title
    buttons = (
        Button(pgettext("button", "Resume"), Action(Verb.RESUME, view.id), Style.MAIN),
        Button(anew, Action(Verb.ANEW, view.id), Style.DANGER),
    )
    line = _("You already have a game of {game} going in this channel.", game=title)
    return Screen(lines=(line,), rows=(buttons,))


def confirm_quitting(table_id: int) -> Screen:
    question = _("Quit this game? It will count as a loss.")
    return _question(question, pgettext("button", "Yes, quit"), Action(Verb.QUIT_NOW, table_id))


def confirm_stopping(table_id: int) -> Screen:
    question = _("End the round for everyone? If you end it, you can't win it.")
    return _question(question, pgettext("button", "Yes, end it"), Action(Verb.QUIT_NOW, table_id))


def confirm_calling_off(table_id: int) -> Screen:
    question = _("As a manager you can end this game. It will count for nobody. End it?")
    return _question(question, pgettext("button", "Yes, end it"), Action(Verb.CALL_OFF, table_id))


def _question(question: str, yes: str, action: Action) -> Screen:
    buttons = (Button(yes, action, Style.DANGER), Button(_PLAY_ON, Action(Verb.PLAY_ON)))
    return Screen(lines=(question,), rows=(buttons,))


def _last_result(view: TableView) -> tuple[str, ...]:
    return tuple(series_lines(view, Cast(view.seats, view.seat, over=False)))


def _last_review(view: TableView) -> tuple[tuple[Button, ...], ...]:
    """A rematch takes the place of a result that only its host has surely finished with."""
    if view.previous_id is None or not view.game.has_review:
        return ()
    return ((review_button(view.previous_id),),)


def _host(view: TableView) -> str:
    return next(text.person(seat.name) for seat in view.seats if seat.user_id == view.host)


def _invited(view: TableView) -> tuple[int, ...]:
    waited_for = (seat for seat in view.seats if seat.presence is Presence.INVITED)
    return tuple(seat.user_id for seat in waited_for if seat.user_id)
