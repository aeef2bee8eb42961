"""Time to first response, and memory, with many open tables and a steady stream of moves."""

import asyncio
import random
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from math import inf
from time import monotonic
from typing import NamedTuple

from tests.loopback import Channel, Response, Unanswered
from tools.bench.pace import arrivals, spread, steadily
from tools.bench.parties import BoggleParty, Party
from tools.bench.venue import Venue, open_venue


class Kind(NamedTuple):
    party: Callable[[Channel], Party]
    percent_of_tables: int
    percent_of_moves: int


def _between_people(channel: Channel) -> Party:
    game, people = random.choice((("tictactoe", 2), ("blackjack", 2), ("chinesepoker", 3)))
    return Party(channel, game, people)


def _boggle(channel: Channel) -> Party:
    return BoggleParty(channel, people=3, seconds=random.randint(60, 300))


HARD_POKER = Kind(partial(Party, game="chinesepoker", level="hard"), 5, 5)
MIX = (
    Kind(partial(Party, game="tictactoe", level="hard"), 35, 30),
    Kind(partial(Party, game="blackjack", level="hard"), 27, 20),
    Kind(partial(Party, game="chinesepoker", level="normal"), 27, 30),
    HARD_POKER,
    Kind(_between_people, 5, 10),
    # A round is redrawn with the bot token, so Discord's own ceiling allows only a few hundred.
    Kind(_boggle, 1, 5),
)


class Crowd:
    """Moves go to tables picked at random, and a finished game is replaced by a new one."""

    def __init__(self, venue: Venue, tables: int) -> None:
        channels = iter(venue.channels(tables))
        self._parties = {
            kind: [
                kind.party(next(channels)) for _ in range(tables * kind.percent_of_tables // 100)
            ]
            for kind in MIX
        }
        self.everyone = [party for parties in self._parties.values() for party in parties]
        self.counts: Counter[str] = Counter()
        self.waits_for_hard: list[float] = []
        self.sent_late: list[float] = []
        self._busy: set[Party] = set()

    async def play(self, per_second: int, seconds: int) -> None:
        end, weights = monotonic() + seconds, [kind.percent_of_moves for kind in MIX]
        async with asyncio.TaskGroup() as self._running:
            async for due in arrivals(per_second):
                if due > end:
                    break
                self._begin(self._move(random.choices(MIX, weights)[0], due))

    def _begin(self, work: Awaitable[None]) -> None:
        async def attempt() -> None:
            with suppress(Unanswered):  # counted at the end
                await work

        self._running.create_task(attempt())

    async def _move(self, kind: Kind, due: float) -> None:
        if (party := self._pick(kind)) is None:
            self.counts["moves that found no free table"] += 1
            return
        self._busy.add(party)
        late = monotonic() - due
        self.sent_late.append(late)
        interaction = await party.move()
        interaction.latency += late  # timed from when it should have been sent
        self.counts["moves"] += 1
        await party.next_turn()
        if kind is HARD_POKER:
            self.waits_for_hard.append(monotonic() - due)
        await self._release(party)

    def _pick(self, kind: Kind) -> Party | None:
        for party in random.choices(self._parties[kind], k=20):
            if party in self._busy:
                continue
            if party.over:  # by the clock
                self._busy.add(party)
                self._begin(self._release(party))
            elif party.can_move:
                return party
        return None

    async def _release(self, party: Party) -> None:
        if party.over:
            await party.start()
            self.counts["new games"] += 1
        self._busy.remove(party)


async def run(*, tables: int = 10_000, rate: int = 200, seconds: int = 300) -> None:
    async with open_venue() as venue:
        discord, crowd = venue.discord, Crowd(venue, tables)
        async with venue.bot:
            in_any_order = random.sample(crowd.everyone, len(crowd.everyone))
            await steadily((party.start for party in in_any_order), rate)
            earlier, cpu_before = len(discord.interactions), venue.cpu_seconds()
            discord.counts.clear()
            _, megabytes = await asyncio.gather(crowd.play(rate, seconds), _watch(venue, seconds))
            cores = (venue.cpu_seconds() - cpu_before) / seconds
        sent = list(discord.interactions.values())[earlier:]
        deferred = (Response.THINKING, Response.DEFERRED_UPDATE)
        crowd.counts["deferred answers"] = sum(each.response in deferred for each in sent)
        crowd.counts["tables open at the end"] = sum(not party.over for party in crowd.everyone)
    print("First response:", spread([each.latency or inf for each in sent]))
    print("Of which the players were late:", spread(crowd.sent_late))
    print("Not answered in 3 s:", sum(each.response is None for each in sent))
    print("Both hard computers have replied:", spread(crowd.waits_for_hard))
    print(", ".join(f"{count:,} {what}" for what, count in crowd.counts.items()))
    print(f"CPU: {cores:.2f} cores. Requests: {dict(discord.counts)}")
    print("MB at each tenth of the run:", *(f"{each:.1f}" for each in megabytes))


async def _watch(venue: Venue, seconds: int) -> list[float]:
    megabytes = [venue.megabytes()]
    for _ in range(10):
        await asyncio.sleep(seconds / 10)
        megabytes.append(venue.megabytes())
    return megabytes
