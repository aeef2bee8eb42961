"""The words for whose turn it is, what just happened at the table, and how it ended."""

from bot.screens import text
from bot.screens.game import Cast, screen_for
from bot.tables.sight import Sight
from bot.tables.table import COMPUTERS, Cause, Ending, Event, Presence, Series

_EVENTS = {
    Event.TIMED_OUT: "{} ran out of time, so the table moved instead.",
    Event.TAKEN_OVER: "{} ran out of time twice in a row.",
    Event.RETURNED: "{} came back.",
    Event.QUIT: "{} resigned.",
}
_CAUSES = {
    Cause.STOPPED: "The round was ended early, and is not rated.",
    Cause.IDLE: "Nobody moved for a day, so the table closed.",
    Cause.UNREACHABLE: "The table closed because its channel can no longer be reached.",
}


def headline(sight: Sight, cast: Cast) -> str:
    if ending := sight.table.ending:
        return _result(ending, cast)
    if (seat := sight.to_move) is None:
        return ""
    if cast.seats[seat].user_id is None:
        return f"{cast.name(seat)} is thinking…"
    return "Your turn." if seat == cast.viewer else f"{cast.name(seat)}'s turn."


def _result(ending: Ending, cast: Cast) -> str:
    winners = ending.winners
    if not winners:
        return "Closed."
    if all(cast.seats[at].played_by_computer for at in winners):
        return "Computer wins."
    if len(winners) > 1:
        return "Tie."
    return "You win!" if winners[0] == cast.viewer else f"{cast.name(winners[0])} wins!"


def news(sight: Sight, cast: Cast) -> list[str]:
    table, lines = sight.table, []
    cause = table.ending and table.ending.cause
    if table.notice and cause in (None, Cause.PLAYED, Cause.RESIGNED):
        lines.append(_EVENTS[table.notice.event].format(cast.name(table.notice.seat)))
    held = [
        cast.name(at) for at, seat in enumerate(cast.seats) if seat.presence is not Presence.HERE
    ]
    if held and cause in (None, Cause.PLAYED):
        plays = "finished" if cause else "is playing"
        lines.append(f"A computer {plays} for: {text.listed(held)}.")
    if cause is Cause.PLAYED:
        lines.append(screen_for(table.game_name).reason(sight.view, cast))
    elif cause in _CAUSES:
        lines.append(_CAUSES[cause])
    if sight.series:
        lines.append(_running_score(sight.series, cast))
    return lines


def _running_score(series: Series, cast: Cast) -> str:
    scores = [
        f"{cast.name(at)} {series.wins.get(seat.user_id, 0)}"
        for at, seat in enumerate(cast.seats)
        if seat.user_id is not None
    ]
    if len(scores) < len(cast.seats) or series.wins.get(COMPUTERS):
        scores.append(f"Computer {series.wins.get(COMPUTERS, 0)}")
    return "Score: " + " · ".join(scores + [text.count(series.ties, "tie")] * bool(series.ties))
