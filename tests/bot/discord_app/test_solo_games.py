"""One person against the computer, from the command to the result."""

import discord
import pytest

from tests.simulated import CARD, buttons, code_block, is_over, labels, moves, said

TURN_GAMES = ("tictactoe", "blackjack", "chinesepoker")
RESULTS = ("wins!", "A tie between Ann and Computer.")


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_a_game_is_played_to_its_result_and_again(night, game):
    await night.start(night.ann, game, level="easy")
    table = await night.finish(night.ann)
    assert any(result in table.content for result in RESULTS)
    assert "??" not in table.content

    await night.press(night.ann, table, "Play again")
    assert night.table().id == table.id
    assert "· easy" in night.table().content
    assert "Score: Ann" in night.table().content
    await night.finish(night.ann)


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_a_game_is_played_in_a_dm(night, game):
    user = night.ann.user
    await user.slash(game)
    await night.wait(0.01)
    assert is_over(await night.finish(user, channel=user.dm_channel))


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_a_game_is_played_in_a_thread(night, game):
    await night.bot.get_channel(night.channel.id).create_thread(
        name="side", type=discord.ChannelType.public_thread
    )
    await night.wait(0.01)
    (thread,) = night.channel.threads
    await night.ann.slash(thread, game)
    await night.wait(0.01)
    assert is_over(await night.finish(night.ann, channel=thread))


async def test_the_default_levels(night):
    for game, level in zip(TURN_GAMES, ("hard", "normal", "normal"), strict=True):
        await night.start(night.ann, game)
        assert f"· {level}" in night.table().content


async def test_minimax_answers_in_the_same_update_and_marks_its_line(night):
    await night.start(night.ann, "tictactoe")
    requests = len(night.env.http_requests)
    await night.move(night.ann)
    assert len(night.env.http_requests) == requests + 1
    assert sorted(labels(night.table())[:9]) == ["O", "X", *"·" * 7]
    table = await night.finish(night.ann)
    assert code_block(table).count("[O]") == 3


async def test_blackjack_deals_a_private_hand_at_once(night):
    await night.start(night.ann, "blackjack", rules="classic")
    hand = night.hand(night.ann)
    assert len(CARD.findall(hand.content)) == 2
    assert "Total:" in hand.content
    assert "Classic" in hand.content
    assert labels(hand)[:2] == ["Hit", "Stand"]
    assert not CARD.findall(night.table().content)


async def test_the_ace_choice_makes_no_public_update(night):
    await night.start(night.ann, "blackjack")
    while "Ace: count as 1" not in labels(night.hand(night.ann)):
        await night.quit(night.ann, night.table())
        await night.press(night.ann, night.table(), "Play again")
    await night.restart()
    hand, requests = night.hand(night.ann), len(night.env.http_requests)
    total = int(code_block(hand).split()[-1])

    await night.press(night.ann, hand, "Ace: count as 1")
    assert f"Total: {total - 10}" in night.hand(night.ann).content
    await night.press(night.ann, night.hand(night.ann), "Ace: count as 11")
    assert f"Total: {total}" in night.hand(night.ann).content
    paths = [each.path for each in night.env.http_requests[requests:]]
    assert [path.split("/")[1] for path in paths if "/oauth2/" not in path] == ["interactions"] * 2


async def test_a_full_house_takes_a_second_tap_for_its_pair(night):
    def opener():
        return next((each for each in labels(night.hand(night.ann)) if "+ pair" in each), None)

    await night.start(night.ann, "chinesepoker")
    while not opener():
        await night.quit(night.ann, night.table())
        await night.press(night.ann, night.table(), "Play again")
    first_page, label = labels(night.hand(night.ann)), opener()
    await night.press(night.ann, night.hand(night.ann), label)
    assert labels(night.hand(night.ann))[:2] == ["Pass", "Back"]
    await night.press(night.ann, night.hand(night.ann), "Back")
    assert labels(night.hand(night.ann)) == first_page

    await night.press(night.ann, night.hand(night.ann), label)
    await night.move(night.ann)
    await night.wait(10)
    assert "Ann: 13" in night.table().content


async def test_hard_computers_think_in_a_worker_and_the_hand_refreshes(night):
    await night.start(night.ann, "chinesepoker", level="hard")
    await night.press(night.ann, night.hand(night.ann), button=moves(night.hand(night.ann))[0])
    assert "Your turn." in night.hand(night.ann).content
    assert is_over(await night.finish(night.ann))


async def test_quitting_resigns_and_shows_all_cards(night):
    await night.start(night.ann, "blackjack")
    await night.quit(night.ann, night.table())
    table = night.table()
    assert "Ann resigned." in table.content
    assert "Computer wins!" in table.content
    assert len(CARD.findall(table.content)) == 4
    assert labels(night.hand(night.ann)) == ["Play again", "Review"]


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_a_hint_is_private_and_marks_the_game(night, game):
    await night.start(night.ann, game)
    result = await night.press(night.ann, night.screen_of(night.ann), "Hint")
    assert result.response.ephemeral
    assert "Hint: " in said(result)
    await night.wait(10)
    assert "hinted" in night.table().content
    assert "Hint: " not in night.table().content


@pytest.mark.parametrize("game", [*TURN_GAMES, "boggle"])
async def test_a_name_stays_text(night, game):
    player = night.member("@everyone ```")
    await night.start(player, game)
    if game == "boggle":
        await night.wait(200)
    else:
        await night.finish(player)
    table = night.table()
    assert "@\u200beveryone \\`\\`\\`" in table.content
    assert table.content.count("```") % 2 == 0
    assert night.pings() == []
    assert all(len(button.custom_id) <= 100 for button in buttons(table))


async def test_the_spectators_copy_is_redrawn_every_ten_seconds_and_at_the_end(night):
    await night.start(night.ann, "chinesepoker", level="easy")
    shown = [night.table().content]
    for _ in range(2):
        await night.move(night.ann)
        await night.wait(5)
        assert night.table().content == shown[-1]
        await night.wait(5)
        assert night.table().content not in shown
        shown.append(night.table().content)
    while not is_over(night.hand(night.ann)):
        await night.move(night.ann)
    assert is_over(night.table())


@pytest.mark.parametrize(
    ("game", "games"), [("blackjack", 15), ("chinesepoker", 2), ("tictactoe", 3)]
)
async def test_no_tap_of_a_solo_player_is_forced(night, game, games):
    await night.start(night.ann, game, level="easy")
    for _ in range(games):
        while not is_over(screen := night.screen_of(night.ann)):
            is_lead = "You lead" in screen.content
            assert len(moves(screen)) > 1 or is_lead
            await night.press(night.ann, screen, button=moves(screen)[-(game != "blackjack")])
        await night.press(night.ann, screen, "Play again")


@pytest.mark.parametrize("game", [*TURN_GAMES, "boggle"])
async def test_anyone_can_read_a_tables_rules(night, game):
    await night.start(night.ann, game)
    result = await night.press(night.bob, night.table(), "Rules")
    assert result.ephemeral
    assert "How to play" in said(result)
