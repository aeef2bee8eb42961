"""What holds at every table: its channel, its owner, restarts, and clicks that must not count."""

import discord
import pytest

from bot.tables.steps import play
from bot.tables.steps.deadlines import DAY
from tests.simulated import Server, code_block, is_over, labels, moves, said, words_of

TURN_GAMES = ("tictactoe", "blackjack", "chinesepoker")


async def test_two_channels_keep_their_own_games(night):
    other = night.guild.create_text_channel("other")
    await night.start(night.ann, "tictactoe")
    await night.ann.slash(other, "tictactoe")
    await night.move(night.ann)
    assert "X" not in code_block(night.table(other))
    await night.finish(night.ann, channel=other)
    assert not is_over(night.table())


async def test_the_bare_command_brings_back_the_unfinished_game(night):
    await night.start(night.ann, "tictactoe")
    await night.move(night.ann)
    first = night.table()
    await night.start(night.ann, "tictactoe")
    assert night.table().id != first.id
    assert night.table().content == first.content
    assert "moved down" in night.public()[0].content
    assert labels(night.public()[0]) == []


async def test_with_options_it_asks_whether_to_resume(night):
    await night.start(night.ann, "tictactoe")
    await night.move(night.ann)
    before = night.table().content
    asked = await night.start(night.ann, "tictactoe", level="easy")
    assert asked.ephemeral
    await night.press(night.ann, asked.response.message, "Resume")
    assert night.table().content == before

    prompt = (await night.start(night.ann, "tictactoe", level="easy")).response.message
    await night.press(night.ann, prompt, "Resign and start anew")
    resigned, fresh = night.public()[-2:]
    assert "Ann resigned." in resigned.content
    assert "· easy" in fresh.content

    again = await night.press(night.ann, prompt, "Resign and start anew")
    assert "already have a table" in said(again)
    assert night.table().content == fresh.content


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_a_game_survives_a_restart(night, game):
    await night.start(night.ann, game)
    before = night.screen_of(night.ann)
    await night.restart()
    if game != "tictactoe":
        assert said(await night.press(night.ann, night.table(), "My hand")) == before.content
    await night.press(night.ann, before, button=moves(before)[0])
    assert is_over(await night.finish(night.ann))


async def test_a_computer_whose_turn_it_was_moves_after_a_restart(night):
    await night.start(night.ann, "chinesepoker", level="hard")
    night.bot.app.scheduler.stop()
    hand = night.hand(night.ann)
    await night.press(night.ann, hand, button=moves(hand)[0])
    assert "is thinking" in night.table().content
    await night.restart()
    assert "Ann's turn" in night.table().content


@pytest.mark.parametrize("game", TURN_GAMES)
async def test_play_goes_on_after_sixteen_minutes(night, game):
    await night.start(night.ann, game)
    await night.wait(16 * 60)
    if game != "tictactoe":
        await night.press(night.ann, night.table(), "My hand")
    assert is_over(await night.finish(night.ann))


async def test_a_table_idle_for_a_day_closes_as_a_loss(night):
    await night.start(night.ann, "blackjack")
    await night.wait(DAY - 60)
    assert not is_over(night.table())
    await night.wait(120)
    assert "Nobody moved for a day" in night.table().content
    assert " normal          0     1     0" in await night.stats(night.ann)


async def test_a_day_of_downtime_closes_nothing(night):
    await night.start(night.ann, "tictactoe")
    await night.restart(down_for=2 * DAY)
    assert not is_over(night.table())


async def test_a_finished_table_is_deleted_after_thirty_days(night):
    await night.start(night.ann, "tictactoe")
    table = await night.finish(night.ann)
    await night.restart(down_for=31 * DAY)
    assert "no longer stored" in said(await night.press(night.ann, table, "Play again"))


@pytest.mark.parametrize("label", ["·", "Hint", "Quit"])
async def test_a_stranger_changes_nothing(night, label):
    await night.start(night.ann, "tictactoe")
    before = night.table()
    result = await night.press(night.bob, before, label)
    assert result.ephemeral
    assert "not playing at this table" in said(result)
    assert night.table().content == before.content


@pytest.mark.parametrize("game", ["tictactoe", "chinesepoker"])
async def test_a_stale_or_repeated_click_only_redraws(night, game):
    await night.start(night.ann, game)
    old = night.screen_of(night.ann)
    await night.press(night.ann, old, button=moves(old)[0])
    after = night.table().content
    for button in moves(old)[:2]:
        result = await night.press(night.ann, old, button=button)
        assert "turn." in said(result)
        assert night.table().content == after


async def test_play_again_twice_starts_one_game(night):
    await night.start(night.ann, "tictactoe")
    table = await night.finish(night.ann)
    await night.press(night.ann, table, "Play again")
    assert "already have" in said(await night.press(night.ann, table, "Play again"))
    assert "not playing" in said(await night.press(night.bob, table, "Play again"))
    assert [is_over(each) for each in night.public()] == [False]


async def test_an_unexpected_error_is_logged_and_the_game_goes_on(
    database_url, monkeypatch, caplog
):
    async with Server(database_url) as night:
        await night.start(night.ann, "tictactoe")
        with monkeypatch.context() as broken:
            broken.setattr(play, "settle", lambda *_: 1 / 0)
            result = await night.move(night.ann)
        assert result.ephemeral
        assert "Sorry" in said(result)
        assert "ZeroDivisionError" in caplog.text
        assert "X" not in code_block(night.table())
        assert is_over(await night.finish(night.ann))


def channel_without(night, permission):
    overwrites = {night.guild.default_role: discord.PermissionOverwrite(**{permission: False})}
    return night.guild.create_text_channel("closed", overwrites=overwrites)


@pytest.mark.parametrize(
    ("denied", "named"),
    [("add_reactions", "Add Reactions"), ("read_message_history", "Read Message History")],
)
async def test_a_missing_permission_is_named_and_boggle_goes_by_form(night, denied, named):
    closed = channel_without(night, denied)
    result = await night.ann.slash(closed, "boggle")
    grid, (explanation,) = result.response.message, result.followups
    assert explanation.ephemeral
    assert named in explanation.content
    assert "press Enter words. Chat does not count" in grid.content
    assert "Accepted" in said(await night.enter(night.ann, grid, words_of(grid)[0]))


async def test_a_grid_that_the_bot_may_not_post_is_the_commands_own_answer(night):
    night.env.inject_error("POST", "/channels/*/messages", status=403, code=50001)
    assert "does not let me post" in said(await night.start(night.ann, "boggle"))
    assert night.table().interaction_metadata is not None
    await night.wait(182)
    assert is_over(night.table())
