"""What gives way when the bot cannot keep up."""

from types import SimpleNamespace

import pytest

from bot.discord_app import backlog
from bot.workers import TooBusy, Worker
from tests.simulated import code_block, is_over, said

BUSY = "running games come first"


@pytest.fixture
def slow_clock(monkeypatch):
    """Each reading takes `step` seconds, so an interaction seems to wait that long."""
    clock = SimpleNamespace(now=backlog.monotonic() + 1000, step=0)

    def read():
        clock.now += clock.step
        return clock.now

    monkeypatch.setattr(backlog, "monotonic", read)
    return clock


async def test_new_games_wait_until_it_has_caught_up_and_running_ones_go_on(server, slow_clock):
    await server.start(server.bob, "tictactoe")
    finished = await server.finish(server.bob)
    await server.start(server.ann, "tictactoe")
    slow_clock.step = 1
    assert BUSY not in said(await server.start(server.bob, "blackjack")), "One stall is no overload"
    slow_clock.step = 0.04
    for _ in range(40):
        await server.press(server.cat, server.table(), "Rules")
    for command in ("blackjack", "boggle", "gamenight"):
        assert BUSY in said(await server.start(server.cat, command))
    assert BUSY in said(await server.press(server.bob, finished, "Play again"))
    assert BUSY not in said(await server.start(server.ann, "tictactoe"))
    await server.move(server.ann)
    assert code_block(server.table()).count("X") == 1
    slow_clock.now, slow_clock.step = slow_clock.now + 3, 0
    assert BUSY not in said(await server.start(server.cat, "blackjack"))


async def test_a_game_in_which_hard_played_as_normal_is_rated_as_normal(server, monkeypatch):
    async def too_busy(*_):
        raise TooBusy

    monkeypatch.setattr(Worker, "run", too_busy)
    await server.start(server.ann, "chinesepoker", level="hard")
    assert is_over(await server.finish(server.ann))
    assert "counts as normal" in server.hand(server.ann).content
    tally = await server.stats(server.ann)
    assert (" normal " in tally, " hard " in tally) == (True, False)
