"""The buttons that every game has, beside its own moves."""

from functools import lru_cache

from bot.screens import text
from bot.screens.nights.buttons import MY_TABLE, of_night
from bot.screens.reviews.buttons import review_button
from bot.screens.screen import Action, Button, Style, Verb
from bot.tables.table import Cause, Presence
from bot.tables.view import TableView
from games.core import Level
from games.wording import _, pgettext

_NEXT_LEVEL = {Level.EASY: Level.NORMAL, Level.NORMAL: Level.HARD}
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
}
_STYLES = {
    **dict.fromkeys((Verb.HAND, Verb.RETURN, Verb.FORM, Verb.START, Verb.AGAIN), Style.MAIN),
    **dict.fromkeys((Verb.QUIT, Verb.CANCEL), Style.DANGER),
    Verb.JOIN: Style.GOOD,
}
_END_ROUND = pgettext("button", "End round")
_REFRESH = pgettext("button", "Refresh")


@lru_cache(1024)
def control(verb: Verb, table_id: int) -> Button:
    return Button(_LABELS[verb], Action(verb, table_id), _STYLES.get(verb, Style.PLAIN))


def my_hand(view: TableView) -> Button:
    return control(Verb.HAND, view.id)


def on_table(view: TableView) -> tuple[Button, ...]:
    def controls(*verbs: Verb) -> tuple[Button, ...]:
        return tuple(control(verb, view.id) for verb in verbs)

    hint = [Verb.HINT] * view.offers_hints
    if view.game.as_round:
        if view.ending and view.night_id:
            return (of_night(MY_TABLE, view.night_id), *when_over(view))
        if view.ending:
            return (*when_over(view), *controls(Verb.SHEET))
        end = Button(_END_ROUND, Action(Verb.QUIT, view.id), Style.DANGER)
        return (*controls(Verb.FORM, Verb.SHEET, *hint, Verb.RULES), *[end] * view.is_casual)
    if view.ending:
        return when_over(view)
    if view.game.has_hands:
        return controls(Verb.HAND, Verb.RULES, Verb.QUIT)
    is_anyone_away = any(seat.presence is Presence.AWAY for seat in view.seats)
    return controls(*hint, *[Verb.RETURN] * is_anyone_away, Verb.RULES, Verb.QUIT)


def on_hand(view: TableView) -> tuple[Button, ...]:
    if view.game.as_round:
        return (control(Verb.FORM, view.id),)
    if view.seat is not None and view.seats[view.seat].presence is Presence.AWAY:
        return (control(Verb.RETURN, view.id),)
    if view.to_move != view.seat:
        return (Button(_REFRESH, Action(Verb.RETURN, view.id)),)
    return (control(Verb.HINT, view.id),) * view.offers_hints


def when_over(view: TableView) -> tuple[Button, ...]:
    has_review = view.game.has_review and view.is_dealt and not view.is_private
    review = (review_button(view.id),) * has_review
    if not view.is_casual:
        return review
    return (control(Verb.AGAIN, view.id), *review, *_next_level(view))


def _next_level(view: TableView) -> tuple[Button, ...]:
    """Offered to someone who has beaten the computer alone."""
    people = tuple(at for at, seat in enumerate(view.seats) if seat.user_id is not None)
    ending, level = view.ending, _NEXT_LEVEL.get(view.level)
    if not (level and ending and ending.cause is Cause.PLAYED):
        return ()
    if len(people) > 1 or ending.winners != people:
        return ()
    # Translators: a button that starts the same game against a stronger computer.
    label = _("Try {level}", level=text.level(level))
    return (Button(label, Action(Verb.AGAIN, view.id, detail=level.value), Style.GOOD),)
