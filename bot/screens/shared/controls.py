"""The buttons that every game has, beside its own moves."""

from functools import lru_cache

from bot.screens import text
from bot.screens.reviews.buttons import review_button
from bot.screens.screen import Action, Button, Style, Verb
from bot.tables.table import Cause, Presence
from bot.tables.terms import Audience, Right
from bot.tables.view import TableView
from games.core import Level
from games.wording import _, pgettext

_LABELS = {
    Verb.HAND: pgettext("button", "My hand"),
    Verb.HINT: pgettext("button", "Hint"),
    Verb.RULES: pgettext("button", "Rules"),
    Verb.QUIT: pgettext("button", "Quit"),
    Verb.RETURN: pgettext("button", "I'm back"),
    Verb.FORM: pgettext("button", "Enter words"),
    Verb.SHEET: pgettext("button", "My words"),
    Verb.JOIN: pgettext("button", "Join"),
    Verb.START: pgettext("button", "Start"),
    Verb.CANCEL: pgettext("button", "Cancel"),
    Verb.AGAIN: pgettext("button", "Play again"),
    # Translators: go on looking for words on a finished round's board, with no clock.
    Verb.KEEP_GOING: pgettext("button", "Keep going"),
}
_STYLES = {
    **dict.fromkeys((Verb.HAND, Verb.RETURN, Verb.FORM, Verb.START, Verb.AGAIN), Style.MAIN),
    **dict.fromkeys((Verb.QUIT, Verb.CANCEL), Style.DANGER),
    Verb.JOIN: Style.GOOD,
}
SHARE = pgettext("button", "Share")
_END_ROUND = pgettext("button", "End round")
_REFRESH = pgettext("button", "Refresh")


@lru_cache(1024)
def control(verb: Verb, table_id: int) -> Button:
    return Button(_LABELS[verb], Action(verb, table_id), _STYLES.get(verb, Style.PLAIN))


def my_hand(view: TableView) -> Button:
    return control(Verb.HAND, view.id)


def on_table(view: TableView) -> tuple[Button, ...]:
    if view.ending:
        has_sheets = view.game.as_round and view.terms.audience is Audience.CHANNEL
        return (*when_over(view), control(Verb.SHEET, view.id)) if has_sheets else when_over(view)
    if view.game.has_hands:
        return tuple(control(verb, view.id) for verb in (Verb.HAND, Verb.RULES, Verb.QUIT))
    verbs = [Verb.FORM, Verb.SHEET] if view.game.as_round else []
    if view.offers_hints:
        verbs.append(Verb.HINT)
    if any(seat.presence is Presence.AWAY for seat in view.seats):
        verbs.append(Verb.RETURN)
    buttons = [control(verb, view.id) for verb in (*verbs, Verb.RULES)]
    return (*buttons, _leaving(view)) if Right.END in view.terms.rights else tuple(buttons)


def _leaving(view: TableView) -> Button:
    leave = control(Verb.QUIT, view.id)
    return leave._replace(label=_END_ROUND) if view.game.as_round else leave


def on_hand(view: TableView) -> tuple[Button, ...]:
    """Return a private screen's controls. A shared round has the rest under its grid."""
    is_own = view.terms.audience is Audience.PLAYER or not view.game.as_round
    if Right.END not in view.terms.rights or not is_own:
        return _for_playing(view)
    hint = (control(Verb.HINT, view.id),) if view.game.as_round and view.offers_hints else ()
    # Ending a hunt is for seeing its answers, which wait until nobody else can play its board.
    leave = () if view.terms.review_opens_at else (_leaving(view),)
    return (*_for_playing(view), *hint, control(Verb.RULES, view.id), *leave)


def _for_playing(view: TableView) -> tuple[Button, ...]:
    if view.game.as_round:
        return (control(Verb.FORM, view.id),)
    if view.seat is not None and view.seats[view.seat].presence is Presence.AWAY:
        return (control(Verb.RETURN, view.id),)
    if view.to_move != view.seat:
        return (Button(_REFRESH, Action(Verb.RETURN, view.id)),)
    return (control(Verb.HINT, view.id),) if view.offers_hints else ()


def when_over(view: TableView) -> tuple[Button, ...]:
    has_review = view.game.has_review and view.is_dealt and not view.terms.review_opens_at
    review = (review_button(view.id),) if has_review else ()
    if Right.REPLAY not in view.terms.rights:
        return (*review, *keep_going(view))
    share = (share_button(view),) if view.terms.audience is Audience.PLAYER else ()
    return (control(Verb.AGAIN, view.id), *review, *keep_going(view), *share, *_next_level(view))


def keep_going(view: TableView) -> tuple[Button, ...]:
    has_hunts = view.game.as_round and view.game.as_round.hunt_options
    return (control(Verb.KEEP_GOING, view.id),) if has_hunts and not view.is_hunt else ()


def share_button(view: TableView, verb: str = Verb.SHARE_GAME) -> Button:
    return Button(SHARE, Action(verb, view.id), enabled=not view.has_shared_result)


def _next_level(view: TableView) -> tuple[Button, ...]:
    """After a game alone at a fixed level, offer the one above for a win, or else the one below."""
    people = tuple(at for at, seat in enumerate(view.seats) if seat.user_id is not None)
    ending, order = view.ending, list(Level)
    if view.fit or view.is_hunt or len(people) > 1 or not (ending and ending.cause is Cause.PLAYED):
        return ()
    at, has_won = order.index(view.level), ending.winners == people
    nearest = order[at + 1 :] if has_won else order[:at][::-1]
    if not (level := next((each for each in nearest if each in view.game.offered_levels), None)):
        return ()
    # Translators: a button that starts the same game against a stronger or weaker computer.
    label = _("Try {level}", level=text.level(level))
    style = Style.GOOD if has_won else Style.PLAIN
    return (Button(label, Action(Verb.AGAIN, view.id, detail=level.value), style),)
