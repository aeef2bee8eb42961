"""The clocks of many tables at once, on a real store, with computers that think on demand."""

import asyncio
from random import Random
from time import time

import pytest

from bot.store import tables as stored
from bot.store.connection import open_database
from bot.store.rows import GuildSettings, Shards
from bot.store.store import Store
from bot.tables import saving
from bot.tables.scheduler import BATCH, Scheduler
from bot.tables.steps import deadlines, lobby, play
from bot.tables.table import Cause, Moment, Person, Request
from bot.tables.table_clocks import TableClocks
from bot.tables.table_service import TableService
from bot.tables.uptime import Uptime
from bot.tasks import BackgroundTasks
from games.core import Level
from games.registry import GAMES


class Club:
    def __init__(self, store):
        self.background = BackgroundTasks()
        self.tables = TableService(
            store, self.background, time, Random(0), gaps=lambda _: [], hooks=()
        )
        uptime = Uptime(store, self.background, time, lambda: Shards(1, (0,)))
        self.thinking, self.may_answer = asyncio.Event(), asyncio.Event()
        self._shown = asyncio.Queue()
        self.scheduler = Scheduler(store, self.background, None, time, uptime, lambda: None)
        TableClocks(
            self.tables, self.scheduler, self.background, self, uptime, has_channel=self._is_open
        )
        self.tables.subscribe(lambda before, after: before and self._shown.put_nowait(after))

    async def _is_open(self, table):
        return True

    async def choose(self, game, view, computer):
        self.thinking.set()
        await self.may_answer.wait()
        return game.choose(view, Level.NORMAL, Random(0)), computer.level

    async def next_shown(self):
        return await asyncio.wait_for(self._shown.get(), 30)


@pytest.fixture
async def club(tmp_path):
    club = Club(Store(open_database(f"sqlite:///{tmp_path / 'games.db'}")))
    club.scheduler.start()
    yield club
    club.scheduler.stop()
    club.background.cancel()
    club.tables.store.close()


def dealt(number, game, *, ago=0, seed=0):
    place = lobby.Place(number, 1, number, GuildSettings())
    request, at = Request(Level.HARD, {}), Moment(time() - ago, Random(seed))
    return lobby.open_table(GAMES[game], place, Person(7, "Ann"), request, at)


def idle(number):
    return dealt(number, "tictactoe", ago=deadlines.IDLE_SECONDS)


async def test_a_clock_runs_while_a_computer_thinks_at_another_table(club):
    deals = (dealt(1, "chinesepoker", seed=seed) for seed in range(20))
    await club.tables.add(next(deal for deal in deals if play.computer_to_move(deal)))
    await club.thinking.wait()
    await club.tables.add(idle(2))
    assert (await club.next_shown()).ending.cause is Cause.IDLE
    club.may_answer.set()
    while (poker := await club.next_shown()).id != 1:
        assert poker.ending
    assert poker.to_move == 0


async def test_more_tables_than_one_batch_fall_due_together(club):
    club.scheduler.stop()
    numbers = list(range(1, 3 * BATCH))
    await asyncio.gather(*(club.tables.add(idle(number)) for number in numbers))
    club.scheduler.start()
    assert sorted([(await club.next_shown()).id for _ in numbers]) == numbers


async def test_a_live_deadline_does_not_queue_behind_old_games_that_are_due_for_removal(club):
    club.scheduler.stop()
    old = [dealt(number, "tictactoe", ago=40 * deadlines.DAY) for number in range(2, 6 * BATCH)]
    await asyncio.gather(
        *(
            club.tables.store.write(saving.save, None, each.ended(Cause.IDLE, each.touched_at), ())
            for each in old
        )
    )
    await club.tables.add(dealt(1, "boggle", ago=200))
    club.scheduler.start()
    assert (await club.next_shown()).id == 1
    left = await club.tables.store.read(stored.DOCUMENTS.soonest, None, len(old), can_wait=True)
    assert len(left) > len(old) - BATCH
