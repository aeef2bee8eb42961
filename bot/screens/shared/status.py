"""The words for whose turn it is, what just happened at the table, and how it ended."""

from bot.screens import text
from bot.screens.game import Cast, screen_for
from bot.store.ids import COMPUTERS
from bot.tables.table import Cause, Ending, Event, Gain, Notice, Presence, Series
from bot.tables.terms import Timing
from bot.tables.view import TableView
from games.wording import _, joined, ngettext, pgettext

MOST_NAMED = 3
"""A round can have dozens of players, and a message has 2,000 characters."""
_CAUSES = {
    Cause.STOPPED: _("The round was ended early, so it's a loss for whoever ended it."),
    Cause.IDLE: _("Nobody moved for a week, so the table closed."),
    Cause.LAPSED: _("Nobody moved for a week, so the table closed. The game doesn't count."),
    Cause.UNREACHABLE: _("I can't reach this channel any more, so the table closed."),
    Cause.CALLED_OFF: _("This game was called off, so it doesn't count."),
    Cause.BELL: _("🔔 The round ended before this game did, so it isn't rated."),
    Cause.INTERRUPTED: _("Sorry, I was away, so this round ended where it stood. It isn't rated."),
}
UNRATED = _("unrated")
_OWN_NOTICES = {
    Event.TIMED_OUT: _("Your time ran out, so I moved for you."),
    Event.TAKEN_OVER: _("You ran out of time twice in a row."),
    Event.RETURNED: _("Welcome back!"),
    Event.QUIT: _("You resigned."),
}


def headline(view: TableView, cast: Cast) -> str:
    if _counts_for_nobody(view):
        return _("This round doesn't count")
    if view.was_stopped_ahead:
        return _("Round ended early")
    if view.ending:
        return _result(view.ending, cast)
    if (seat := view.to_move) is None:
        return ""
    if cast.seats[seat].user_id is None:
        return _("{name} is thinking…", name=cast.name(seat))
    return _("Your turn") if seat == cast.viewer else _("{name}'s turn", name=cast.name(seat))


def _counts_for_nobody(view: TableView) -> bool:
    cause = view.ending and view.ending.cause
    return view.is_scoreless and cause in (Cause.PLAYED, Cause.STOPPED)


def _result(ending: Ending, cast: Cast) -> str:
    winners = ending.winners
    if not winners:
        return _("Nobody wins")
    if len(winners) > 1:
        in_order = sorted(winners, key=lambda at: cast.seats[at].played_by_computer)
        names = _some_names([_player(cast, at) for at in in_order])
        if ending.cause in (Cause.RESIGNED, Cause.IDLE):
            return _("{names} share the win", names=names)
        if len(winners) == len(cast.seats):
            return text.marked("🤝", _("It's a tie!"))
        return text.marked("🤝", _("{names} tie for first!", names=names))
    if cast.seats[winners[0]].played_by_computer:
        return _("{name} wins!", name=_player(cast, winners[0]))
    if winners[0] == cast.viewer:
        return text.marked("🎉", _("You win!"))
    return text.marked("🎉", _("{name} wins!", name=cast.name(winners[0])))


def _player(cast: Cast, at: int) -> str:
    if cast.seats[at].presence is Presence.HERE:
        return cast.name(at)
    return joined("", (f"{text.ROBOT} (", cast.name(at), ")"))


def _some_names(names: list[str]) -> str:
    if len(names) <= MOST_NAMED:
        return text.listed(names)
    return text.and_more(names[:MOST_NAMED], len(names) - MOST_NAMED)


def reason(view: TableView, cast: Cast) -> list[str]:
    """Say why the game is over, if it is."""
    cause = view.ending and view.ending.cause
    if view.is_hunt:  # nobody wins or loses one, however it ends
        return []
    if _counts_for_nobody(view):
        return [_("No person scored a point.")]
    if view.was_stopped_ahead:
        return [_("Whoever ends a round can't win it, so it counts as an unrated tie.")]
    if cause is Cause.PLAYED:
        played_out = screen_for(view.game.name).reason(view.game_view, cast)
        return [played_out] if played_out else []
    if cause is Cause.RESIGNED and view.notice:
        return [_notice(view.notice, cast)]
    is_dealt_again = view.terms.timing is Timing.BRISK and view.ending and not view.ending.half_over
    if cause is Cause.INTERRUPTED and is_dealt_again:
        return [_("Sorry, I was away for most of this round. A new board is coming.")]
    return [_CAUSES[cause]] if cause in _CAUSES else []


def level(view: TableView) -> str:
    if view.fit is None:
        return text.level(view.level)
    # Translators: a computer that was chosen to be as strong as the player.
    return _("matched, rated {rating}", rating=view.fit.rating)


def second_try(view: TableView) -> list[str]:
    """Set the task of a second try, and after its first move say how that went."""
    if view.retry is None or view.seat is None or view.seats[view.seat].moves > 1:
        return []
    if view.retry.is_found is None:
        return [] if view.ending else [text.marked("🔁", _("There's a better move here. Find it!"))]
    if view.retry.is_found:
        return [text.marked("✅", _("You found it!"))]
    return [text.marked("❌", _("That wasn't it. The review has the answer."))]


def hinted(view: TableView) -> list[str]:
    """Say that a hint was taken, or beforehand what one costs."""
    if any(seat.hinted for seat in view.seats):
        return [pgettext("a game in which a hint was taken", "hint used")]
    return [_("hinted wins aren't rated")] if view.offers_hints and view.terms.is_rated else []


def absences(view: TableView, cast: Cast) -> list[str]:
    lines, cause = [], view.ending and view.ending.cause
    if view.was_deserted and cause is Cause.PLAYED:
        return [_("Everyone ran out of time, so this game doesn't count.")]
    if view.notice and cause in (None, Cause.PLAYED):
        lines.append(_notice(view.notice, cast))
    held = [
        cast.name(at) for at, seat in enumerate(cast.seats) if seat.presence is not Presence.HERE
    ]
    if held and cause is None:
        lines.append(_("A computer is playing for {names}.", names=_some_names(held)))
    elif held and cause is Cause.PLAYED:
        lines.append(_("A computer finished the game for {names}.", names=_some_names(held)))
    if view.weakened_to:
        level = text.level(view.weakened_to)
        lines.append(
            _("I was too busy to think hard, so this game counts as {level}.", level=level)
        )
    return [joined(" ", lines)] if lines else []


def _notice(notice: Notice, cast: Cast) -> str:
    name = cast.name(notice.seat)
    if notice.seat == cast.viewer:
        return _OWN_NOTICES[notice.event]
    match notice.event:
        case Event.TIMED_OUT:
            return _("{name} ran out of time, so I made that move.", name=name)
        case Event.TAKEN_OVER:
            return _("{name} ran out of time twice in a row.", name=name)
        case Event.RETURNED:
            return _("{name} is back.", name=name)
        case Event.QUIT:
            return _("{name} resigned.", name=name)


def _gains(view: TableView, cast: Cast) -> dict[int, Gain]:
    """Pick the gains to show: in private the viewer's own, and in public the winners' first."""
    if not (ending := view.ending):
        return {}
    seats = sorted(ending.gains, key=lambda at: at not in ending.winners)
    if cast.viewer is not None:
        seats = [at for at in seats if at == cast.viewer]
    elif len(seats) > MOST_NAMED:
        seats = seats[:1]
    return {at: ending.gains[at] for at in seats}


def ratings(view: TableView, cast: Cast) -> list[str]:
    rated = {
        at: f"{gain.rating} ({gain.change:+})"
        for at, gain in _gains(view, cast).items()
        if gain.rating is not None
    }
    if cast.viewer in rated:
        return [_("Your rating: {rating}", rating=rated[cast.viewer])]
    each = text.dotted(*(joined(" ", (cast.name(at), rating)) for at, rating in rated.items()))
    # Translators: {ratings} is "Ann 1012 (+12) · Bob 988 (-12)".
    return [_("Rating: {ratings}", ratings=each)] if rated else []


def personal_bests(view: TableView, cast: Cast) -> list[str]:
    bests = (_best(view, gain, cast.name(at)) for at, gain in _gains(view, cast).items())
    return [text.marked("🌟", best) for best in bests if best]


def _best(view: TableView, gain: Gain, name: str) -> str:
    """Name the greatest milestone that a game has reached, if any."""
    if gain.is_first_win_on_hard:
        return _("A first win against hard for {name}!", name=name)
    if gain.best_rank is not None:
        rank = screen_for(view.game.name).rank_names[gain.best_rank]
        return _("A new best rank for {name}: {rank}!", name=name, rank=rank)
    if gain.best_score is not None:
        return ngettext(
            "A personal best for {name}: {count} point!",
            "A personal best for {name}: {count} points!",
            gain.best_score,
            name=name,
        )
    if gain.best_streak is not None:
        return ngettext(
            "A personal best for {name}: {count} win in a row!",
            "A personal best for {name}: {count} wins in a row!",
            gain.best_streak,
            name=name,
        )
    return ""


def series_lines(view: TableView, cast: Cast) -> list[str]:
    """Give the running score, and the last result until the game after it is under way."""
    if (series := view.series) is None:
        return []
    names = {seat.user_id: cast.name(at) for at, seat in enumerate(cast.seats) if seat.user_id}
    is_fresh = not view.ending and view.turn < view.game.seats
    last = _last_game(series, names) if is_fresh else []
    if len(names) < len(cast.seats) or series.wins.get(COMPUTERS):
        is_one = len(cast.seats) - len(names) == 1
        names[COMPUTERS] = text.computer(0) if is_one else text.marked(text.ROBOT, _("Computers"))
    scores: list[str] = [
        joined(" ", (name, str(series.wins.get(key, 0)))) for key, name in names.items()
    ]
    if series.ties:
        scores.append(ngettext("{count} tie", "{count} ties", series.ties))
    # Translators: games won so far, as in "Ann 2 · Bob 1 · 1 tie".
    return [_("Score: {scores}", scores=text.dotted(*scores)), *last]


def _last_game(series: Series, names: dict[int, str]) -> list[str]:
    if len(series.last_winners) > 1:
        return [_("The last game was a tie.")]
    if series.last_winners == (COMPUTERS,):
        return [_("A computer won the last game.")]
    return [
        _("{name} won the last game.", name=names[key])
        for key in series.last_winners
        if key in names
    ]
