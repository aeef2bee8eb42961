import asyncio

import pytest

from bot.discord_app.messages import budget
from bot.discord_app.messages.budget import PER_SECOND, Budget, Priority
from bot.store.rows import Shards


async def settle():
    for _ in range(3):
        await asyncio.sleep(0)


async def admitted(spending, count, priority):
    waiting = [asyncio.create_task(spending.take(priority, object())) for _ in range(count)]
    await settle()
    done = sum(each.done() for each in waiting)
    for each in waiting:
        each.cancel()
    await settle()
    return done


@pytest.mark.parametrize("split", [[4], [1, 3], [1, 1, 1, 1]])
async def test_processes_share_the_limit_by_their_shards(split):
    shares = [
        await admitted(Budget(Shards(4, tuple(range(own)))), 99, Priority.URGENT) for own in split
    ]
    assert shares == [PER_SECOND * own // 4 for own in split]


async def test_background_posts_leave_room_for_games():
    spending = Budget(None)
    assert await admitted(spending, 2000, Priority.BACKGROUND) < 30
    assert await admitted(spending, 10, Priority.REACTION) == 10


async def test_nights_that_all_begin_at_once_leave_room_for_a_tap():
    spending = Budget(None)
    await admitted(spending, 2000, Priority.REMINDER)
    assert await admitted(spending, 3, Priority.URGENT) == 3


async def test_a_place_goes_to_the_most_urgent_and_a_result_jumps_the_queue():
    spending, order = Budget(Shards(PER_SECOND, (0,))), []

    async def spend(name, priority):
        await spending.take(priority, name)
        order.append(name)
        spending.give_back(used=False)

    await spending.take(Priority.URGENT, "first")
    waiting = [
        ("reaction", Priority.REACTION),
        ("score", Priority.SCORE),
        ("result", Priority.SCORE),
        ("reminder", Priority.REMINDER),
    ]
    everyone = asyncio.gather(*(spend(*each) for each in waiting))
    await settle()
    spending.hurry("result", Priority.URGENT)
    spending.give_back(used=False)
    await everyone
    assert order == ["result", "reminder", "score", "reaction"]


async def test_a_used_place_is_free_only_after_the_window(monkeypatch):
    monkeypatch.setattr(budget, "WINDOW", 3600)
    spending = Budget(None)
    assert await admitted(spending, 99, Priority.URGENT) == PER_SECOND
    spending.give_back(used=True)
    spending.give_back(used=False)
    assert await admitted(spending, 99, Priority.URGENT) == 1
