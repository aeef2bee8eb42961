"""What every review shares: its title, and buttons that turn its pages."""

from importlib import import_module
from itertools import count

from bot.screens.reviews.page import Page
from bot.screens.screen import Action, Button, Deadline, Menu, Screen, Style, Verb
from bot.screens.shared.table import cast_of, title_of
from bot.tables.table import Cause, Presence, Seat
from bot.tables.view import TableView
from games.wording import _, ngettext, pgettext

_TRY_AGAIN = pgettext("button", "Try again")
WORKING = _("Looking back over the game…")
_NOT_ALL_YOURS = _("Any moves I made for you while you were away count as yours here.")


def review_screen(view: TableView, facts: object, page: str) -> Screen:
    """Draw one page of a review.

    Its buttons are numbered from 1 in their `turn`. That tells them from the button that opens a
    review, and from each other where two of them lead to the same page.
    """
    shown: Page = import_module(f"{__package__}.{view.game.name}").page(facts, cast_of(view), page)
    if not page:
        shown = _with_absence(_with_ending(shown, view), view)
    numbers = count(1)

    def turning_to(page: str) -> Action:
        return Action(Verb.REVIEW, view.id, next(numbers), page)

    rows = tuple(
        tuple(Button(label, turning_to(to or ""), enabled=to is not None) for label, to in row)
        for row in shown.rows
    )
    if shown.retry is not None:
        again = Button(_TRY_AGAIN, Action(Verb.TRY_AGAIN, view.id, shown.retry), Style.MAIN)
        rows = ((again, *rows[0]), *rows[1:])
    return Screen(
        # Translators: the title of the pages that look back over a game.
        title=_("Review: {game}", game=title_of(view)),
        board=shown.board,
        heading=shown.heading,
        lines=shown.lines,
        subtext=shown.subtext,
        rows=rows,
        menu=Menu(shown.menu_prompt, turning_to(""), shown.menu) if shown.menu else None,
        picture=shown.picture,
    )


def not_yet_screen(opens_at: float) -> Screen:
    return Screen(
        lines=(_("Others can still play this, so its review has to wait."),),
        # Translators: followed by a countdown, such as "in 5 hours".
        deadline=Deadline(_("The review opens"), opens_at),
    )


def _with_ending(first: Page, view: TableView) -> Page:
    """Say so if the game was given up, which no verdict on its moves may hide."""
    cause = view.ending and view.ending.cause
    quitters = [at for at, seat in enumerate(view.seats) if seat.presence is Presence.QUIT]
    if view.seat in quitters:
        heading = _("You resigned this game")
    elif cause is Cause.RESIGNED and quitters:
        heading = _("{name} resigned this game", name=cast_of(view).name(quitters[0]))
    elif cause is not Cause.PLAYED and first.is_praise:
        heading = _("This game wasn't played to its end")
    else:
        return first
    verdict = () if first.is_praise or not first.heading else (first.heading,)
    return first._replace(heading=heading, lines=(*verdict, *first.lines))


def _with_absence(first: Page, view: TableView) -> Page:
    """Say what became of any moves that the table made for the reader."""
    if view.game.as_round or view.seat is None:
        return first
    own = view.seats[view.seat]
    if view.made_for is None:
        is_noted = _may_have_been_away(own, view)
        return first._replace(subtext=(*first.subtext, _NOT_ALL_YOURS)) if is_noted else first
    if not (count := list(view.made_for.values()).count(view.seat)):
        return first
    if not view.game.review_skips_turns:
        return first._replace(subtext=(*first.subtext, _NOT_ALL_YOURS))
    if not own.moves:  # any verdict would be praise that they have not earned
        return first._replace(heading=_("I made all your moves, so there's nothing to judge"))
    note = ngettext(
        "I made {count} move for you, which isn't judged.",
        "I made {count} moves for you, which aren't judged.",
        count,
    )
    return first._replace(subtext=(*first.subtext, note))


def _may_have_been_away(own: Seat, view: TableView) -> bool:
    """Guess whether a player was away, in a game that was stored without who made each move."""
    return bool(own.missed) or (own.presence is not Presence.HERE and view.game.seats > 2)
