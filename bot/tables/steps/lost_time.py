"""A clock gets back the time in which nobody could play, and no more."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.tables.steps.deadlines import IDLE_SECONDS
from bot.tables.table import Cause, Ending, Table
from bot.tables.terms import Timing
from games.core import Round

SHORTEST_GAP = 2.0
"""Seconds. What is sent during a shorter gap is still answered in time."""
LEAST_LEFT = 15.0
"""Seconds that a deadline always has left after a gap."""
LONGEST_GAP_IN_A_ROUND = 60.0


class Gap(NamedTuple):
    start: float
    end: float


def total(gaps: Sequence[Gap]) -> float:
    return sum(end - start for start, end in gaps)


def put_off(deadline: float, gaps: Sequence[Gap]) -> float:
    return max(deadline + total(gaps), gaps[-1].end + LEAST_LEFT)


def given_back(table: Table, gaps: Sequence[Gap], now: float) -> Table:
    """Give a table back the time lost in `gaps` since it was last touched. A lobby gets none."""
    gaps = [gap for gap in gaps if gap.end - gap.start >= SHORTEST_GAP]
    if not gaps or not table.in_play:
        return table
    if (game := table.game.as_round) and game.deadline(table.state) is not None:
        for gap in gaps:
            table = _round_after(table, game, gap)
        return table
    if table.clock and table.is_timed:
        clock = replace(table.clock, deadline=put_off(table.clock.deadline, gaps))
        return replace(table, clock=clock, touched_at=gaps[-1].end)
    lost = int(total(gaps))
    if now >= table.touched_at + IDLE_SECONDS and lost > table.given_back:
        return replace(table, given_back=lost)
    return table


def _round_after(table: Table, game: Round[Any, Any, Any], gap: Gap) -> Table:
    if table.ending or table.paused_at:
        return table
    state, seconds = game.tick(table.state, gap.start), gap.end - gap.start
    if game.winners(state) is not None:  # it had run its course
        return table
    table = replace(table, state=state, touched_at=gap.end)
    if table.terms.timing is Timing.PAUSING:
        return replace(table, paused_at=gap.start)
    if seconds < LONGEST_GAP_IN_A_ROUND or table.is_hunt:
        return replace(table, state=game.postponed(state, seconds))
    ending = Ending(Cause.INTERRUPTED, half_over=game.is_half_over(state, gap.start))
    return replace(table, state=game.stop(state), ending=ending)


def resumed(table: Table, now: float) -> Table:
    """Resume a paused round with the time that it had left."""
    if not (table.paused_at and table.in_play and (game := table.game.as_round)):
        return table
    state = game.postponed(table.state, now - table.paused_at)
    return replace(table, state=state, paused_at=None, touched_at=now)
