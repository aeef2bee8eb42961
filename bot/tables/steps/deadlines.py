"""What time alone does to a table, and when."""

from msgspec.structs import replace

from bot.tables.steps import lobby, play
from bot.tables.table import Cause, Event, Moment, Notice, Presence, Table, TurnClock
from bot.tables.terms import Timing

HOUR = 60 * 60
DAY = 24 * HOUR
LOBBY_SECONDS = 10 * 60
SLOW_LOBBY_SECONDS = 2 * DAY
IDLE_SECONDS = 7 * DAY
KEPT_SECONDS = 30 * DAY
"""A finished table is kept for this long, so that its Play again and Review work."""
MISSES_BEFORE_TAKEOVER = 2
LAST_CALL = 10
"""Seconds left in a brisk turn when its player is pinged. A live turn pings at half time."""
SECOND_TRY = 10 * 60
"""Seconds into a slow turn at which its ping is tried again, if a crash or a fault lost it."""


def due_at(table: Table) -> float:
    due = _next_event_at(table)
    return min(due, table.redraw_at) if table.redraw_at else due


def can_wait(table: Table) -> bool:
    """Say whether what is due comes after so long a wait that nobody is watching for it."""
    return due_at(table) - table.touched_at > HOUR


def lapses_at(table: Table) -> float:
    return table.touched_at + (SLOW_LOBBY_SECONDS if table.is_slow else LOBBY_SECONDS)


def _next_event_at(table: Table) -> float:
    if table.ending:
        return table.touched_at + KEPT_SECONDS
    if table.in_lobby:
        return lapses_at(table)
    if play.computer_to_move(table) is not None:
        return table.touched_at
    if table.paused_at:
        return table.touched_at + IDLE_SECONDS
    if (deadline := table.game.deadline(table.state)) is not None:
        return deadline
    if (clock := table.clock) and clock.forced_at:
        return clock.forced_at
    if clock and _awaits_reminder(table, clock):
        return clock.deadline - _left_at_reminder(table)
    if clock and table.is_timed:
        return clock.deadline
    return table.touched_at + IDLE_SECONDS + table.given_back


def _awaits_reminder(table: Table, clock: TurnClock) -> bool:
    return table.reminders and not clock.reminder_due and not clock.is_told


def _left_at_reminder(table: Table) -> float:
    if table.is_slow:
        return play.SLOW_TURN_SECONDS - SECOND_TRY
    half = table.turn_seconds / 2
    return min(LAST_CALL, half) if table.terms.timing is Timing.BRISK else half


def tick(table: Table, at: Moment) -> Table:
    """Act on a deadline that has passed."""
    if table.redraw_at and table.redraw_at <= at.now:
        table = replace(_shown(table, table.redraw_at, at.now), redraw_at=None)
    due, game, clock = _next_event_at(table), table.game, table.clock
    if at.now < due or table.ending or play.computer_to_move(table) is not None:
        return table
    if table.paused_at:  # its player never came back, so it stands as it was
        return play.settle(replace(table, state=game.stop(table.state), paused_at=None), at)
    if table.in_play and game.deadline(table.state) is not None:
        return play.settle(replace(table, state=game.tick(table.state, at.now)), at)
    if clock and clock.forced_at and (seat := table.to_move) is not None:
        return play.settle(play.applied(table, seat, play.forced_move(table)), at)
    if clock and table.is_timed:
        return _run_clock(table, clock, at)
    if clock and _awaits_reminder(table, clock):
        return replace(table, clock=replace(clock, reminder_due=True))
    if table.in_lobby:
        return lobby.lapse(table, at)
    if len(play.still_in(table)) > 1:
        return table.ended(Cause.LAPSED, at.now)
    return play.forfeited(table, Cause.IDLE, at.now)


def _shown(table: Table, redraw_at: float, now: float) -> Table:
    """Restart the clock of a turn that was begun by a process which could not show it."""
    if (clock := table.clock) and redraw_at < table.touched_at:
        return replace(table, clock=replace(clock, deadline=now + play.turn_seconds(table)))
    return table


def _run_clock(table: Table, clock: TurnClock, at: Moment) -> Table:
    if at.now < clock.deadline:
        return replace(table, clock=replace(clock, reminder_due=True))
    game, seat = table.game, table.to_move
    assert seat is not None
    missed = table.seats[seat].missed + 1
    away = missed >= MISSES_BEFORE_TAKEOVER
    chosen = game.timeout_move(game.view(table.state, seat), at.rng)
    table = play.applied_for(table, seat, chosen)
    table = table.with_seat(seat, missed=missed, presence=Presence.AWAY if away else Presence.HERE)
    notice = Notice(Event.TAKEN_OVER if away else Event.TIMED_OUT, seat)
    return play.settle(replace(table, notice=notice), at)
