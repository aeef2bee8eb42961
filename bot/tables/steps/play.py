"""Steps at a table in play. Each takes a table and returns the next, or refuses."""

from collections.abc import Sequence
from typing import Any

import msgspec
from msgspec.structs import replace

from bot.tables.refusals import NOT_DEALT, NOT_YOUR_TABLE, OVER, STALE, OutOfDate, Refused
from bot.tables.table import (
    Cause,
    Ending,
    Event,
    Moment,
    Notice,
    Presence,
    Reminder,
    Table,
    TurnClock,
)
from bot.tables.terms import Audience, Right, Timing
from games.core import Level, Round
from games.wording import _

SLOW_TURN_SECONDS = 24 * 60 * 60
READING_SECONDS = 30
FORCED_AFTER = (2.0, 4.0)
"""Seconds after which a brisk table makes a forced move, much as a quick tap would."""


def seat_in_play(table: Table, user_id: int) -> int:
    seat = table.seat_of(user_id)
    if seat is None:
        raise Refused(NOT_YOUR_TABLE)
    require_in_play(table)
    if table.seats[seat].presence is Presence.QUIT:
        raise Refused(_("You've already left this game."))
    return seat


def require_in_play(table: Table) -> None:
    if not table.in_play:
        raise OutOfDate(OVER) if table.ending else Refused(NOT_DEALT)


def require_host(table: Table, user_id: int) -> None:
    if user_id != table.host:
        raise Refused(_("Only whoever started this game can do that."))


def move(table: Table, user_id: int, chosen: Any, turn: int, at: Moment) -> Table:
    """Make a person's move, which they chose on a screen drawn at `turn`."""
    seat = seat_in_play(table, user_id)
    if not table.game.is_turn(chosen):
        return applied(table, seat, chosen)
    if turn != table.turn:
        raise OutOfDate(STALE)
    if (retry := table.retry) and retry.turn == turn:
        is_found = msgspec.json.encode(chosen).decode() in retry.good_moves
        table = replace(table, retry=replace(retry, is_found=is_found))
    moves = table.seats[seat].moves + 1
    table = applied(table, seat, chosen).with_seat(seat, missed=0, moves=moves)
    if table.is_slow:
        table = table.with_seat(seat, seen=table.turn)
    return settle(replace(table, notice=None), at)


def applied(table: Table, seat: int, chosen: Any) -> Table:
    game = table.game
    state = game.play(table.state, seat, chosen)
    return replace(table, state=state, turn=table.turn + game.is_turn(chosen))


def applied_for(table: Table, seat: int, chosen: Any) -> Table:
    """Apply a move that the table chose. In a person's seat, note that so no review blames them."""
    if table.seats[seat].user_id is not None and table.made_for is not None:
        table = replace(table, made_for=table.made_for | {table.turn: seat})
    return applied(table, seat, chosen)


def computer_to_move(table: Table) -> int | None:
    seat = table.to_move
    return seat if seat is not None and table.seats[seat].played_by_computer else None


def computer_moves(
    table: Table, seen: Table, moves: Sequence[tuple[Any, Level]], at: Moment
) -> Table:
    """Play replies that were thought out for the table `seen`, unless it has moved on."""
    if table.ending or (table.state, table.seats) != (seen.state, seen.seats):
        return table
    for chosen, level in moves:
        seat = table.to_move
        assert seat is not None
        table = applied_for(table, seat, chosen)
        if level is not table.level:
            table = replace(table, weakened_to=level)
    return settle(table, at)


def settle(table: Table, at: Moment) -> Table:
    """Make the moves that need no waiting; then end the game, or set the next person's clock."""
    game = table.game
    while (seat := table.to_move) is not None:
        if (chosen := _unasked_move(table, seat, at)) is None:
            break
        is_forced = not table.seats[seat].played_by_computer  # and so nobody's choice
        if is_forced and table.terms.timing is Timing.SLOW:
            table = replace(table, forced_turns=(*table.forced_turns, table.turn))
        table = (applied if is_forced else applied_for)(table, seat, chosen)
    if (winners := game.winners(table.state)) is not None:
        return table.ended(Cause.PLAYED, at.now, winners)
    return replace(table, clock=_clock(table, at), touched_at=at.now, given_back=0)


def _unasked_move(table: Table, seat: int, at: Moment) -> Any:
    """Return a computer's quick reply, or a forced move that is to be made at once, or None."""
    game = table.game
    if table.seats[seat].played_by_computer:
        if table.level in game.slow_levels:
            return None
        return table.computer.choose(game, game.view(table.state, seat), at.rng)
    # An instant move tells other people of the player's hand, which only saving a day is worth.
    is_at_once = table.terms.timing is Timing.SLOW or len(still_in(table)) == 1
    return forced_move(table) if is_at_once else None


def _clock(table: Table, at: Moment) -> TurnClock | None:
    is_brisk = table.terms.timing is Timing.BRISK
    # The last person left in a slow game still needs the ping that comes with a clock.
    company = table.people if table.terms.timing is Timing.SLOW else still_in(table)
    keeps_nobody_waiting = len(company) < 2 and not is_brisk
    if keeps_nobody_waiting or table.to_move is None or computer_to_move(table) is not None:
        return None
    if table.clock and table.clock.turn == table.turn:
        return table.clock
    starts_at = max(at.now, table.seats[table.to_move].reads_until)
    is_forced = is_brisk and forced_move(table) is not None
    forced_at = at.now + at.rng.uniform(*FORCED_AFTER) if is_forced else None
    return TurnClock(table.turn, starts_at + turn_seconds(table), forced_at=forced_at)


def turn_seconds(table: Table) -> int:
    return SLOW_TURN_SECONDS if table.is_slow else table.turn_seconds


def pinged(table: Table, reminder: Reminder | None, at: Moment) -> Table:
    """Note a ping. Where only tokens reach, a slow turn's day begins with it."""
    table, clock = replace(table, reminder=reminder), table.clock
    if not (table.is_slow and clock and reminder and reminder.turn == clock.turn):
        return table
    deadline = clock.deadline if table.is_timed else at.now + SLOW_TURN_SECONDS
    return replace(table, clock=replace(clock, deadline=deadline, is_told=True))


def forced_move(table: Table) -> Any:
    return table.game.forced_move(table.game.view(table.state, table.to_move))


def may_stop_clock(table: Table, user_id: int) -> bool:
    """Allow a player one pause a game, so nobody can stall; at a brisk table, only a learner."""
    seat = table.seat_of(user_id)
    if seat is None or not table.clock or table.is_slow:
        return False
    own = table.seats[seat]
    is_due = own.is_first_game or table.terms.timing is not Timing.BRISK
    return is_due and not own.reads_until and not own.played_by_computer


def read_rules(table: Table, user_id: int, at: Moment) -> Table:
    """Stop a person's clock while they read, even if their turn only comes meanwhile."""
    if not may_stop_clock(table, user_id):
        return table
    seat, clock = seat_in_play(table, user_id), table.clock
    if clock and seat == table.to_move:
        clock = replace(clock, deadline=clock.deadline + READING_SECONDS)
    return replace(table.with_seat(seat, reads_until=at.now + READING_SECONDS), clock=clock)


def still_in(table: Table) -> list[int]:
    return [at for at in table.people if table.seats[at].presence is not Presence.QUIT]


def is_played_alone(table: Table) -> bool:
    """Say whether only one person is left playing, outside any occasion.

    Such a game goes on even if the bot loses its channel. Otherwise the player could undo a loss by
    shutting the bot out.
    """
    is_their_own = table.terms.audience is not Audience.OCCASION
    return table.in_play and is_their_own and len(still_in(table)) == 1


def come_back(table: Table, user_id: int, at: Moment) -> Table:
    """Take a seat back from the computer that was holding it."""
    seat = table.seat_of(user_id)
    if seat is None or not table.in_play or table.seats[seat].presence is not Presence.AWAY:
        return table
    table = table.with_seat(seat, presence=Presence.HERE, missed=0)
    return settle(replace(table, notice=Notice(Event.RETURNED, seat)), at)


def resign(table: Table, user_id: int, at: Moment) -> Table:
    if game := table.game.as_round:
        return _stop(table, game, user_id, at)
    seat = seat_in_play(table, user_id)
    table = replace(table.with_seat(seat, presence=Presence.QUIT), notice=Notice(Event.QUIT, seat))
    if table.game.seats > 2 and still_in(table):
        return settle(table, at)
    return forfeited(table, Cause.RESIGNED, at.now)


def _stop(table: Table, game: Round[Any, Any, Any], user_id: int, at: Moment) -> Table:
    """End a round early. Whoever does so cannot win it."""
    require_in_play(table)
    require_host(table, user_id)
    state = game.stop(game.tick(table.state, at.now))
    half_over = game.is_half_over(table.state, at.now)
    winners = tuple(seat for seat in game.winners(state) or () if seat != table.seat_of(user_id))
    ending = Ending(Cause.STOPPED, winners, half_over)
    return replace(table, state=state, ending=ending, touched_at=at.now)


def call_off(table: Table, at: Moment, cause: Cause = Cause.CALLED_OFF) -> Table:
    """End a table or a lobby so that it counts for nobody."""
    if table.ending:
        return table
    state = table.state if table.in_lobby else table.game.stop(table.state)
    return replace(table, state=state).ended(cause, at.now)


def forfeited(table: Table, cause: Cause, now: float) -> Table:
    """End a game that the people still in it, or else the computers, win by default."""
    staying = still_in(table) if cause is Cause.RESIGNED else []
    computers = [at for at, seat in enumerate(table.seats) if seat.user_id is None]
    return table.ended(cause, now, tuple(staying or computers))


def offers_hints(table: Table) -> bool:
    if table.is_hunt:
        return table.in_play and not table.terms.review_opens_at
    return table.in_play and Right.HINT in table.terms.rights and len(table.people) == 1


def hint_seat(table: Table, user_id: int) -> int:
    seat = seat_in_play(table, user_id)
    if not offers_hints(table) or seat not in table.people:
        raise Refused(_("Hints are only for games against the computer alone."))
    if table.to_move not in (seat, None):
        raise Refused(_("You can ask for a hint on your turn."))
    return seat


def mark_hinted(table: Table, user_id: int, turn: int) -> Table:
    seat = hint_seat(table, user_id)
    if turn != table.turn:
        raise OutOfDate(STALE)
    return table if table.seats[seat].hinted else table.with_seat(seat, hinted=True)
