"""What holds at every table: its channel, its owner, restarts, and clicks that must not count."""

import discord
import pytest

from bot.tables.steps import play
from bot.tables.steps.deadlines import DAY
from tests.simulated import Server, buttons, code_block, is_over, moves, said, words_of

TURN_GAMES = ("tictactoe", "blackjack", "chinesepoker")


async def test_two_channels_keep_their_own_games(server):
    other = server.guild.create_text_channel("other")
    await server.start(server.ann, "tictactoe")
    await server.ann.slash(other, "tictactoe")
    await server.move(server.ann)
    assert "X" not in code_block(server.table(other))
    await server.finish(server.ann, channel=other)
    assert not is_over(server.table())


async def test_the_bare_command_brings_back_the_unfinished_game(server):
    await server.start(server.ann, "tictactoe")
    await server.move(server.ann)
    first = server.table()
    await server.start(server.ann, "tictactoe")
    assert server.table().id != first.id
    assert server.table().content == first.content
    assert len(server.public()) == 1


async def test_with_options_it_asks_whether_to_resume(server):
    await server.start(server.ann, "tictactoe")
    await server.move(server.ann)
    before = server.table().content
    asked = await server.start(server.ann, "tictactoe", level="easy")
    assert asked.ephemeral
    await server.press(server.ann, asked.response.message, "Resume")
    assert server.table().content == before

    prompt = (await server.start(server.ann, "tictactoe", level="easy")).response.message
    await server.press(server.ann, prompt, "Resign and start over")
    resigned, fresh = server.public()[-2:]
    assert "Ann resigned." in resigned.content
    assert "· easy" in fresh.content

    assert server.private(server.ann) == []
    again = await server.forge(server.ann, fresh, buttons(prompt)[-1].custom_id)
    assert "already playing" in said(again)
    assert server.table().content == fresh.content


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_a_game_survives_a_restart(server, game):
    await server.start(server.ann, game)
    before = server.screen_of(server.ann)
    await server.restart()
    if game != "tictactoe":
        assert said(await server.press(server.ann, server.table(), "My hand")) == before.content
    await server.press(server.ann, before, button=moves(before)[0])
    assert is_over(await server.finish(server.ann))


@pytest.mark.slow
async def test_a_computer_whose_turn_it_was_moves_after_a_restart(server):
    await server.start(server.ann, "chinesepoker", level="hard")
    server.bot.app.scheduler.stop()
    hand = server.hand(server.ann)
    await server.press(server.ann, hand, button=moves(hand)[0])
    assert "is thinking" in server.hand(server.ann).content
    await server.restart()
    await server.press(server.ann, server.table(), "My hand")
    assert moves(server.hand(server.ann))


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_play_goes_on_after_sixteen_minutes(server, game):
    await server.start(server.ann, game)
    await server.wait(16 * 60)
    if game != "tictactoe":
        await server.press(server.ann, server.table(), "My hand")
    assert is_over(await server.finish(server.ann))


async def test_a_day_of_downtime_closes_nothing(server):
    await server.start(server.ann, "tictactoe")
    await server.restart(down_for=2 * DAY)
    assert not is_over(server.table())


async def test_a_finished_table_is_deleted_after_thirty_days(server):
    await server.start(server.ann, "tictactoe")
    table = await server.finish(server.ann)
    await server.restart(down_for=31 * DAY)
    assert "no longer" in said(await server.press(server.ann, table, "Play again"))


@pytest.mark.parametrize("label", ["5", "Hint", "Quit"])
async def test_a_stranger_changes_nothing(server, label):
    await server.start(server.ann, "tictactoe")
    before = server.table()
    result = await server.press(server.bob, before, label)
    assert result.ephemeral
    assert "not in this game" in said(result)
    assert server.table().content == before.content


@pytest.mark.parametrize("game", ["tictactoe", "chinesepoker"])
async def test_a_stale_or_repeated_click_only_redraws(server, game):
    await server.start(server.ann, game)
    old = server.screen_of(server.ann)
    await server.press(server.ann, old, button=moves(old)[0])
    after = server.table().content
    for button in moves(old)[:2]:
        result = await server.press(server.ann, old, button=button)
        assert "Too late" in said(result) or said(result) == after
        assert server.table().content == after


async def test_play_again_twice_starts_one_game(server):
    await server.start(server.ann, "tictactoe")
    table = await server.finish(server.ann)
    await server.press(server.ann, table, "Play again")
    assert "already playing" in said(await server.press(server.ann, table, "Play again"))
    assert "not in this game" in said(await server.press(server.bob, table, "Play again"))
    assert [is_over(each) for each in server.public()] == [False]


async def test_an_unexpected_error_is_logged_and_the_game_goes_on(
    database_url, monkeypatch, caplog
):
    async with Server(database_url) as server:
        await server.start(server.ann, "tictactoe")
        with monkeypatch.context() as broken:
            broken.setattr(play, "settle", lambda *_: 1 / 0)
            result = await server.move(server.ann)
        assert result.ephemeral
        assert "Sorry" in said(result)
        assert "ZeroDivisionError" in caplog.text
        assert "X" not in code_block(server.table())
        assert is_over(await server.finish(server.ann))


def channel_without(server, permission):
    overwrites = {server.guild.default_role: discord.PermissionOverwrite(**{permission: False})}
    return server.guild.create_text_channel("closed", overwrites=overwrites)


@pytest.mark.parametrize(
    ("denied", "named"),
    [("add_reactions", "Add Reactions"), ("read_message_history", "Read Message History")],
)
async def test_a_missing_permission_is_named_and_boggle_goes_by_form(server, denied, named):
    closed = channel_without(server, denied)
    result = await server.ann.slash(closed, "boggle")
    grid, (explanation,) = result.response.message, result.followups
    assert explanation.ephemeral
    assert named in explanation.content
    assert "Press Enter words to play. Chat doesn't count" in grid.content
    assert "Accepted" in said(await server.enter(server.ann, grid, words_of(grid)[0]))


async def test_a_grid_that_the_bot_may_not_post_is_the_commands_own_answer(server):
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    assert "can't post in this channel" in said(await server.start(server.ann, "boggle"))
    assert server.table().interaction_metadata is not None
    await server.wait(182)
    assert is_over(server.table())
