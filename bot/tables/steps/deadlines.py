"""What time alone does to a table, and when."""

from msgspec.structs import replace

from bot.tables.steps import play
from bot.tables.table import Cause, Event, Moment, Notice, Presence, Table, TurnClock
from games.core import Round

DAY = 24 * 60 * 60
LOBBY_SECONDS = 10 * 60
IDLE_SECONDS = DAY
KEPT_SECONDS = 30 * DAY
"""How long a finished table stays, so that its Play again works."""
MISSES_BEFORE_TAKEOVER = 2


def due_at(table: Table) -> float:
    if table.ending:
        return table.redraw_at or table.touched_at + KEPT_SECONDS
    if table.in_lobby:
        return table.touched_at + LOBBY_SECONDS
    if play.computer_to_move(table) is not None:
        return table.touched_at
    if isinstance(game := table.game, Round):
        return game.deadline(table.state) or table.touched_at
    if clock := table.clock:
        awaits_reminder = table.reminders and not clock.reminder_due
        return clock.deadline - table.turn_seconds / 2 * awaits_reminder
    return table.touched_at + IDLE_SECONDS


def tick(table: Table, at: Moment, online_since: float) -> Table:
    """Act on a deadline that has passed. Nobody could move before `online_since`."""
    due = due_at(table)
    if at.now < due or play.computer_to_move(table) is not None:
        return table
    if table.ending:
        return replace(table, redraw_at=None)
    if isinstance(game := table.game, Round):
        return play.settle(replace(table, state=game.tick(table.state, at.now)), at)
    if table.clock:
        return _run_clock(table, table.clock, at, online_since)
    if due < online_since:
        return replace(table, touched_at=at.now)
    if table.in_lobby:
        return table.ended(Cause.LAPSED, at.now)
    return play.forfeited(table, Cause.IDLE, at.now)


def _run_clock(table: Table, clock: TurnClock, at: Moment, online_since: float) -> Table:
    if (fair_deadline := online_since + table.turn_seconds) > clock.deadline:
        return replace(table, clock=replace(clock, deadline=fair_deadline))
    if at.now < clock.deadline:
        return replace(table, clock=replace(clock, reminder_due=True))
    game, seat = table.game, table.to_move
    assert seat is not None
    missed = table.seats[seat].missed + 1
    away = missed >= MISSES_BEFORE_TAKEOVER
    table = play.applied(table, seat, game.timeout_move(game.view(table.state, seat), at.rng))
    table = table.with_seat(seat, missed=missed, presence=Presence.AWAY if away else Presence.HERE)
    notice = Notice(Event.TAKEN_OVER if away else Event.TIMED_OUT, seat)
    return play.settle(replace(table, notice=notice), at)
