"""level:match, and the levels that a result offers."""

import re

import pytest

from bot.features.records.steps import matching, ratings
from games.core import Level
from games.registry import GAMES
from tests.simulated import labels, words_of

MATCHED = [game for game in GAMES.values() if game.strengths]


def rated_at(message):
    return int(re.search(r"matched, rated (\d+)", message.content)[1])


async def round_of(server, words, **options):
    """Play a round of Boggle alone. Return the computer's rating as first shown, and the result."""
    await server.start(server.ann, "boggle", **options)
    before = rated_at(server.table())
    await server.enter(server.ann, server.table(), " ".join(words_of(server.table())[-words:]))
    await server.wait(200)
    assert rated_at(server.table()) == before
    return before, server.table()


async def test_boggle_is_matched_by_default_and_follows_recent_scores(server):
    first, _ = await round_of(server, 40)
    second, result = await round_of(server, 40)
    assert first == ratings.rating(ratings.NEWCOMER)
    assert second > first + 200
    assert not any(label.startswith("Try") for label in labels(result))
    await server.restart()
    await server.press(server.ann, result, "Play again")
    assert rated_at(server.table()) > first + 200
    assert re.search(r"match +\d", await server.stats(server.ann))


async def test_poker_grows_weaker_after_losses(server):
    seen = []
    for _ in range(3):
        await server.start(server.ann, "chinesepoker")
        seen.append(rated_at(server.hand(server.ann)))
        await server.quit(server.ann, server.hand(server.ann))
    assert seen[0] > seen[1] > seen[2]


async def test_a_servers_level_wins_over_the_default_but_not_over_a_choice(server):
    await server.start(server.member("Meg", manage_guild=True), "settings", level="easy")
    await server.start(server.ann, "chinesepoker")
    assert "Chinese Poker · easy" in server.hand(server.ann).content
    await server.start(server.bob, "chinesepoker", level="match")
    assert rated_at(server.hand(server.bob)) == 1000


async def test_a_loss_at_a_fixed_level_offers_the_one_below(server):
    await server.start(server.ann, "tictactoe")
    lost = await server.finish(server.ann)
    await server.press(server.ann, lost, "Try normal")
    assert "Tic Tac Toe · normal" in server.table().content


@pytest.mark.parametrize("game", MATCHED, ids=lambda game: game.name)
def test_a_stronger_computer_is_rated_higher_and_a_level_keeps_its_rating(game):
    fits = [matching.fit(game, 0, [step / 20]) for step in range(21)]
    assert [each.rating for each in fits] == sorted({each.rating for each in fits})
    for level in Level:
        preset = matching.fit(game, 0, [game.strengths[level]])
        assert preset.rating == ratings.computers(game.name)[level].points


def test_one_thrown_round_changes_nothing_and_many_cannot_bring_a_far_weaker_computer():
    boggle = GAMES["boggle"]
    usual = matching.fit(boggle, 1400, [0.5] * 5)
    assert matching.fit(boggle, 1400, [0.5, 0.5, 0.5, 0.5, 0]) == usual
    assert matching.fit(boggle, 1400, [0] * 5).rating == pytest.approx(1400 - matching.SLACK, abs=1)
