"""Moves in running games, while new games arrive at three times what the bot can hold."""

import asyncio
import random
from collections import Counter
from contextlib import suppress
from math import inf
from statistics import mean
from time import monotonic

from tests.loopback import Unanswered
from tools.bench.crowd import MIX, PAUSE
from tools.bench.pace import arrivals, percentile
from tools.bench.parties import Party, TurnedAway
from tools.bench.venue import Venue, open_venue

KINDS = [kind for kind in MIX if not kind.has_clock]
DISCORDS_LIMIT = 3.0


async def run(*, rate: int = 300, times: float = 3.0, seconds: int = 90) -> None:
    """`rate` is what `capacity` found, in actions a second."""
    async with open_venue() as venue, venue.bot:
        weights = [kind.percent / await _actions_per_game(venue, kind) for kind in KINDS]
        per_second = times * rate * sum(weights) / sum(kind.percent for kind in KINDS)
        count = round(per_second * seconds)
        kinds = random.choices(KINDS, weights, k=count)
        parties = [
            kind.party(each) for kind, each in zip(kinds, venue.channels(count), strict=True)
        ]
        starts, moves, moments = Counter(), [], arrivals(per_second)
        async with asyncio.TaskGroup() as playing:
            began = monotonic()
            for party in parties:
                await anext(moments)
                playing.create_task(_play(party, starts, moves, until=began + seconds))
            took = monotonic() - began
    in_time = sum(latency < DISCORDS_LIMIT for latency in moves) / len(moves)
    print(f"{count / took:.0f} new games a second for {took:.0f} s: {dict(starts)}")
    print(
        f"{len(moves) / took:.0f} moves a second, {in_time:.2%} of {len(moves):,} in time; "
        f"median {percentile(moves, 0.5):.2f} s, p99 {percentile(moves, 0.99):.2f} s"
    )


async def _actions_per_game(venue: Venue, kind) -> float:
    games = (kind.party(channel).play() for channel in venue.channels(10))
    return 1 + mean(await asyncio.gather(*games))


async def _play(party: Party, starts: Counter[str], moves: list[float], until: float) -> None:
    try:
        await party.start()
    except (TurnedAway, Unanswered, TimeoutError) as failure:
        starts["turned away" if isinstance(failure, TurnedAway) else "unanswered"] += 1
        return
    starts["began"] += 1
    while (pause := random.uniform(*PAUSE)) < until - monotonic():
        await asyncio.sleep(pause)
        if party.over:
            return
        if party.can_move:
            latency = inf
            with suppress(Unanswered):
                latency = (await party.move()).latency
            moves.append(latency)
