"""A night's standings: the first few for a scoreboard, and everyone's in private."""

from collections.abc import Sequence
from itertools import groupby

from bot.features.nights.model import Night, Phase
from bot.features.nights.screens import names
from bot.features.nights.steps import points
from bot.features.nights.steps.points import Standing
from bot.features.nights.verbs import NightVerb
from bot.screens import text
from bot.screens.screen import Action, Button, Screen
from bot.tables.table import Presence
from games.wording import _, joined, ngettext, pgettext

PER_PAGE = 15
_MEDALS = {1: "🥇", 2: "🥈", 3: "🥉"}
_TITLE = _("Standings")


def ranked(night: Night) -> list[Standing]:
    """Return the standings of everyone who has had a seat."""
    return [each for each in points.standings(night) if each.had_a_seat]


def own_place(night: Night, player: int | None) -> str:
    table = ranked(night)
    if (own := next((each for each in table if each.player == player), None)) is None:
        return ""
    where = {"place": own.place, "players": len(table)}
    if night.is_over:
        return ngettext(
            "You finished #{place} of {players}, with {count} point",
            "You finished #{place} of {players}, with {count} points",
            own.points,
            **where,
        )
    return ngettext(
        "You're #{place} of {players}, with {count} point",
        "You're #{place} of {players}, with {count} points",
        own.points,
        **where,
    )


def rows(night: Night, shown: Sequence[Standing]) -> list[str]:
    return [_row(night, each, _news(night, each)) for each in shown]


def _news(night: Night, standing: Standing) -> str:
    if not night.is_over and night.players[standing.player].presence is not Presence.HERE:
        return " 💤"
    gain = night.phase is Phase.BREAK and len(night.rounds) > 1 and standing.by_round[-1]
    return f" (+{gain})" if gain else ""


def _row(night: Night, standing: Standing, detail: str) -> str:
    place = f"{standing.place}."
    if night.is_over and standing.points:
        place = _MEDALS.get(standing.place, place)
    name = names.short_name(night, standing.player)
    return joined("", (f"{place} ", name, f": {standing.points}{detail}"))


def tie_breaks(night: Night, shown: Sequence[Standing]) -> tuple[str, ...]:
    """Explain how any ties on points were broken for the people shown."""
    level = (list(same) for _points, same in groupby(ranked(night), key=lambda each: each.points))
    parted = [
        joined(" ", (names.short_name(night, each.player), str(each.tie_break)))
        for same in level
        for each in same
        if same[0].place != same[-1].place and each in shown
    ]
    if not parted:
        return ()
    return (_("Ties go to the higher Boggle total: {totals}", totals=text.dotted(*parted)),)


def in_full(night: Night, user_id: int, page: int | None) -> Screen:
    """Draw a page of the standings. If `page` is None, it is the one that the reader is on."""
    player, pages = night.number_of(user_id), text.in_rows(ranked(night), PER_PAGE)
    if not pages:
        return Screen(_TITLE, lines=(_("No points yet. They come when the first round ends."),))
    if page is None:
        holds_them = (at for at, some in enumerate(pages) for each in some if each.player == player)
        page = next(holds_them, 0)
    shown = pages[page := min(page, len(pages) - 1)]
    turns = {page - 1: pgettext("button", "Previous"), page + 1: pgettext("button", "Next")}
    buttons = tuple(
        Button(label, Action(NightVerb.STANDINGS, night.id, detail=str(to)))
        for to, label in turns.items()
        if to in range(len(pages))
    )
    return Screen(
        title=_TITLE,
        heading=own_place(night, player),
        lines=tuple(_row(night, each, _by_round(each, player)) for each in shown),
        footer=(_("Each round's points are in brackets."), *tie_breaks(night, shown)),
        rows=(buttons,) if buttons else (),
    )


def _by_round(standing: Standing, reader: int | None) -> str:
    figures = " ".join("–" if each is None else str(each) for each in standing.by_round)
    return f" ({figures})" + (" 👈" if standing.player == reader else "")
