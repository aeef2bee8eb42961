"""Play again: the same messages while they are in sight, and what a result offers."""

import re

import pytest

from tests.simulated import buttons, is_over, labels, moves, said


async def play_hand(server):
    hand = server.hand(server.ann)
    while not is_over(hand):
        await server.press(server.ann, hand, "Stand")
        hand = server.hand(server.ann)


def all_messages(server):
    return server.channel.history(viewer=server.ann)


@pytest.mark.parametrize("pressed_on", ["table", "hand"])
@pytest.mark.slow
async def test_sixteen_hands_of_blackjack_leave_two_messages(server, pressed_on):
    await server.start(server.ann, "blackjack")
    for _ in range(15):
        await play_hand(server)
        where = server.table() if pressed_on == "table" else server.hand(server.ann)
        await server.press(server.ann, where, "Play again")
        assert not is_over(server.table())
        assert re.search("won the last game|last game was a tie", server.hand(server.ann).content)
    await play_hand(server)

    assert len(all_messages(server)) == 2
    score = server.hand(server.ann).content.partition("Score:")[2].splitlines()[0]
    assert sum(map(int, re.findall(r"\d+", score))) == 16


async def test_a_table_that_chat_has_buried_is_not_reused(server):
    await server.start(server.ann, "tictactoe")
    finished = await server.finish(server.ann)
    for _ in range(5):
        await server.bob.send(server.channel, "chatter")
    await server.press(server.ann, finished, "Play again")
    assert [is_over(each) for each in server.public()] == [True, False]


@pytest.mark.parametrize("restarted", [False, True])
async def test_the_last_games_buttons_never_redraw_the_new_one(server, restarted):
    await server.start(server.ann, "tictactoe")
    old = server.table()
    await server.press(server.ann, await server.finish(server.ann), "Play again")
    fresh = server.table().content
    if restarted:
        await server.restart()
    assert "over" in said(await server.press(server.ann, old, button=moves(old)[0]))
    await server.wait(30)
    assert server.table().content == fresh


async def test_friends_keep_their_table_and_hands_and_the_guest_is_pinged(server):
    await server.start(server.ann, "blackjack", opponent=server.bob)
    await server.press(server.bob, server.table(), "Join")
    await server.finish(server.ann, server.bob)
    await server.press(server.ann, server.hand(server.ann), "Play again")
    assert server.pings() == ["Bob", "Bob"]
    assert "Ann wants a rematch" in server.hand(server.bob).content

    await server.press(server.bob, server.hand(server.bob), "Join")
    assert "Your turn" in server.hand(server.bob).content
    assert "Bob's turn" in server.hand(server.ann).content
    assert [
        len(server.public()),
        len(server.private(server.ann)),
        len(server.private(server.bob)),
    ] == [1] * 3


async def test_a_friends_quick_rematch_does_not_take_away_the_result_or_its_review(server):
    await server.start(server.ann, "blackjack", opponent=server.bob)
    await server.press(server.bob, server.table(), "Join")
    await server.quit(server.bob, server.table())
    await server.press(server.ann, server.table(), "Play again")
    for message in (server.table(), server.hand(server.bob)):
        assert "Score: Bob 0 · Ann 1" in message.content
        assert "Ann won the last game." in message.content
        assert "Review" in labels(message)

    await server.press(server.bob, server.table(), "Cancel")
    assert "Review: Blackjack" in said(await server.press(server.bob, server.table(), "Review"))


async def test_a_win_shows_the_rating_change_and_offers_the_next_level(server):
    await server.start(server.ann, "blackjack", level="easy")
    await play_hand(server)
    while "Ann wins!" not in server.table().content:
        assert "Try normal" not in labels(server.table())
        await server.press(server.ann, server.table(), "Play again")
        await play_hand(server)

    rating = re.search(r"Your rating: (\d+) \(\+\d+\)", server.hand(server.ann).content)[1]
    assert f"rating {rating}" in await server.stats(server.ann)
    await server.press(server.ann, server.table(), "Try normal")
    assert "· normal" in server.hand(server.ann).content


async def test_play_again_works_only_in_the_games_own_channel(server):
    await server.start(server.ann, "tictactoe")
    again = next(
        each for each in buttons(await server.finish(server.ann)) if each.label == "Play again"
    )
    server.channel = server.guild.create_text_channel("other")
    await server.start(server.bob, "tictactoe")
    assert "don't know that" in said(
        await server.forge(server.ann, server.table(), again.custom_id)
    )
