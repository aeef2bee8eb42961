"""Quit, Cancel, and what a manager may end."""

import pytest

from tests.simulated import is_over, labels, said, words_of


async def test_quit_asks_first_and_in_private(server):
    await server.start(server.ann, "tictactoe")
    asked = await server.press(server.ann, server.table(), "Quit")
    assert asked.ephemeral
    await server.press(server.ann, asked.response.message, "No, play on")
    assert not is_over(server.table())
    await server.quit(server.ann, server.table())
    assert "Ann resigned." in server.table().content


async def test_someone_who_leaves_a_lobby_is_no_longer_told_they_have_a_seat(server):
    await server.start(server.ann, "chinesepoker", open=True)
    await server.press(server.bob, server.table(), "Join")
    await server.press(server.bob, server.table(), "Cancel")
    assert "no longer at this table" in server.hand(server.bob).content


@pytest.mark.parametrize(
    ("game", "options", "label"),
    [
        ("blackjack", {}, "Quit"),
        ("boggle", {}, "End round"),
        ("tictactoe", {"open": True}, "Cancel"),
    ],
)
async def test_a_manager_ends_anyones_game_and_it_counts_for_nobody(server, game, options, label):
    manager = server.member("Meg", manage_guild=True)
    await server.start(server.ann, game, **options)
    question = (await server.press(manager, server.table(), label)).response.message
    yes = question.components[0].children[0]
    assert "Manage Server" in said(await server.forge(server.bob, server.table(), yes.custom_id))

    await server.press(manager, question, "Yes, end it")
    assert "called off" in server.table().content
    assert "No finished games" in await server.stats(server.ann)


async def test_a_manager_cannot_wipe_out_their_own_game(server):
    manager = server.member("Meg", manage_guild=True)
    table_id = (await server.start(manager, "tictactoe"))._interaction.id
    asked = await server.press(manager, server.table(), "Quit")
    assert labels(asked.response.message) == ["Yes, quit", "No, play on"]
    await server.forge(manager, server.table(), f"end!:{table_id:x}:0:")
    assert not is_over(server.table())


async def test_a_manager_who_has_quit_cannot_call_off_the_game_that_goes_on(server):
    manager = server.member("Meg", manage_guild=True)
    table_id = (await server.start(manager, "chinesepoker", opponent=server.ann))._interaction.id
    await server.press(server.ann, server.table(), "Join")
    await server.quit(manager, server.table())
    assert not labels((await server.press(manager, server.table(), "Quit")).response.message)
    await server.forge(manager, server.table(), f"end!:{table_id:x}:0:")
    assert not is_over(server.table())


async def test_a_manager_who_is_in_a_round_cannot_call_it_off(server):
    manager = server.member("Meg", manage_guild=True)
    await server.start(server.ann, "boggle")
    await server.enter(manager, server.table(), words_of(server.table())[0])
    assert not labels((await server.press(manager, server.table(), "End round")).response.message)
