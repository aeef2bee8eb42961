"""The words for whose turn it is, what just happened at the table, and how it ended."""

from bot.screens import text
from bot.screens.game import Cast, screen_for
from bot.store.rows import Gain
from bot.tables.table import COMPUTERS, Cause, Ending, Event, Notice, Presence, Series
from bot.tables.view import TableView
from games.wording import _, joined, ngettext

MOST_NAMED = 3
"""A round can have dozens of players, and a message has 2,000 characters."""
_CAUSES = {
    Cause.STOPPED: _("The round was ended early, and whoever ends a round cannot win it."),
    Cause.IDLE: _("Nobody moved for a day, so the table closed."),
    Cause.LAPSED: _("Nobody moved for a week, so the table closed. It counts for nobody."),
    Cause.UNREACHABLE: _("The table closed because its channel can no longer be reached."),
    Cause.CALLED_OFF: _("This game was called off. It counts for nobody."),
}
_OWN_NOTICES = {
    Event.TIMED_OUT: _("You ran out of time, so your move was made for you."),
    Event.TAKEN_OVER: _("You ran out of time twice in a row."),
    Event.RETURNED: _("You are back."),
    Event.QUIT: _("You resigned."),
}


def headline(view: TableView, cast: Cast) -> str:
    if view.ending:
        return _result(view.ending, cast)
    if (seat := view.to_move) is None:
        return ""
    if cast.seats[seat].user_id is None:
        return _("{name} is thinking…", name=cast.name(seat))
    return _("Your turn.") if seat == cast.viewer else _("{name}'s turn.", name=cast.name(seat))


def _result(ending: Ending, cast: Cast) -> str:
    winners = ending.winners
    if not winners:
        return _("Nobody wins.")
    if len(winners) > 1:
        names = _some_names([_player(cast, at) for at in winners])
        if ending.cause in (Cause.RESIGNED, Cause.IDLE):
            return _("{names} share the win.", names=names)
        return _("A tie between {names}.", names=names)
    if winners[0] == cast.viewer and not cast.seats[winners[0]].played_by_computer:
        return _("You win!")
    return _("{name} wins!", name=_player(cast, winners[0]))


def _player(cast: Cast, at: int) -> str:
    if cast.seats[at].presence is Presence.HERE:
        return cast.name(at)
    return _("Computer (for {name})", name=cast.name(at))


def _some_names(names: list[str]) -> str:
    if len(names) <= MOST_NAMED:
        return text.listed(names)
    return text.and_more(names[:MOST_NAMED], len(names) - MOST_NAMED)


def news(view: TableView, cast: Cast) -> list[str]:
    lines, cause = [], view.ending and view.ending.cause
    if view.notice and cause in (None, Cause.PLAYED, Cause.RESIGNED):
        lines.append(_notice(view.notice, cast))
    held = [
        cast.name(at) for at, seat in enumerate(cast.seats) if seat.presence is not Presence.HERE
    ]
    if held and cause is None:
        lines.append(_("A computer is playing for: {names}.", names=_some_names(held)))
    elif held and cause is Cause.PLAYED:
        lines.append(_("A computer finished for: {names}.", names=_some_names(held)))
    if cause is Cause.PLAYED:
        lines.append(screen_for(view.game.name).reason(view.game_view, cast))
    elif cause in _CAUSES:
        lines.append(_CAUSES[cause])
    if view.ending:
        lines += _gains(view.ending, cast)
    return lines + series_lines(view, cast)


def _notice(notice: Notice, cast: Cast) -> str:
    name = cast.name(notice.seat)
    if notice.seat == cast.viewer:
        return _OWN_NOTICES[notice.event]
    match notice.event:
        case Event.TIMED_OUT:
            return _("{name} ran out of time, so that move was made automatically.", name=name)
        case Event.TAKEN_OVER:
            return _("{name} ran out of time twice in a row.", name=name)
        case Event.RETURNED:
            return _("{name} came back.", name=name)
        case Event.QUIT:
            return _("{name} resigned.", name=name)


def _gains(ending: Ending, cast: Cast) -> list[str]:
    """A private screen has its viewer's own. A public one has the winners' first."""
    seats = sorted(ending.gains, key=lambda at: at not in ending.winners)
    if cast.viewer is not None:
        seats = [at for at in seats if at == cast.viewer]
    elif len(seats) > MOST_NAMED:
        seats = seats[:1]
    return [line for at in seats for line in _gain(ending.gains[at], cast, at)]


def _gain(gain: Gain, cast: Cast, at: int) -> list[str]:
    lines: list[str] = []
    name, change = cast.name(at), f"{gain.change:+}"
    if gain.rating is not None and at == cast.viewer:
        lines.append(_("Your rating: {rating} ({change})", rating=gain.rating, change=change))
    elif gain.rating is not None:
        lines.append(
            _("{name}'s rating: {rating} ({change})", name=name, rating=gain.rating, change=change)
        )
    if gain.best_score is not None:
        lines.append(
            ngettext(
                "A personal best for {name}: {count} point!",
                "A personal best for {name}: {count} points!",
                gain.best_score,
                name=name,
            )
        )
    elif gain.best_streak is not None:
        lines.append(
            ngettext(
                "A personal best for {name}: {count} win in a row!",
                "A personal best for {name}: {count} wins in a row!",
                gain.best_streak,
                name=name,
            )
        )
    return lines


def series_lines(view: TableView, cast: Cast) -> list[str]:
    """The last result, while the game after it lasts, and the running score."""
    if (series := view.series) is None:
        return []
    names = {seat.user_id: cast.name(at) for at, seat in enumerate(cast.seats) if seat.user_id}
    if len(names) < len(cast.seats) or series.wins.get(COMPUTERS):
        names[COMPUTERS] = _("Computer")
    last = [] if view.ending else _last_game(series, names)
    scores: list[str] = [
        joined(" ", (name, str(series.wins.get(key, 0)))) for key, name in names.items()
    ]
    if series.ties:
        scores.append(ngettext("{count} tie", "{count} ties", series.ties))
    # Translators: games won so far, as in "Ann 2 · Bob 1 · 1 tie".
    return [*last, _("Score: {scores}", scores=joined(" · ", scores))]


def _last_game(series: Series, names: dict[int, str]) -> list[str]:
    if len(series.last_winners) > 1:
        return [_("The last game was a tie.")]
    return [
        _("{name} won the last game.", name=names[key])
        for key in series.last_winners
        if key in names
    ]
