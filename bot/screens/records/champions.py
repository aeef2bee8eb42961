"""The hall of fame, the month's announcement, and what is said of the champion role."""

from collections.abc import Sequence
from enum import Enum, auto

from bot.screens import text
from bot.screens.records import periods
from bot.screens.records.leaderboard import CONTESTS, HALL, HALL_TITLE
from bot.screens.screen import (
    CALLED,
    Action,
    Button,
    Call,
    Dated,
    PublicScreen,
    Screen,
    Subheading,
    Verb,
)
from bot.store.hall import Hall
from bot.store.totals import Month
from games.wording import _, joined, ngettext

NAMED = 2
"""Of those who share a title."""


class Hindrance(Enum):
    """Why a role cannot be the champions'."""

    BOT_ABSENT = auto()
    DELETED = auto()
    AUTOMATIC = auto()
    POWERFUL = auto()
    NO_PERMISSION = auto()
    TOO_HIGH = auto()
    NOT_YOURS = auto()
    TWO_FACTOR = auto()
    REFUSED = auto()


HINDRANCES = {
    Hindrance.BOT_ABSENT: _("I can only give roles in a server that I've been added to."),
    Hindrance.DELETED: _("That role has been deleted."),
    Hindrance.AUTOMATIC: _("Discord manages that role itself, so nobody can hand it out."),
    Hindrance.POWERFUL: _(
        "That role has moderating powers, in the server or in a channel. I only hand out roles "
        "that have none."
    ),
    Hindrance.NO_PERMISSION: _("I need the Manage Roles permission to hand it out."),
    Hindrance.TOO_HIGH: _("My own role must be above it, in Server Settings > Roles."),
    Hindrance.NOT_YOURS: _(
        "You can only choose a role that you could give yourself. That takes Manage Roles, and a "
        "role of your own above it."
    ),
    Hindrance.TWO_FACTOR: _(
        "This server asks for two-factor authentication to manage roles, and whoever runs me "
        "hasn't turned it on."
    ),
    Hindrance.REFUSED: _("Discord wouldn't let me change someone's roles."),
}


ROLE_NAME = _("Game Night champion")


def hall(page: Hall) -> Screen:
    lines: list[str] = []
    for month in page.months:
        lines += (Subheading(periods.name(month.month)), *_won(month))
    if page.nights:
        lines += (*[""] * bool(lines), Subheading(_("Champions of the night")))
    for night in page.nights:
        winners = _winners([each.name for each in night], len(night), night[0].points)
        lines.append(Dated(night[0].finished_at, winners))
    empty = _("No champions yet. Win a /gamenight, or top a month of /daily, to be the first!")
    return Screen(joined(" ", ("🏆", HALL_TITLE)), lines=tuple(lines) or (empty,))


def announcement(month: Month) -> PublicScreen:
    """Its button holds the month, which tells one post from another."""
    people = dict.fromkeys(each.user_id for won in month.champions.values() for each in won.first)
    # Translators: {month} is "January 2026".
    heading = _("🏆 Champions of the month: {month}", month=periods.name(month.month))
    screen = Screen(
        heading=heading,
        is_grand=True,
        lines=_won(month),
        call=Call(tuple(people), _("Well played, {people}!", people=CALLED)),
        subtext=(_("A new month has begun, and it's anyone's to win."),),
        rows=((Button(HALL_TITLE, Action(Verb.OPEN_RANKS, turn=month.month, detail=HALL)),),),
    )
    return PublicScreen(screen)


def role_withheld(hindrance: Hindrance) -> PublicScreen:
    lines = (_("I couldn't hand over the champion role."), HINDRANCES[hindrance])
    advice = _("A manager can choose another, or turn it off, with /settings.")
    return PublicScreen(Screen(lines=lines, subtext=(advice,)))


def _won(month: Month) -> tuple[str, ...]:
    return tuple(
        text.dotted(
            CONTESTS[contest],
            _winners([each.name for each in won.first], won.sharing, won.first[0].rating),
        )
        for contest, won in month.champions.items()
    )


def _winners(names: Sequence[str], sharing: int, points: int) -> str:
    named = [text.person(name) for name in names[:NAMED]]
    people = text.and_more(named, sharing - NAMED) if sharing > NAMED else text.listed(named)
    return ngettext("{people}: {count} point", "{people}: {count} points", points, people=people)
