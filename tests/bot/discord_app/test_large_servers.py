"""What a large server asks for must not be worked out where moves queue."""

import threading
from collections import Counter

import pytest
from sqlalchemy import Engine, event

from bot.features.records.months import day_of
from bot.tables.steps.deadlines import DAY
from tests import histories
from tests.bot.discord_app.test_forgetting import now
from tests.bot.features.daily.test_commands import attempt, posting_to
from tests.simulated import said
from tools.bench import history

PLAYERS = 2000
STEPS_A_CALL = 100


@pytest.fixture
def longest():
    """The most steps of SQLite's machine that one statement has taken, by the store's thread."""
    most, running = Counter(), Counter()

    def lane():
        return threading.current_thread().name.partition("_")[0]

    def step():
        running[lane()] += STEPS_A_CALL
        most[lane()] = max(most[lane()], running[lane()])

    def begin(connection, *_):
        running[lane()] = 0
        connection.connection.driver_connection.set_progress_handler(step, STEPS_A_CALL)

    event.listen(Engine, "before_cursor_execute", begin)
    yield most
    event.remove(Engine, "before_cursor_execute", begin)


@pytest.mark.slow
async def test_no_read_or_write_of_play_grows_with_a_server(server, longest):
    ann, bob, guild_id = server.ann, server.bob, server.guild.id
    await server.restart(down_for=30 * DAY)
    manager, news = await posting_to(server)
    today = day_of(at := now(server))

    def crowd(connection):
        history.invent(connection, PLAYERS, PLAYERS, guild_id, ())
        history.invent_dailies(connection, guild_id, range(1, PLAYERS), range(today, today + 1))
        for back in range(100):
            histories.night(connection, guild_id, news.id, at - back, server.cat, manager, bob)

    await server.bot.app.store.write(crowd)
    longest.clear()
    result, _ = await attempt(server, ann, 1)
    assert f"of {PLAYERS}" in result.content
    for board in ("daily", "nights", "hall", "boggle"):
        await server.start(ann, "leaderboard", game=board, period="all_time")
    await server.stats(ann, player=bob)
    for command in ("manage remove", "manage restore"):
        await server.start(manager, command, player=ann)
    question = (await server.start(manager, "manage season")).response.message
    assert "has begun" in said(await server.press(manager, question, "Yes, start a new season"))
    await server.restart(down_for=DAY + 300)
    await server.wait(15)
    assert len(server.public(news)) == 2
    assert (
        max(longest["store-read"], longest["store-write"])
        < 1000
        < PLAYERS
        < longest["store-browse"]
    )
