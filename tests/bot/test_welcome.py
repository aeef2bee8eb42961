import sys

import pytest

from games.registry import GAMES
from tests.loopback import Discord, TerminalProcess

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs a pseudo-terminal")
END_OF_INPUT = "\x04"


@pytest.fixture
async def server():
    async with Discord() as discord:
        yield discord


@pytest.fixture
async def terminal(server, tmp_path):
    return await TerminalProcess(server, tmp_path, [], {"DISCORD_TOKEN": None}).start()


async def test_a_game_can_be_played_at_once(server, terminal, tmp_path):
    await terminal.answer("Your choice:", "chess\n")
    await terminal.answer("Type a number", f"{list(GAMES).index('tictactoe') + 1}\nquit\n")
    assert await terminal.wait() == 0
    assert "Tic Tac Toe" in terminal.output
    assert (server.requests, list(tmp_path.iterdir())) == ([], [])


@pytest.mark.slow
async def test_set_up_asks_until_a_token_is_good_then_saves_it_and_starts_the_bot(
    server, terminal, tmp_path
):
    env = tmp_path / ".env"
    env.write_text("# mine\nDISCORD_TOKEN=\nLOG_LEVEL=ERROR\n")
    await terminal.answer("Your choice:", "s\n")
    for pasted in ("123456789012345678", "rejected.token", f" Bot {server.token}"):
        await terminal.answer("Paste the token", f"{pasted}\n")
    await terminal.ready()

    for expected in ("New Application", "an application id", "Discord rejected", "client_id="):
        assert expected in terminal.output
    assert server.token not in terminal.output
    assert env.read_text() == f"# mine\nDISCORD_TOKEN={server.token}\nLOG_LEVEL=ERROR\n"
    assert env.stat().st_mode & 0o777 == 0o600


async def test_a_token_that_could_not_be_checked_is_not_saved(server, terminal, tmp_path):
    await server.refuse_connections()
    await terminal.answer("Your choice:", "s\n")
    await terminal.answer("Paste the token", f"{server.token}\n")
    await terminal.answer("Paste the token", END_OF_INPUT)
    assert await terminal.wait() == 0
    assert "Cannot reach Discord" in terminal.output
    assert "Traceback" not in terminal.output
    assert list(tmp_path.iterdir()) == []
