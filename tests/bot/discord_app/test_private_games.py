"""Games that say little or nothing in the channel."""

import pytest

from tests.simulated import board_of, is_over, labels, moves, said, words_of


async def play_out(server, player):
    while not is_over(hand := server.hand(player)):
        await server.press(player, hand, button=moves(hand)[-1])
    return hand


@pytest.fixture
async def quiet(server):
    await server.start(server.member("Boss", manage_guild=True), "settings", solo_games="private")
    return server


@pytest.mark.parametrize("game", ["blackjack", "chinesepoker"])
async def test_a_solo_card_games_table_is_short_and_changes_only_at_the_end(server, game):
    await server.start(server.ann, game, level="easy")
    table = server.table().content
    assert table.startswith("### Ann is playing")
    assert {"Rules", "Quit"} <= set(labels(server.hand(server.ann)))
    while not is_over(hand := server.hand(server.ann)):
        assert server.table().content == table
        await server.press(server.ann, hand, button=moves(hand)[-1])
        await server.wait(11)
    assert is_over(server.table())
    assert len(server.table().content.splitlines()) <= 3


@pytest.mark.parametrize("game", ["blackjack", "chinesepoker", "tictactoe"])
async def test_a_private_game_posts_nothing_until_it_is_shared_and_then_only_once(quiet, game):
    await quiet.start(quiet.ann, game, level="easy")
    await quiet.press(quiet.ann, await play_out(quiet, quiet.ann), "Play again")
    await quiet.restart()
    await quiet.start(quiet.ann, game)
    result = await play_out(quiet, quiet.ann)
    assert quiet.public() == []
    assert "No finished games" not in await quiet.stats(quiet.ann)

    await quiet.press(quiet.ann, result, "Share")
    assert "already shared" in said(await quiet.press(quiet.ann, result, "Share"))
    (shared,) = quiet.public()
    assert "Ann" in shared.content
    await quiet.press(quiet.bob, shared, "Have a go")
    assert moves(quiet.hand(quiet.bob))


async def test_games_with_friends_stay_public_where_solo_games_are_private(quiet):
    await quiet.start(quiet.ann, "tictactoe", opponent=quiet.bob)
    assert "Join" in labels(quiet.public()[-1])


async def test_someone_who_asks_for_a_round_while_one_runs_is_offered_their_own(server):
    await server.start(server.ann, "boggle")
    grid = server.table()
    offer = (await server.start(server.bob, "boggle", size=5, seconds=30)).response.message
    assert labels(offer) == ["Enter words", "Play my own round"]
    await server.press(server.bob, offer, "Play my own round")
    own = server.hand(server.bob)
    assert len(board_of(own)) == 5
    await server.enter(server.bob, own, " ".join(words_of(own)[:5]))
    await server.wait(32)
    assert "Bob: " in server.hand(server.bob).content
    assert "Share" in labels(server.hand(server.bob))
    assert board_of(server.table()) == board_of(grid)
    assert not is_over(server.table())
