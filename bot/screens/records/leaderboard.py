"""The boards of /leaderboard: ratings, and points from daily boards and game nights."""

from typing import NamedTuple

from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.records import periods
from bot.screens.records.periods import PERIODS, Period
from bot.screens.screen import Action, Button, PublicScreen, Screen, Style, Verb
from bot.store.rows import ALL_GAMES, Leaderboard, Ranked
from bot.store.totals import Contest
from games.registry import GAMES
from games.wording import _, ngettext, pgettext

HALL = "hall"
HALL_TITLE = _("Hall of fame")
CONTESTS: dict[str, str] = {Contest.NIGHTS: _("Game nights"), Contest.DAILY: _("Daily board")}
SHARE = pgettext("button", "Share")
NOT_SHARED = _("Only you can see my answers here, so I couldn't share that.")
OFF_THE_BOARDS = _("A manager has taken you off this server's boards.")
NO_PERIODS = _("Ratings run all season. Only Nights and Daily go by month.")
_TABS = {
    ALL_GAMES: pgettext("button", "Ratings"),
    # Translators: points on the daily Boggle board.
    Contest.DAILY: pgettext("button", "Daily"),
    # Translators: points at game nights.
    Contest.NIGHTS: pgettext("button", "Nights"),
    HALL: HALL_TITLE,
}
_EMPTY: dict[str, str] = {
    Contest.DAILY: _("Nobody here has daily points for this period yet. Try /daily!"),
    Contest.NIGHTS: _("No game night has finished here in this period. Try /gamenight!"),
}


class Selection(NamedTuple):
    """Which board. The subject is a game, all games, a contest or the hall of fame."""

    subject: str
    period: Period = Period.THIS_MONTH

    @property
    def detail(self) -> str:
        return self.subject if self.period is Period.THIS_MONTH else f"{self.subject}:{self.period}"

    @classmethod
    def read(cls, detail: str) -> "Selection":
        """Raises ValueError for what no button holds."""
        subject, _, period = detail.partition(":")
        if subject not in (*names(), ALL_GAMES):
            raise ValueError(subject)
        return cls(subject, Period(period or Period.THIS_MONTH))


def names() -> dict[str, str]:
    """Of the boards that can be asked for."""
    return {game: screen_for(game).title for game in GAMES} | CONTESTS | {HALL: HALL_TITLE}


def overall_games() -> str:
    """Those that the overall rating is made of."""
    counted = (name for name, game in GAMES.items() if game.is_in_overall_rating)
    return text.listed([screen_for(name).title for name in counted])


def listing(selection: Selection, board: Leaderboard, today: int) -> Screen:
    """What anyone may see of a board."""
    subject = names().get(selection.subject) or overall_games()
    if selection.subject in CONTESTS:
        title = text.dotted(subject, periods.name(selection.period.on(today)))
        lines = tuple(map(points_row, board.entries)) or (_EMPTY[selection.subject],)
    else:
        title = _("Leaderboard · {subject}", subject=subject)
        nobody = _("Nobody here is rated yet. Finish a game to be the first!")
        if selection.subject == ALL_GAMES:
            nobody = _("Nobody here is rated yet. Play /boggle or /chinesepoker to be the first!")
        lines = tuple(map(_rating_row, board.entries)) or (nobody,)
    return Screen(title, lines=lines)


def leaderboard(
    selection: Selection,
    board: Leaderboard,
    today: int,
    *,
    hidden: bool = False,
    can_share: bool = True,
) -> Screen:
    """For someone's own eyes."""
    screen = listing(selection, board, today)
    own = OFF_THE_BOARDS if hidden else _own_place(selection.subject, board)
    screen = screen._replace(lines=(*screen.lines, *("", own) * bool(own)))
    can_share &= bool(board.entries)
    return with_controls(screen, selection, board.page, board.pages, can_share=can_share)


def with_controls(
    screen: Screen, selection: Selection, page: int, pages: int, *, can_share: bool
) -> Screen:
    def turn(label: str, to: int) -> Button:
        action = Action(Verb.RANKS, turn=max(to, 0), detail=selection.detail)
        return Button(label, action, enabled=0 <= to < pages)

    def switch(label: str, to: Selection) -> Button:
        return Button(label, Action(Verb.RANKS, detail=to.detail))

    turning = (
        turn(pgettext("button", "Previous"), page - 1),
        turn(pgettext("button", "Next"), page + 1),
    )
    share = Button(SHARE, Action(Verb.SHARE_RANKS, turn=page, detail=selection.detail), Style.MAIN)
    spans = tuple(
        switch(label, selection._replace(period=period))
        for period, label in PERIODS.items()
        if selection.subject in CONTESTS and period is not selection.period
    )
    shown = selection.subject if selection.subject in _TABS else ALL_GAMES
    tabs = tuple(
        switch(label, Selection(tab, selection.period) if tab in CONTESTS else Selection(tab))
        for tab, label in _TABS.items()
        if tab != shown
    )
    rows = ((*turning * (pages > 1), *[share] * can_share), spans, tabs)
    return screen._replace(
        subtext=(_("Page {page} of {pages}", page=page + 1, pages=pages),) * (pages > 1),
        rows=tuple(filter(None, rows)),
    )


def shared(screen: Screen, name: str) -> PublicScreen:
    by = _("Shared by {name}. See your own place with /leaderboard.", name=text.person(name))
    return PublicScreen(screen._replace(subtext=(by,)))


def _rating_row(entry: Ranked) -> str:
    name = text.person(entry.name)
    return _("#{place} {name}: {rating}", place=entry.place, name=name, rating=entry.rating)


def points_row(entry: Ranked) -> str:
    return ngettext(
        "#{place} {name}: {count} point",
        "#{place} {name}: {count} points",
        entry.rating,
        place=entry.place,
        name=text.person(entry.name),
    )


def _own_place(subject: str, board: Leaderboard) -> str:
    if (own := board.own) is None:
        invite = board.entries and subject not in CONTESTS
        return _("You're not rated yet. Finish a game to get on the board.") if invite else ""
    if subject not in CONTESTS:
        return _("Your place: #{place}, rated {rating}.", place=own.place, rating=own.rating)
    return ngettext(
        "Your place: #{place}, with {count} point.",
        "Your place: #{place}, with {count} points.",
        own.rating,
        place=own.place,
    )
