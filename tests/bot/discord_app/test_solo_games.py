"""One person against the computer, from the command to the result."""

import discord
import pytest

from tests.simulated import CARD, buttons, code_block, is_over, labels, moves, said

TURN_GAMES = ("tictactoe", "blackjack", "chinesepoker")
RESULTS = ("wins!", "It's a tie!")


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_a_game_is_played_to_its_result_and_again(server, game):
    await server.start(server.ann, game, level="easy")
    table = await server.finish(server.ann)
    assert any(result in table.content for result in RESULTS)
    assert "??" not in table.content

    await server.press(server.ann, table, "Play again")
    assert server.table().id == table.id
    assert "· easy" in server.screen_of(server.ann).content
    assert "Score: Ann" in server.screen_of(server.ann).content
    await server.finish(server.ann)


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_a_game_is_played_in_a_dm(server, game):
    user = server.ann.user
    await user.slash(game)
    await server.wait(0.01)
    assert is_over(await server.finish(user, channel=user.dm_channel))


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_a_game_is_played_in_a_thread(server, game):
    await server.bot.get_channel(server.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    await server.wait(0.01)
    (thread,) = server.channel.threads
    await server.ann.slash(thread, game)
    await server.wait(0.01)
    assert is_over(await server.finish(server.ann, channel=thread))


async def test_the_default_levels(server):
    for game, level in zip(TURN_GAMES, ("hard", "normal", "matched"), strict=True):
        await server.start(server.ann, game)
        assert f"· {level}" in server.screen_of(server.ann).content


async def test_minimax_answers_in_the_same_update_and_marks_its_line(server):
    await server.start(server.ann, "tictactoe")
    requests = len(server.env.http_requests)
    await server.move(server.ann)
    assert len(server.env.http_requests) == requests + 1
    assert labels(server.table())[:9] == [*"1234O678X"]
    table = await server.finish(server.ann)
    assert code_block(table).count("[O]") == 3


async def test_blackjack_deals_a_private_hand_at_once(server):
    await server.start(server.ann, "blackjack", rules="classic")
    hand = server.hand(server.ann)
    assert len(CARD.findall(hand.content)) == 2
    assert "Total:" in hand.content
    assert "Classic" in hand.content
    assert labels(hand)[:2] == ["Hit", "Stand"]
    assert not CARD.findall(server.table().content)


async def test_the_ace_choice_makes_no_public_update(server):
    await server.start(server.ann, "blackjack")
    while "Ace: count as 1" not in labels(server.hand(server.ann)):
        await server.quit(server.ann, server.table())
        await server.press(server.ann, server.table(), "Play again")
    await server.restart()
    hand, requests = server.hand(server.ann), len(server.env.http_requests)
    total = int(code_block(hand).split()[-1])

    await server.press(server.ann, hand, "Ace: count as 1")
    assert f"Total: {total - 10}" in server.hand(server.ann).content
    await server.press(server.ann, server.hand(server.ann), "Ace: count as 11")
    assert f"Total: {total}" in server.hand(server.ann).content
    paths = [each.path for each in server.env.http_requests[requests:]]
    assert [path.split("/")[1] for path in paths if "/oauth2/" not in path] == ["interactions"] * 2


async def test_a_full_house_takes_a_second_tap_for_its_pair(server):
    def opener():
        return next((each for each in labels(server.hand(server.ann)) if "+ pair" in each), None)

    await server.start(server.ann, "chinesepoker", level="normal")
    while not opener():
        await server.quit(server.ann, server.table())
        await server.press(server.ann, server.table(), "Play again")
    first_page, label = labels(server.hand(server.ann)), opener()
    await server.press(server.ann, server.hand(server.ann), label)
    assert labels(server.hand(server.ann))[:2] == ["Pass", "Back"]
    await server.press(server.ann, server.hand(server.ann), "Back")
    assert labels(server.hand(server.ann)) == first_page

    await server.press(server.ann, server.hand(server.ann), label)
    await server.move(server.ann)
    assert len(CARD.findall(code_block(server.hand(server.ann)))) == 13


@pytest.mark.slow
async def test_hard_computers_think_in_a_worker_and_the_hand_refreshes(server):
    await server.start(server.ann, "chinesepoker", level="hard")
    await server.press(
        server.ann, server.hand(server.ann), button=moves(server.hand(server.ann))[0]
    )
    assert moves(server.hand(server.ann))
    assert is_over(await server.finish(server.ann))


async def test_quitting_resigns_and_shows_all_cards(server):
    await server.start(server.ann, "blackjack")
    await server.quit(server.ann, server.table())
    table = server.table()
    assert "Ann resigned." in table.content
    assert "🤖 Bolt wins!" in table.content
    assert len(CARD.findall(server.hand(server.ann).content)) == 4
    assert labels(server.hand(server.ann)) == ["Play again", "Review"]


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_a_hint_is_private_and_marks_the_game(server, game):
    await server.start(server.ann, game)
    result = await server.press(server.ann, server.screen_of(server.ann), "Hint")
    assert result.response.ephemeral
    assert "Hint: " in said(result)
    await server.wait(10)
    assert "hint used" in server.screen_of(server.ann).content
    assert "Hint: " not in server.table().content


@pytest.mark.parametrize("game", [*TURN_GAMES, "boggle"])
async def test_a_name_stays_text(server, game):
    player = server.member("@everyone ```")
    await server.start(player, game)
    if game == "boggle":
        await server.wait(200)
    else:
        await server.finish(player)
    table = server.table()
    assert "@\u200beveryone \\`\\`\\`" in table.content
    assert table.content.count("```") % 2 == 0
    assert server.pings() == []
    assert all(len(button.custom_id) <= 100 for button in buttons(table))


@pytest.mark.parametrize(
    ("game", "games"), [("blackjack", 15), ("chinesepoker", 2), ("tictactoe", 3)]
)
@pytest.mark.slow
async def test_no_tap_of_a_solo_player_is_forced(server, game, games):
    await server.start(server.ann, game, level="easy")
    for _ in range(games):
        while not is_over(screen := server.screen_of(server.ann)):
            is_lead = "play anything" in screen.content
            assert len(moves(screen)) > 1 or is_lead
            await server.press(server.ann, screen, button=moves(screen)[-(game != "blackjack")])
        await server.press(server.ann, screen, "Play again")


@pytest.mark.parametrize("game", [*TURN_GAMES, "boggle"])
async def test_anyone_can_read_a_tables_rules(server, game):
    await server.start(server.ann, game)
    result = await server.press(server.bob, server.table(), "Rules")
    assert result.ephemeral
    assert "How to play" in said(result)


async def test_lessons_go_on_after_quitting_a_first_game_without_a_move(server):
    await server.start(server.ann, "chinesepoker")
    await server.quit(server.ann, server.table())
    await server.press(server.ann, server.hand(server.ann), "Play again")
    assert "📖" in server.hand(server.ann).content
    await server.move(server.ann)
    await server.quit(server.ann, server.table())
    await server.start(server.ann, "chinesepoker")
    assert "📖" not in server.hand(server.ann).content


async def test_a_first_tic_tac_toe_teaches_and_says_what_a_hint_and_a_restart_cost(server):
    await server.start(server.ann, "tictactoe")
    assert "Pick a square" in server.table().content
    assert "hinted wins aren't rated" in server.table().content
    assert "counts as a loss" in said(await server.start(server.ann, "tictactoe", level="easy"))
    await server.finish(server.ann)
    await server.start(server.ann, "tictactoe")
    assert "Pick a square" not in server.table().content
