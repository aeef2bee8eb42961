import json
import os
import signal
import subprocess
import sys
import time
from importlib.metadata import version

import pytest

from tests.loopback import Discord, TerminalProcess

posix_only = pytest.mark.skipif(sys.platform == "win32", reason="needs POSIX signals and pipes")


@pytest.fixture
async def server():
    async with Discord() as discord:
        yield discord


@pytest.mark.parametrize(
    ("option", "expected"), [("--help", "doctor"), ("--version", version("gamenight-bot"))]
)
def test_help_and_version_import_nothing_slow(option, expected):
    command = [sys.executable, "-X", "importtime", "-m", "bot", option]
    run = subprocess.run(command, capture_output=True, text=True, check=True)
    imported = {line.split("|")[-1].strip() for line in run.stderr.splitlines()}
    assert expected in run.stdout
    assert "bot.cli" in imported
    assert imported.isdisjoint({"asyncio", "discord", "games", "rich", "sqlalchemy"})


@pytest.mark.parametrize("arguments", [[], ["run"]])
async def test_with_no_token_and_no_terminal_it_says_what_is_missing(server, tmp_path, arguments):
    run = await server.gamenight(tmp_path, *arguments, DISCORD_TOKEN=None)
    assert (run.status, run.stdout) == (1, "")
    assert run.stderr.startswith("DISCORD_TOKEN is not set")
    assert "Reset Token" in run.stderr


@pytest.mark.slow
async def test_a_rejected_token_is_explained(server, tmp_path):
    (tmp_path / ".env").write_text("DISCORD_TOKEN=no.longer.good")
    run = await server.gamenight(tmp_path, DISCORD_TOKEN=None)
    assert run.status == 1
    assert "Discord rejected DISCORD_TOKEN" in run.stderr
    assert "Traceback" not in run.output
    assert "no.longer.good" not in run.output


async def test_a_board_typed_with_spaces_is_one_board(server, tmp_path):
    (tmp_path / "words").write_text("cat\ndog\n")
    run = await server.gamenight(tmp_path, "solve", "ca", "/", "tx", "--words", "words", "--json")
    assert json.loads(run.stdout)["words"] == ["cat"]


async def test_a_count_that_is_not_positive_is_a_usage_error(server, tmp_path):
    run = await server.gamenight(tmp_path, "arena", "blackjack", "--players=a,b", "--games=0")
    assert run.status == 2
    assert "'0' is not a whole number of 1 or more" in run.stderr


@posix_only
async def test_ctrl_c_leaves_quietly(server, tmp_path):
    terminal = await TerminalProcess(server, tmp_path, [], {"DISCORD_TOKEN": None}).start()
    await server.until(lambda: "Your choice:" in terminal.output)
    os.kill(terminal.pid, signal.SIGINT)
    # Python notices a signal that came just before it began to read only when the read ends.
    await terminal.answer("Your choice:", "\n")
    assert await terminal.wait() == 130
    assert "Traceback" not in terminal.output


@posix_only
@pytest.mark.parametrize("arguments", [["solve", "pers/latg/sine/ters"], ["--help"]])
def test_a_closed_pipe_leaves_quietly(arguments):
    reader, writer = os.pipe()
    os.close(reader)
    command = [sys.executable, "-m", "bot", *arguments]
    environment = {**os.environ, "PYTHONUNBUFFERED": ""}
    run = subprocess.run(command, stdout=writer, stderr=subprocess.PIPE, env=environment)
    os.close(writer)
    assert (run.returncode, run.stderr) == (141, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="needs /dev/full")
@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ("solve ca/ts >/dev/full", 1, "Cannot write the output: No space left on device.\n"),
        ("solve - <&-", 1, "Standard input held no board."),
        ("play tictactoe <&- >&-", 0, ""),
    ],
)
def test_a_full_disk_or_a_closed_stream_gives_no_traceback(arguments, status, said):
    command = f"{sys.executable} -m bot {arguments}"
    run = subprocess.run(command, shell=True, capture_output=True, text=True, timeout=30)
    assert run.returncode == status
    assert run.stderr.startswith(said)
    assert "Traceback" not in run.stderr


def test_a_huge_line_is_refused_and_the_game_goes_on():
    command = [sys.executable, "-m", "bot", "play", "tictactoe"]
    typed = "x" * 200_000 + "\nhelp\n"
    run = subprocess.run(command, input=typed, capture_output=True, text=True, timeout=30)
    assert (run.returncode, run.stdout.count("too long")) == (0, 1)
    assert "> help" in run.stdout


@posix_only
@pytest.mark.slow
@pytest.mark.parametrize("stop", ["SIGTERM", "SIGKILL"])
def test_a_stopped_arena_leaves_no_children(stop):
    command = [sys.executable, "-m", "bot", "arena", "chinesepoker", "--players=hard,hard,hard"]
    with subprocess.Popen([*command, "--games=20000"], stderr=subprocess.PIPE) as arena:
        time.sleep(3)
        arena.send_signal(signal.Signals[stop])
        # Every child holds this pipe open for as long as it lives.
        _, said = arena.communicate(timeout=10)
    assert b"Traceback" not in said
