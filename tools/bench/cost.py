"""The CPU time that a bot spends on each of a series of actions."""

import asyncio
from collections.abc import Awaitable, Callable, Iterable, Sequence
from functools import partial
from typing import NamedTuple

from tools.bench.pace import Job, flat_out, steadily
from tools.bench.parties import Party
from tools.bench.venue import Venue

Pace = Callable[[Iterable[Job]], Awaitable[None]]

STEADY: Pace = partial(steadily, per_second=200)
FLAT_OUT: Pace = partial(flat_out, at_once=30)
_AFTERMATH = 0.1
"""Seconds allowed for whatever a bot still does after its last answer."""


class Clicks(NamedTuple):
    seconds_each: float
    per_game: float


async def of_start(venue: Venue, parties: Sequence[Party], pace: Pace) -> float:
    before = venue.cpu_seconds()
    await pace(party.start for party in parties)
    await asyncio.sleep(_AFTERMATH)
    return (venue.cpu_seconds() - before) / len(parties)


async def of_click(venue: Venue, parties: Sequence[Party], pace: Pace) -> Clicks:
    """Plays every game to its end."""
    before, clicks = venue.cpu_seconds(), 0
    while playing := [party for party in parties if not party.over]:
        await pace(party.move for party in playing)
        clicks += len(playing)
    await asyncio.sleep(_AFTERMATH)
    return Clicks((venue.cpu_seconds() - before) / clicks, clicks / len(parties))
