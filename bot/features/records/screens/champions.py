"""The hall of fame, and the month's announcement."""

from collections.abc import Sequence

from bot.features.records.queries.hall import Hall
from bot.features.records.queries.totals import Month
from bot.features.records.screens import periods
from bot.features.records.screens.leaderboard import HALL, HALL_TITLE
from bot.features.records.verbs import RecordsVerb
from bot.screens import text
from bot.screens.screen import (
    CALLED,
    Action,
    Button,
    Call,
    Dated,
    PublicScreen,
    Screen,
    Subheading,
)
from games.wording import _, joined, ngettext

NAMED = 2
"""At most this many of those who share a title are named."""


def hall(page: Hall) -> Screen:
    lines: list[str] = []
    for month in page.months:
        lines += (Subheading(periods.name(month.month)), *_won(month))
    for heading, titles in page.titles.items():
        lines += ("", Subheading(heading)) if lines else (Subheading(heading),)
        lines += (Dated(at, _winners(names, len(names), points)) for at, names, points in titles)
    empty = _("No champions yet. Win a /gamenight, or top a month of /daily, to be the first!")
    return Screen(joined(" ", ("🏆", HALL_TITLE)), lines=tuple(lines) or (empty,))


def announcement(month: Month) -> PublicScreen:
    """Draw the post about a month's champions. Its button holds the month, to tell posts apart."""
    people = dict.fromkeys(each.user_id for won in month.champions.values() for each in won.first)
    # Translators: {month} is "January 2026".
    heading = _("🏆 Champions of the month: {month}", month=periods.name(month.month))
    screen = Screen(
        heading=heading,
        is_grand=True,
        lines=_won(month),
        call=Call(tuple(people), _("Well played, {people}!", people=CALLED)),
        subtext=(_("A new month has begun, and it's anyone's to win."),),
        rows=(
            (Button(HALL_TITLE, Action(RecordsVerb.OPEN_RANKS, turn=month.month, detail=HALL)),),
        ),
    )
    return PublicScreen(screen)


def _won(month: Month) -> tuple[str, ...]:
    return tuple(
        text.dotted(
            contest.title,
            _winners([each.name for each in won.first], won.sharing, won.first[0].rating),
        )
        for contest, won in month.champions.items()
    )


def _winners(names: Sequence[str], sharing: int, points: int) -> str:
    named = [text.person(name) for name in names[:NAMED]]
    people = text.and_more(named, sharing - NAMED) if sharing > NAMED else text.listed(named)
    return ngettext("{people}: {count} point", "{people}: {count} points", points, people=people)
