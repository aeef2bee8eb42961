"""The boards of /leaderboard: ratings, and this month's daily boards and game nights."""

from bot.screens import text
from bot.screens.game import screen_for
from bot.screens.screen import Action, Button, PublicScreen, Screen, Verb
from bot.store.rows import ALL_GAMES, Leaderboard, Ranked
from games.registry import GAMES
from games.wording import _, ngettext, pgettext

DAILY_TOTALS, NIGHT_TOTALS = "daily", "nights"
MONTHLY = {DAILY_TOTALS: _("Daily board, this month"), NIGHT_TOTALS: _("Game nights, this month")}
SHARE = pgettext("button", "Share")
NOT_SHARED = _("Discord lets only you see my answers here, so that was not shared.")
_TABS = {
    ALL_GAMES: pgettext("button", "Ratings"),
    # Translators: this month's totals on the daily Boggle board.
    DAILY_TOTALS: pgettext("button", "Daily"),
    # Translators: this month's totals at game nights.
    NIGHT_TOTALS: pgettext("button", "Nights"),
}
_EMPTY = {
    DAILY_TOTALS: _("Nobody here has played the daily board this month. Try /daily."),
    NIGHT_TOTALS: _("No game night has finished here this month. Try /gamenight."),
}


def names() -> dict[str, str]:
    """Of the boards that can be asked for."""
    return {game: screen_for(game).title for game in GAMES} | MONTHLY


def leaderboard(
    subject: str, board: Leaderboard, *, hidden: bool = False, can_share: bool = True
) -> Screen:
    """For someone's own eyes. The subject is a game, all games, or one of the monthly totals."""

    def turn(label: str, page: int) -> Button:
        action = Action(Verb.RANKS, turn=max(page, 0), detail=subject)
        return Button(label, action, enabled=0 <= page < board.pages)

    turning = (
        turn(pgettext("button", "Previous"), board.page - 1),
        turn(pgettext("button", "Next"), board.page + 1),
    )
    shown = subject if subject in MONTHLY else ALL_GAMES
    tabs = [
        Button(label, Action(Verb.RANKS, detail=tab))
        for tab, label in _TABS.items()
        if tab != shown
    ]
    share = Button(SHARE, Action(Verb.SHARE_RANKS, turn=board.page, detail=subject))
    return _listing(subject, board)._replace(
        heading=_("A manager has taken you off this server's boards.")
        if hidden
        else _own_place(subject, board.own),
        footer=(_("Page {page} of {pages}", page=board.page + 1, pages=board.pages),)
        * (board.pages > 1),
        rows=(
            *[turning] * (board.pages > 1),
            (*tabs, *[share] * bool(can_share and board.entries)),
        ),
    )


def shared(subject: str, board: Leaderboard, name: str) -> PublicScreen:
    by = _("Shared by {name}. See your own place with /leaderboard.", name=text.person(name))
    return PublicScreen(_listing(subject, board)._replace(footer=(by,)))


def _listing(subject: str, board: Leaderboard) -> Screen:
    row = points_row if subject in MONTHLY else _rating_row
    empty = _EMPTY.get(subject, _("Nobody here has finished a rated game yet."))
    return Screen(
        title=_("Leaderboard · {subject}", subject=names().get(subject, _("all games"))),
        lines=tuple(map(row, board.entries)) or (empty,),
    )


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


def _own_place(subject: str, own: Ranked | None) -> str:
    if own is None:
        return "" if subject in MONTHLY else _("You are not rated yet.")
    if subject not in MONTHLY:
        return _("Your place: #{place}, rated {rating}.", place=own.place, rating=own.rating)
    return ngettext(
        "Your place: #{place}, with {count} point.",
        "Your place: #{place}, with {count} points.",
        own.rating,
        place=own.place,
    )
