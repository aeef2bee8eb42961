"""The boards of /leaderboard: ratings, and each contest's points."""

from typing import NamedTuple

from bot.features.records.model import ALL_GAMES, Contest, Contests, Leaderboard, Ranked, in_order
from bot.features.records.screens import periods
from bot.features.records.screens.periods import PERIODS, Period
from bot.features.records.verbs import RecordsVerb
from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, PublicScreen, Screen, Style
from bot.screens.shared.controls import SHARE
from games.registry import GAMES
from games.wording import _, ngettext, pgettext

HALL = "hall"
HALL_TITLE = _("Hall of fame")
OFF_THE_BOARDS = _("A manager has taken you off this server's boards.")
NO_PERIODS = _("Ratings run all season. Only Nights and Daily go by month.")


class Selection(NamedTuple):
    """A chosen board. Its subject is a game, all games, a contest or the hall of fame."""

    contests: Contests
    subject: str
    period: Period = Period.THIS_MONTH

    @property
    def named(self) -> Contest | None:
        return next((each for each in self.contests if each.name == self.subject), None)

    @property
    def contest(self) -> Contest | None:
        """Return the chosen contest, if it is one that goes by points."""
        return self.named if self.named and not self.named.is_rated else None

    @property
    def detail(self) -> str:
        return self.subject if self.period is Period.THIS_MONTH else f"{self.subject}:{self.period}"

    @classmethod
    def read(cls, contests: Contests, detail: str) -> "Selection":
        """Read a selection from a button's detail. Raise ValueError if no button could hold it."""
        subject, _, period = detail.partition(":")
        if subject not in (*names(contests), ALL_GAMES):
            raise ValueError(subject)
        return cls(contests, subject, Period(period or Period.THIS_MONTH))


def names(contests: Contests) -> dict[str, str]:
    """Return the title of each board that can be asked for."""
    games = {game: screen_for(game).title for game in GAMES}
    return games | {each.name: each.title for each in in_order(contests)} | {HALL: HALL_TITLE}


def overall_games() -> str:
    """Name the games that count towards the overall rating."""
    counted = (name for name, game in GAMES.items() if game.is_in_overall_rating)
    return text.listed([screen_for(name).title for name in counted])


def listing(selection: Selection, board: Leaderboard, today: int) -> Screen:
    """Draw the part of a board that anyone may see."""
    subject = names(selection.contests).get(selection.subject) or overall_games()
    if contest := selection.contest:
        title = text.dotted(subject, periods.name(selection.period.on(today)))
        is_past = selection.period is Period.LAST_MONTH
        nobody = _("Nobody here scored that month.") if is_past else contest.nobody_yet
        lines = tuple(map(points_row, board.entries)) or (nobody,)
    else:
        title = _("Leaderboard · {subject}", subject=subject)
        nobody = _("Nobody here is rated yet. Finish a game to be the first!")
        if selection.subject == ALL_GAMES:
            nobody = _("Nobody here is rated yet. Play /boggle or /chinesepoker to be the first!")
        lines = tuple(map(_rating_row, board.entries))
        lines = lines or (selection.named.nobody_yet if selection.named else nobody,)
    return Screen(title, lines=lines)


def leaderboard(
    selection: Selection,
    board: Leaderboard,
    today: int,
    *,
    hidden: bool = False,
    can_share: bool = True,
) -> Screen:
    """Draw a board for one reader, with their own place and the controls."""
    screen = listing(selection, board, today)
    own = OFF_THE_BOARDS if hidden else _own_place(selection, board)
    if own:
        screen = screen._replace(lines=(*screen.lines, "", own))
    can_share &= bool(board.entries)
    return with_controls(screen, selection, board.page, board.pages, can_share=can_share)


def with_controls(
    screen: Screen, selection: Selection, page: int, pages: int, *, can_share: bool
) -> Screen:
    def turn(label: str, to: int) -> Button:
        action = Action(RecordsVerb.RANKS, turn=max(to, 0), detail=selection.detail)
        return Button(label, action, enabled=0 <= to < pages)

    def switch(label: str, to: Selection) -> Button:
        return Button(label, Action(RecordsVerb.RANKS, detail=to.detail))

    turning = (
        turn(pgettext("button", "Previous"), page - 1),
        turn(pgettext("button", "Next"), page + 1),
    )
    share = Button(
        SHARE, Action(RecordsVerb.SHARE_RANKS, turn=page, detail=selection.detail), Style.MAIN
    )
    spans = tuple(
        switch(label, selection._replace(period=period))
        for period, label in PERIODS.items()
        if selection.contest and period is not selection.period
    )
    first_row = list(turning) if pages > 1 else []
    if can_share:
        first_row.append(share)
    tabs = tuple(switch(label, tab) for tab, label in _other_tabs(selection).items())
    return screen._replace(
        subtext=(_("Page {page} of {pages}", page=page + 1, pages=pages),) if pages > 1 else (),
        rows=tuple(filter(None, (tuple(first_row), spans, tabs))),
    )


def _other_tabs(selection: Selection) -> dict[Selection, str]:
    contests = selection.contests
    tabs = {
        Selection(contests, ALL_GAMES): pgettext("button", "Ratings"),
        **{selection._replace(subject=each.name): each.tab for each in contests},
        Selection(contests, HALL): HALL_TITLE,
    }
    shown = ALL_GAMES if selection.subject in GAMES else selection.subject
    return {tab: label for tab, label in tabs.items() if tab.subject != shown}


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


def _own_place(selection: Selection, board: Leaderboard) -> str:
    if (own := board.own) is None:
        invite = board.entries and selection.named is None
        return _("You're not rated yet. Finish a game to get on the board.") if invite else ""
    if selection.contest is None:
        return _("Your place: #{place}, rated {rating}.", place=own.place, rating=own.rating)
    return ngettext(
        "Your place: #{place}, with {count} point.",
        "Your place: #{place}, with {count} points.",
        own.rating,
        place=own.place,
    )
