"""Many open tables, some of them in use: at those, someone acts every 3 to 5 seconds."""

import asyncio
import random
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from functools import partial
from math import inf
from time import monotonic
from typing import NamedTuple

from tests.loopback import Channel, Unanswered
from tools.bench.pace import flat_out, percentile
from tools.bench.parties import BoggleParty, NightParty, Party, TurnedAway
from tools.bench.venue import Venue

PAUSE = (3, 5)
_MEAN_PAUSE = sum(PAUSE) / 2
_SETTLING = 10
"""Seconds of play before anything is timed, by when delayed redraws are in full flow."""


def _between_people(channel: Channel) -> Party:
    game, people = random.choice((("tictactoe", 2), ("blackjack", 2), ("chinesepoker", 3)))
    return Party(channel, game, people)


def _boggle(channel: Channel) -> Party:
    return BoggleParty(channel, people=3, seconds=random.randint(60, 300))


class Kind(NamedTuple):
    party: Callable[[Channel], Party]
    percent: float
    has_clock: bool = False
    """Then it cannot be left standing, and is opened only to be used."""


HARD_POKER = Kind(partial(Party, game="chinesepoker", level="hard"), 5)
MIX = (
    Kind(partial(Party, game="tictactoe", level="hard"), 30),
    Kind(partial(Party, game="blackjack", level="hard"), 20),
    Kind(partial(Party, game="chinesepoker", level="normal"), 30),
    HARD_POKER,
    Kind(_between_people, 10, has_clock=True),
    Kind(_boggle, 5, has_clock=True),
)
WITH_NIGHTS = (
    *(kind._replace(percent=kind.percent * 0.75) for kind in MIX),
    Kind(NightParty, 25, has_clock=True),
)


@dataclass
class Trial:
    """An action is a move, or the command that replaces a finished game."""

    rate: int
    seconds: int
    latencies: list[float] = field(default_factory=list)
    waits_for_hard: list[float] = field(default_factory=list)
    skipped: int = 0
    """Actions that fell due with nothing on the screen to press."""
    cores: float = 0
    megabytes: float = 0

    @property
    def held(self) -> bool:
        """A bot that leaves its players nothing to press has not carried the load."""
        kept_up = len(self.latencies) >= 0.95 * self.rate * self.seconds
        return kept_up and percentile(self.latencies, 0.99) < 0.1

    def __str__(self) -> str:
        median, p99 = (1000 * percentile(self.latencies, at) for at in (0.5, 0.99))
        return (
            f"{self.rate} a second: median {median:.0f} ms, p99 {p99:.0f} ms, "
            f"{self.latencies.count(inf)} of {len(self.latencies):,} unanswered, "
            f"{self.skipped} skipped, "
            f"hard's replies p99 {percentile(self.waits_for_hard or [0], 0.99):.1f} s, "
            f"{self.cores:.2f} cores, {self.megabytes:.0f} MB"
        )


class Crowd:
    def __init__(self, venue: Venue, tables: int, mix: tuple[Kind, ...] = MIX) -> None:
        self._venue = venue
        standing = sum(kind.percent for kind in mix if not kind.has_clock)
        self._parties = {
            kind: list(map(kind.party, venue.channels(round(tables * kind.percent / standing))))
            for kind in mix
        }

    async def open_tables(self) -> None:
        kinds = (parties for kind, parties in self._parties.items() if not kind.has_clock)
        standing = [each for parties in kinds for each in parties]
        await flat_out((party.start for party in random.sample(standing, len(standing))), 10)

    async def play(self, rate: int, seconds: int) -> Trial:
        trial, timed_from = Trial(rate, seconds), monotonic() + _SETTLING
        async with asyncio.TaskGroup() as playing:
            for kind, parties in self._parties.items():
                in_use = round(rate * _MEAN_PAUSE * kind.percent / 100)
                if in_use > len(parties):
                    raise SystemExit(f"{rate} a second takes more tables than there are.")
                for party in parties[:in_use]:
                    playing.create_task(_use(party, kind, trial, timed_from))
            await asyncio.sleep(timed_from - monotonic())
            before = self._venue.cpu_seconds()
            await asyncio.sleep(seconds)
            trial.cores = (self._venue.cpu_seconds() - before) / seconds
            trial.megabytes = self._venue.megabytes()
        return trial


async def _use(party: Party, kind: Kind, trial: Trial, timed_from: float) -> None:
    """The schedule is kept however far behind the bot falls."""
    due = monotonic() + random.uniform(0, _MEAN_PAUSE)
    while due < timed_from + trial.seconds:
        await asyncio.sleep(due - monotonic())
        await _act(party, kind, due, trial if due >= timed_from else Trial(0, 0))
        due += random.uniform(*PAUSE)


async def _act(party: Party, kind: Kind, due: float, trial: Trial) -> None:
    if not (party.over or party.can_move):
        trial.skipped += 1
        return
    late = monotonic() - due  # counted, as the player would have been waiting since then
    try:
        interaction = await (party.start() if party.over else party.move())
    except (Unanswered, TimeoutError, TurnedAway):
        trial.latencies.append(inf)
        return
    trial.latencies.append(late + interaction.latency)
    if kind.party is HARD_POKER.party:
        with suppress(TimeoutError):
            await party.next_turn(within=PAUSE[0])
        trial.waits_for_hard.append(monotonic() - due)
