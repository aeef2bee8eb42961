"""Who may review what, and how much work one person can cause."""

import asyncio
from random import Random

import pytest

from bot.pictures.descriptions import Chart, Picture
from bot.store.rows import GuildSettings
from bot.tables import reviews
from bot.tables.refusals import Refused
from bot.tables.steps import lobby, play
from bot.tables.steps.deadlines import DAY
from bot.tables.table import Moment, Person, Request
from bot.workers import TooBusy, Worker
from games.boggle.game import ROUND_SECONDS
from games.boggle.rules import FORM_GRACE
from games.registry import GAMES
from tests.gallery import scenes

ANN, BOB = 1, 2
AT = Moment(100 * DAY, Random(0))


def resigned(game=GAMES["tictactoe"], table_id=1, **options):
    place = lobby.Place(table_id, 1, 2, GuildSettings())
    table = lobby.open_table(game, place, Person(ANN, "Ann"), Request(None, options), AT)
    return play.resign(table, ANN, AT)


class Workers:
    """Stands in for the processes, and notes which of them each job went to."""

    def __init__(self):
        self.jobs, self.is_busy = [], False

    async def run(self, worker):
        self.jobs.append(worker)
        await asyncio.sleep(0)
        if self.is_busy:
            raise TooBusy
        return "facts"


@pytest.fixture
def workers(monkeypatch):
    stand_in = Workers()
    monkeypatch.setattr(Worker, "run", lambda worker, *_: stand_in.run(worker))
    return stand_in


async def test_pressing_again_and_paging_work_nothing_out_again(workers):
    desk, table = reviews.Reviews(), resigned()
    first, second = desk.begin(table, 0, ANN), desk.begin(table, 0, ANN)
    assert [await first, await second, await desk.begin(table, 0, ANN)] == ["facts"] * 3
    assert len(workers.jobs) == 1


async def test_one_person_has_one_review_in_the_queue(workers):
    desk, other = reviews.Reviews(), resigned(table_id=2)
    first = desk.begin(resigned(), 0, ANN)
    with pytest.raises(Refused) as refusal:
        desk.begin(other, 0, ANN)
    assert "still working on your last review" in refusal.value.reason
    await asyncio.gather(first, desk.begin(other, 1, BOB))
    assert await desk.begin(other, 0, ANN) == "facts"


async def test_a_slow_review_holds_up_no_quick_one(workers):
    desk = reviews.Reviews()
    await desk.begin(resigned(GAMES["chinesepoker"]), 0, ANN)
    await desk.begin(resigned(table_id=2), 0, ANN)
    assert len(set(workers.jobs)) == 2


async def test_a_busy_worker_costs_a_picture_and_a_review_can_be_asked_for_again(workers):
    desk, table, workers.is_busy = reviews.Reviews(), resigned(), True
    assert await desk.drawn(Picture(Chart((0.5,)), "A chart")) is None
    with pytest.raises(TooBusy):
        await desk.begin(table, 0, ANN)
    workers.is_busy = False
    assert await desk.begin(table, 0, ANN) == "facts"


def test_a_daily_board_is_its_players_alone_and_shut_while_any_attempt_can_run():
    table = play.resign(scenes.attempt("abcd/efgh/ijkl/mnop", 100, ANN), ANN, scenes.moment())
    assert reviews.seat_of(table, ANN) == 0
    with pytest.raises(Refused):
        reviews.seat_of(table, BOB)
    assert 101 * DAY + ROUND_SECONDS + FORM_GRACE < table.terms.review_opens_at < 101 * DAY + 300
