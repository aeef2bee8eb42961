import asyncio

from bot.tasks import Chores


async def test_work_that_comes_while_the_bot_stops_is_not_begun():
    chores, before, after = Chores(), asyncio.Event(), asyncio.Event()

    async def mark(event):
        event.set()

    chores.start("ready", lambda: mark(before))
    await chores.finish()
    chores.cancel()
    chores.start("ready", lambda: mark(after))
    await chores.finish()
    assert (before.is_set(), after.is_set()) == (True, False)
