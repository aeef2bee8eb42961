"""The Nim of release 1.0's docs/adding-a-game.md, added as that page says to a copy of the code."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parent.parent
GAME, SCREEN = (
    (ROOT / "tests" / "fixtures" / "nim" / name).read_text(encoding="utf-8")
    for name in ("game.txt", "screen.txt")
)
ON_DISCORD = """
import asyncio
from tests.simulated import Server, said

async def main():
    async with Server("sqlite:///games.db") as server:
        ann = server.ann
        await server.start(ann, "help")
        await server.press(ann, server.hand(ann), "Rules")
        print(said(await server.press(ann, server.hand(ann), "Nim")))
        await server.start(ann, "nim", level="hard")
        print(said(await server.press(ann, server.table(), "Rules")))
        print(said(await server.press(ann, server.table(), "Hint")))
        print((await server.finish(ann)).content)
        print(await server.stats(ann))

asyncio.run(main())
"""


@pytest.fixture(scope="module")
def python(tmp_path_factory):
    copy = tmp_path_factory.mktemp("nim")
    for package in ("bot", "games"):
        shutil.copytree(ROOT / package, copy / package)
    (copy / "games" / "nim").mkdir(exist_ok=True)  # a reader of the page may have added it
    (copy / "games" / "nim" / "__init__.py").touch()
    (copy / "games" / "nim" / "game.py").write_text(GAME, encoding="utf-8")
    (copy / "bot" / "screens" / "nim.py").write_text(SCREEN, encoding="utf-8")
    registry = copy / "games" / "registry.py"
    listed = registry.read_text(encoding="utf-8").replace("TicTacToe(),", "TicTacToe(), Nim(),")
    registry.write_text(f"from games.nim.game import Nim\n{listed}", encoding="utf-8")

    def run(*arguments, typed=""):
        path = os.pathsep.join(map(str, (copy, ROOT)))
        done = subprocess.run(
            [sys.executable, *arguments],
            cwd=copy,
            env={**os.environ, "PYTHONPATH": path, "PYTHONIOENCODING": "utf-8", "LANGUAGE": "en"},
            input=typed,
            capture_output=True,
            encoding="utf-8",
            timeout=120,
        )
        assert done.returncode == 0, done.stdout + done.stderr
        return done.stdout

    return run


def test_the_page_still_shows_it():
    page = (ROOT / "docs" / "adding-a-game.md").read_text(encoding="utf-8")
    assert GAME in page
    assert SCREEN in page


def test_a_round_can_still_be_written_against_the_first_imports(python):
    assert (
        python("-c", "from games.core import Feat, Reception, Round; print(Round.__name__)")
        == "Round\n"
    )


def test_on_discord(python):
    shown = python("-c", ON_DISCORD)
    assert shown.count("Take one to three sticks.") == 2
    for expected in ("Hint: take 1.", "🤖 Bolt took the last stick.", "Nim: "):
        assert expected in shown


def test_in_the_terminal(python):
    shown = python("-m", "bot", "play", "nim", "--level", "hard", typed="7\nhint\n" + "1\n" * 9)
    for expected in ("Take one to three", "I cannot read that.", "Hint: take 1.", "the last stick"):
        assert expected in shown


def test_in_the_arena(python):
    match = ("nim", "--players", "hard,random", "--games", "40", "--json")
    assert json.loads(python("-m", "bot", "arena", *match))["wins"][0] > 30


@pytest.mark.slow
def test_it_conforms(python):
    conformance = str(ROOT / "tests" / "test_conformance.py")
    ignoring_the_original = ("-o", "pythonpath=")
    assert " passed" in python("-m", "pytest", conformance, "-k", "nim", *ignoring_the_original)
