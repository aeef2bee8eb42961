"""Quit, Cancel, and what a manager may end."""

import pytest

from tests.simulated import is_over, labels, said


async def test_quit_asks_first_and_in_private(night):
    await night.start(night.ann, "tictactoe")
    asked = await night.press(night.ann, night.table(), "Quit")
    assert asked.ephemeral
    await night.press(night.ann, asked.response.message, "No, play on")
    assert not is_over(night.table())
    await night.quit(night.ann, night.table())
    assert "Ann resigned." in night.table().content


async def test_someone_who_leaves_a_lobby_is_no_longer_told_they_have_a_seat(night):
    await night.start(night.ann, "chinesepoker", open=True)
    await night.press(night.bob, night.table(), "Join")
    await night.press(night.bob, night.table(), "Cancel")
    assert "no longer at this table" in night.hand(night.bob).content


@pytest.mark.parametrize(
    ("game", "options", "label"),
    [
        ("blackjack", {}, "Quit"),
        ("boggle", {}, "End round"),
        ("tictactoe", {"open": True}, "Cancel"),
    ],
)
async def test_a_manager_ends_anyones_game_and_it_counts_for_nobody(night, game, options, label):
    manager = night.member("Meg", manage_guild=True)
    await night.start(night.ann, game, **options)
    question = (await night.press(manager, night.table(), label)).response.message
    yes = question.components[0].children[0]
    assert "Manage Server" in said(await night.forge(night.bob, night.table(), yes.custom_id))

    await night.press(manager, question, "Yes, end it")
    assert "called off" in night.table().content
    assert "No finished games" in await night.stats(night.ann)


async def test_a_manager_cannot_wipe_out_their_own_game(night):
    manager = night.member("Meg", manage_guild=True)
    table_id = (await night.start(manager, "tictactoe"))._interaction.id
    asked = await night.press(manager, night.table(), "Quit")
    assert labels(asked.response.message) == ["Yes, quit", "No, play on"]
    await night.forge(manager, night.table(), f"end!:{table_id:x}:0:")
    assert not is_over(night.table())


async def test_a_released_button_that_carries_its_options_still_starts_anew(night):
    table_id = (await night.start(night.ann, "blackjack"))._interaction.id
    prompt = (await night.start(night.ann, "blackjack", level="hard")).response.message
    assert all(len(button.custom_id) < 30 for button in prompt.components[0].children)
    released = f'anew:{table_id:x}:0:["easy",{{"rules":"classic"}},[],false]'
    await night.forge(night.ann, prompt, released)
    assert "· easy" in night.table().content
    assert "Classic" in night.hand(night.ann).content
