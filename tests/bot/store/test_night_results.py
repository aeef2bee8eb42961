import pytest

from bot.store import night_results, records
from bot.store.night_results import NightResult
from bot.store.rows import Conflict

HERE, ELSEWHERE = 10, 11
RESULTS = [
    NightResult(1, 100, HERE, "Ann", 30, True, 50.0),
    NightResult(2, 100, HERE, "Bob", 25, False, 50.0),
    NightResult(1, 101, HERE, "Anna", 5, False, 60.0),
    NightResult(2, 101, HERE, "Bob", 20, True, 60.0),
    NightResult(1, 102, HERE, "Anna", 40, True, 70.0),
    NightResult(1, 103, ELSEWHERE, "A", 40, True, 55.0),
]


async def test_nights_are_totalled_by_place_and_month(store):
    await store.write(night_results.add, RESULTS)
    assert await store.read(night_results.of_player, HERE, 1) == (3, 2)
    assert await store.read(night_results.of_player, ELSEWHERE, 2) == (0, 0)
    totals = await store.read(night_results.month, HERE, 1, 50, 70)
    assert totals == [(2, "Bob", 45, 1), (1, "Anna", 35, 1)]


async def test_a_night_counts_once_and_can_be_forgotten(store):
    await store.write(night_results.add, RESULTS)
    with pytest.raises(Conflict):
        await store.write(night_results.add, RESULTS[:1])
    await store.write(records.delete_player, 1)
    assert await store.read(night_results.month, HERE, 1, 0, 99) == [(2, "Bob", 45, 1)]
    assert await store.read(night_results.month, ELSEWHERE, 1, 0, 99) == []
