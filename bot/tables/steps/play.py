"""Steps at a table in play. Each takes a table and returns the next, or refuses."""

from collections.abc import Sequence
from typing import Any

from msgspec.structs import replace

from bot.tables.refusals import Refused, Why
from bot.tables.table import Cause, Ending, Event, Moment, Notice, Presence, Table, TurnClock
from games.core import Round


def seat_in_play(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refused(Why.NOT_YOUR_TABLE)
    require_in_play(table)
    if table.seats[seat].presence is Presence.QUIT:
        raise Refused(Why.YOU_QUIT)
    return seat


def require_in_play(table: Table) -> None:
    if not table.in_play:
        raise Refused(Why.OVER if table.ending else Why.NOT_DEALT)


def move(table: Table, user_id: int, chosen: Any, turn: int, at: Moment) -> Table:
    """A person's move, from a screen drawn on `turn`."""
    seat = seat_in_play(table, user_id)
    if not table.game.is_turn(chosen):
        return applied(table, seat, chosen)
    if turn != table.turn:
        raise Refused(Why.STALE)
    table = applied(table, seat, chosen).with_seat(seat, missed=0)
    table = table.with_seat(seat, moves=table.seats[seat].moves + 1)
    return settle(replace(table, notice=None), at)


def applied(table: Table, seat: int, chosen: Any) -> Table:
    game = table.game
    state = game.play(table.state, seat, chosen)
    return replace(table, state=state, turn=table.turn + game.is_turn(chosen))


def computer_to_move(table: Table) -> int | None:
    seat = table.to_move
    return seat if seat is not None and table.seats[seat].played_by_computer else None


def computer_moves(table: Table, seen: Table, moves: Sequence[Any], at: Moment) -> Table:
    """Play replies that were thought out for the table `seen`, unless it has moved on."""
    if table.ending or (table.state, table.seats) != (seen.state, seen.seats):
        return table
    for chosen in moves:
        seat = table.to_move
        assert seat is not None
        table = applied(table, seat, chosen)
    return settle(table, at)


def settle(table: Table, at: Moment) -> Table:
    """Make the computers' quick replies; then end the game, or set the next person's clock."""
    game = table.game
    if table.level not in game.slow_levels:
        while (seat := computer_to_move(table)) is not None:
            reply = game.choose(game.view(table.state, seat), table.level, at.rng)
            table = applied(table, seat, reply)
    if (winners := game.winners(table.state)) is not None:
        return table.ended(Cause.PLAYED, at.now, winners)
    return replace(table, clock=_clock(table, at.now), touched_at=at.now)


def _clock(table: Table, now: float) -> TurnClock | None:
    if len(_still_in(table)) < 2 or table.to_move is None or computer_to_move(table) is not None:
        return None
    if table.clock and table.clock.turn == table.turn:
        return table.clock
    return TurnClock(table.turn, now + table.turn_seconds)


def _still_in(table: Table) -> list[int]:
    return [at for at in table.people if table.seats[at].presence is not Presence.QUIT]


def come_back(table: Table, user_id: int, at: Moment) -> Table:
    """Take a seat back from the computer that was holding it."""
    seat = table.seat_of(user_id)
    if seat is None or not table.in_play or table.seats[seat].presence is not Presence.AWAY:
        return table
    table = table.with_seat(seat, presence=Presence.HERE, missed=0)
    return settle(replace(table, notice=Notice(Event.RETURNED, seat)), at)


def resign(table: Table, user_id: int, at: Moment) -> Table:
    game = table.game
    if isinstance(game, Round):
        require_in_play(table)
        if user_id != table.host:
            raise Refused(Why.HOST_ONLY)
        state = game.stop(game.tick(table.state, at.now))
        half_over = game.is_half_over(table.state, at.now)
        ending = Ending(Cause.STOPPED, game.winners(state) or (), half_over)
        return replace(table, state=state, ending=ending, touched_at=at.now)
    seat = seat_in_play(table, user_id)
    table = replace(table.with_seat(seat, presence=Presence.QUIT), notice=Notice(Event.QUIT, seat))
    if game.seats > 2 and _still_in(table):
        return settle(table, at)
    return forfeited(table, Cause.RESIGNED, at.now)


def forfeited(table: Table, cause: Cause, now: float) -> Table:
    """End a game that the people still in it, or else the computers, win by default."""
    staying = _still_in(table) if cause is Cause.RESIGNED else []
    computers = [at for at, seat in enumerate(table.seats) if seat.user_id is None]
    return table.ended(cause, now, tuple(staying or computers))


def offers_hints(table: Table) -> bool:
    return table.in_play and table.is_public and len(table.people) == 1


def hint_seat(table: Table, user_id: int) -> int:
    seat = seat_in_play(table, user_id)
    if not offers_hints(table) or seat not in table.people:
        raise Refused(Why.NO_HINTS)
    if table.to_move not in (seat, None):
        raise Refused(Why.HINT_OUT_OF_TURN)
    return seat


def mark_hinted(table: Table, user_id: int, turn: int) -> Table:
    seat = hint_seat(table, user_id)
    if turn != table.turn:
        raise Refused(Why.STALE)
    return table if table.hinted else replace(table.with_seat(seat, hinted=True), hinted=True)
