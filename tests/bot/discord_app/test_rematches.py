"""Play again: the same messages while they are in sight, and what a result offers."""

import re

import pytest

from tests.simulated import is_over, labels, moves, said


async def play_hand(night):
    hand = night.hand(night.ann)
    while not is_over(hand):
        await night.press(night.ann, hand, "Stand")
        hand = night.hand(night.ann)


def all_messages(night):
    return night.channel.history(viewer=night.ann)


@pytest.mark.parametrize("pressed_on", ["table", "hand"])
async def test_sixteen_hands_of_blackjack_leave_two_messages(night, pressed_on):
    await night.start(night.ann, "blackjack")
    for _ in range(15):
        await play_hand(night)
        where = night.table() if pressed_on == "table" else night.hand(night.ann)
        await night.press(night.ann, where, "Play again")
        for message in (night.table(), night.hand(night.ann)):
            assert not is_over(message)
            assert re.search("won the last game|last game was a tie", message.content)
    await play_hand(night)

    assert len(all_messages(night)) == 2
    score = night.table().content.partition("Score:")[2].splitlines()[0]
    assert sum(map(int, re.findall(r"\d+", score))) == 16


async def test_a_table_that_chat_has_buried_is_not_reused(night):
    await night.start(night.ann, "tictactoe")
    finished = await night.finish(night.ann)
    for _ in range(5):
        await night.bob.send(night.channel, "chatter")
    await night.press(night.ann, finished, "Play again")
    assert [is_over(each) for each in night.public()] == [True, False]


@pytest.mark.parametrize("restarted", [False, True])
async def test_the_last_games_buttons_never_redraw_the_new_one(night, restarted):
    await night.start(night.ann, "tictactoe")
    old = night.table()
    await night.press(night.ann, await night.finish(night.ann), "Play again")
    fresh = night.table().content
    if restarted:
        await night.restart()
    assert "over" in said(await night.press(night.ann, old, button=moves(old)[0]))
    await night.wait(30)
    assert night.table().content == fresh


async def test_friends_keep_their_table_and_hands_and_the_guest_is_pinged(night):
    await night.start(night.ann, "blackjack", opponent=night.bob)
    await night.press(night.bob, night.table(), "Join")
    await night.finish(night.ann, night.bob)
    await night.press(night.ann, night.hand(night.ann), "Play again")
    assert night.pings() == ["Bob", "Bob"]
    assert "Ann wants a rematch" in night.hand(night.bob).content

    await night.press(night.bob, night.hand(night.bob), "Join")
    assert "Your turn" in night.hand(night.bob).content
    assert "Bob's turn" in night.hand(night.ann).content
    assert [len(night.public()), len(night.private(night.ann)), len(night.private(night.bob))] == [
        1
    ] * 3


async def test_a_friends_quick_rematch_does_not_take_away_the_result_or_its_review(night):
    await night.start(night.ann, "blackjack", opponent=night.bob)
    await night.press(night.bob, night.table(), "Join")
    await night.quit(night.bob, night.table())
    await night.press(night.ann, night.table(), "Play again")
    for message in (night.table(), night.hand(night.bob)):
        assert "Ann won the last game.\nScore: Bob 0 · Ann 1" in message.content
        assert "Review" in labels(message)

    await night.press(night.bob, night.table(), "Cancel")
    assert "Review: Blackjack" in said(await night.press(night.bob, night.table(), "Review"))


async def test_a_win_shows_the_rating_change_and_offers_the_next_level(night):
    await night.start(night.ann, "blackjack", level="easy")
    await play_hand(night)
    while "Ann wins!" not in night.table().content:
        assert "Try normal" not in labels(night.table())
        await night.press(night.ann, night.table(), "Play again")
        await play_hand(night)

    rating = re.search(r"Ann's rating: (\d+) \(\+\d+\)", night.table().content)[1]
    assert f"rating {rating}" in await night.stats(night.ann)
    await night.press(night.ann, night.table(), "Try normal")
    assert "· normal" in night.table().content
