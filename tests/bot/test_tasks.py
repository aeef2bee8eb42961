"""Work that waits for a lull, on a loop whose laps take as long as the test says."""

import asyncio

import pytest

from bot import tasks


@pytest.fixture
def laps(monkeypatch):
    now = 0.0

    async def run(count, seconds):
        nonlocal now
        for _ in range(count):
            now += seconds
            await asyncio.sleep(0)

    monkeypatch.setattr(tasks, "perf_counter", lambda: now)
    return run


async def test_work_is_held_back_until_the_loop_has_caught_up(laps):
    waiting = asyncio.create_task(tasks.Lulls().wait())
    await laps(20, 2 * tasks.QUIET_LAP)
    assert not waiting.done()
    await laps(3, tasks.QUIET_LAP / 2)
    assert waiting.done()


async def test_a_loop_that_never_catches_up_holds_nothing_back_for_ever(laps):
    lulls = tasks.Lulls()
    waiting = [asyncio.create_task(lulls.wait()) for _ in range(3)]
    await laps(20, tasks.LONGEST_HOLD / 10)
    assert all(each.done() for each in waiting)


async def test_a_slow_machine_waits_only_a_few_laps(laps):
    waiting = asyncio.create_task(tasks.Lulls().wait())
    await laps(tasks.MOST_LAPS + 3, 2 * tasks.QUIET_LAP)
    assert waiting.done()
