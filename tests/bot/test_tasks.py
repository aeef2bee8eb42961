import asyncio

from bot.tasks import BackgroundTasks


async def test_work_that_comes_while_the_bot_stops_is_not_begun():
    background, before, after = BackgroundTasks(), asyncio.Event(), asyncio.Event()

    async def mark(event):
        event.set()

    background.start("ready", lambda: mark(before))
    await background.finish()
    background.cancel()
    background.start("ready", lambda: mark(after))
    await background.finish()
    assert (before.is_set(), after.is_set()) == (True, False)
