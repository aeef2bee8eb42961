"""Shared code works without the features, and does not speak of them."""

import ast
import re
from pathlib import Path

import pytest

import bot
from bot.discord_app.feature import Feature
from bot.features.installed import FEATURES
from bot.screens.screen import Verb
from games.registry import GAMES
from tests.simulated import Server, is_over, labels, said, words_of

SHARED = ("store", "tables", "screens", "discord_app")
FEATURE_WORDS = re.compile(r"daily|book|(?<!mid)(?<!game)night", re.IGNORECASE)


@pytest.fixture
def installed():
    return ()


async def test_the_four_games_are_played_with_no_features_at_all(server):
    assert {each.name for each in server.bot.tree.get_commands()} == {*GAMES, "help", "settings"}
    for game in ("tictactoe", "blackjack", "chinesepoker"):
        await server.start(server.ann, game)
        assert "rating" not in (await server.finish(server.ann)).content.lower()
    await server.start(server.ann, "boggle", seconds=30)
    word = words_of(server.table())[0]
    assert f"{word} +" in said(await server.enter(server.ann, server.table(), word))
    await server.wait(45)
    assert is_over(server.table())

    front = (await server.start(server.ann, "help")).response.message
    assert labels(front)[len(GAMES) :] == ["Rules", "Ways to play", "About"]
    settings = said(await server.start(server.member("Meg", manage_guild=True), "settings"))
    assert ("Turn length" in settings, "Daily" in settings) == (True, False)
    assert "don't know that" in said(await server.forge(server.ann, front, "daily:0:0:"))


@pytest.mark.slow
@pytest.mark.parametrize("count", range(1, len(FEATURES)))
async def test_a_feature_needs_none_that_come_after_it(count, database_url):
    async with Server(database_url, features=FEATURES[:count]) as server:
        await server.start(server.ann, "tictactoe")
        await server.finish(server.ann)
        assert re.search(r" hard +0 +1 +0", await server.stats(server.ann))
        assert "No champions" in said(await server.start(server.ann, "leaderboard", game="hall"))


def test_no_name_in_shared_code_speaks_of_a_feature():
    root = Path(bot.__file__).parent
    paths = [path for folder in SHARED for path in (root / folder).rglob("*.py")]
    found = {
        (path.name, name)
        for path in paths
        if "migrations" not in path.parts
        for name in (path.stem, *_names(path))
        if FEATURE_WORDS.search(name)
    }
    assert paths
    assert found == set()


def _names(path):
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        for field in ("id", "name", "attr", "arg"):
            if isinstance(name := getattr(node, field, None), str):
                yield name


async def test_a_feature_cannot_take_a_verb_that_is_in_use(database_url):
    class Clashing(Feature):
        buttons = dict.fromkeys([Verb.HINT])

    with pytest.raises(ValueError, match="hint"):
        await Server(database_url, features=[Clashing()]).__aenter__()


async def test_the_feature_in_the_manual_works(database_url):
    page = (Path(bot.__file__).parents[1] / "docs" / "architecture.md").read_text(encoding="utf-8")
    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], written := {})
    async with Server(database_url, features=[written["Coin"]()]) as server:
        assert said(await server.start(server.ann, "coin")) in ("Heads!", "Tails!")
