"""Lobbies, and games among people."""

import pytest
import simcord

from tests.simulated import CARD, code_block, is_over, labels, moves, said


async def seat(night, game, *guests):
    await night.start(night.ann, game, **dict(zip(("opponent", "opponent2"), guests, strict=False)))
    for guest in guests:
        await night.press(guest, night.table(), "Join")
    return night.ann, *guests


@pytest.mark.parametrize(
    ("game", "people"),
    [("tictactoe", 2), ("blackjack", 2), ("chinesepoker", 2), ("chinesepoker", 3)],
)
async def test_people_play_to_the_end_and_no_hidden_card_leaks(night, game, people):
    players = await seat(night, game, *(night.bob, night.cat)[: people - 1])
    spectator, table_id = night.member("Dan"), night.public()[0].interaction_metadata.id
    while not is_over(night.table()):
        assert not {"Join", "Start", "Cancel"} & set(labels(night.table()))
        if game != "tictactoe":
            await night.press(spectator, night.table(), "My hand")
            hands = (await night.bot.app.tables.get(table_id)).state.hands
            hands = [{str(card) for card in getattr(hand, "cards", hand)} for hand in hands]
            for at, viewer in enumerate((*players, spectator)):
                own = hands[at] if viewer is not spectator else set()
                seen = {
                    card
                    for message in night.channel.history(viewer=viewer)
                    for card in CARD.findall(" ".join([message.content, *labels(message)]))
                }
                assert seen & set().union(*hands) == own
        await night.move(*players)
    assert night.pings() == [guest.name for guest in players[1:]]
    against = "normal" if (game, people) == ("chinesepoker", 2) else "people"
    assert f" {against} " in await night.stats(night.bob)


async def test_an_invitation_pings_once_and_blocks_nobody(night):
    await night.start(night.ann, "tictactoe", opponent=night.bob)
    assert labels(night.table()) == ["Join", "Start", "Rules", "Cancel"]
    await night.start(night.ann, "tictactoe")
    assert night.pings() == ["Bob"]
    lobby = night.table()

    await night.start(night.bob, "tictactoe")
    own = night.table()
    assert "X: Bob" in own.content
    assert "already have a table" in said(await night.press(night.bob, lobby, "Join"))
    await night.quit(night.bob, own)
    assert "O: Bob" in said(await night.press(night.bob, lobby, "Join"))


async def test_an_invitation_is_declined_cancelled_or_lapses(night):
    await night.start(night.ann, "blackjack", opponent=night.bob)
    assert "reserved" in said(await night.press(night.cat, night.table(), "Join"))
    assert "Only whoever" in said(await night.press(night.bob, night.table(), "Start"))
    assert "not playing" in said(await night.press(night.cat, night.table(), "Cancel"))
    assert "declined" in said(await night.press(night.bob, night.table(), "Cancel"))
    await night.start(night.ann, "blackjack", opponent=night.bob)
    assert "called this game off" in said(await night.press(night.ann, night.table(), "Cancel"))
    await night.start(night.ann, "blackjack", opponent=night.bob)
    await night.wait(601)
    assert "expired" in night.table().content
    assert labels(night.table()) == []
    assert "No finished games" in await night.stats(night.ann)


async def test_who_cannot_be_invited(night):
    robot = night.guild.add_member(night.env.create_user("Robot", bot=True))
    for options, reason in (
        ({"opponent": night.ann}, "yourself"),
        ({"opponent": robot}, "Other bots"),
        ({"opponent": night.bob, "opponent2": night.bob}, "twice"),
    ):
        result = await night.start(night.ann, "chinesepoker", **options)
        assert result.ephemeral
        assert reason in said(result)
    assert "in a server" in said(await night.ann.user.slash("blackjack", open=True))
    assert night.public() == []


async def test_inviting_this_bot_means_the_computer(night):
    me = simcord.UserHandle(night.env, night.env.backend.bot_user)
    await night.start(night.ann, "tictactoe", opponent=me)
    assert "O: Computer" in night.table().content


async def test_an_open_table_begins_when_full_and_lobby_buttons_never_return(night):
    await night.start(night.ann, "chinesepoker", open=True)
    lobby = night.table()
    await night.press(night.bob, lobby, "Join")
    assert "You have a seat" in night.hand(night.bob).content
    assert "already have a seat" in said(await night.press(night.bob, lobby, "Join"))
    await night.press(night.cat, lobby, "Join")
    for player in (night.ann, night.bob, night.cat):
        assert len(CARD.findall(code_block(night.hand(player)))) == 18
    for label in ("Join", "Start", "Cancel"):
        await night.press(night.ann, lobby, label)
        assert labels(night.table()) == ["My hand", "Rules", "Quit"]
    assert "already started" in said(await night.press(night.member("Dan"), lobby, "Join"))
    assert len(night.public()) == 1


async def test_the_host_starts_with_computers_after_a_restart_in_the_lobby(night):
    await night.start(night.ann, "chinesepoker", opponent=night.bob, opponent2=night.cat)
    await night.restart()
    await night.press(night.cat, night.table(), "Join")
    await night.press(night.ann, night.table(), "Start")
    assert all(name in night.table().content for name in ("Ann: ", "Cat: ", "Computer: "))
    assert "Bob" not in night.table().content


async def test_a_move_out_of_turn_is_refused(night):
    await seat(night, "tictactoe", night.bob)
    result = await night.press(night.bob, night.table(), "·")
    assert result.ephemeral
    assert said(result) == "It is not your turn."
    assert "Hint" not in labels(night.table())


async def test_one_reminder_comes_part_way_and_is_removed(night):
    await seat(night, "blackjack", night.bob)
    assert "Turn ends <t:" in night.table().content
    await night.wait(29)
    assert len(night.public()) == 1
    await night.wait(25)
    _, reminder = night.public()
    assert night.pings() == ["Bob", "Ann"]
    assert "Total:" in said(await night.press(night.ann, reminder, "My hand"))
    await night.move(night.ann, night.bob)
    assert len(night.public()) == 1
    assert "Your turn." in night.hand(night.bob).content


async def test_a_hand_out_of_reach_is_reminded_at_once(night):
    await seat(night, "blackjack", night.bob)
    await night.restart()
    await night.move(night.ann, night.bob)
    assert night.pings() == ["Bob", "Bob"]
    await night.restart()
    await night.wait(40)
    assert len(night.public()) == 2
    await night.press(night.bob, night.public()[-1], "My hand")
    await night.move(night.ann, night.bob)
    assert len(night.public()) == 1


@pytest.mark.parametrize(
    ("game", "made"), [("blackjack", "Ann stood."), ("tictactoe", "Ann took the")]
)
async def test_the_table_moves_for_someone_out_of_time(night, game, made):
    await seat(night, game, night.bob)
    await night.wait(61)
    assert made in night.table().content
    assert "Ann ran out of time" in night.table().content
    assert "Bob's turn" in night.table().content


async def test_a_computer_holds_a_seat_until_its_owner_returns(night):
    players = await seat(night, "chinesepoker", night.bob, night.cat)
    absent = night.whose_turn(players)
    lowest = CARD.search(night.hand(absent).content)[0]
    await night.wait(60)
    assert f"To beat: {lowest}" in night.table().content
    for _ in range(2):
        await night.move(*players)
    await night.wait(60)
    assert f"{absent.name} passed." in night.table().content
    assert f"A computer is playing for: {absent.name}." in night.table().content
    for _ in range(2):
        await night.move(*players)
    assert night.whose_turn(players) is not absent

    held = code_block(night.hand(absent))
    await night.press(absent, night.table(), "My hand")
    assert code_block(night.hand(absent)) == held
    assert f"{absent.name} came back." in night.table().content
    assert "A computer" not in night.table().content


async def test_a_seat_that_a_computer_finished_is_never_a_win(night):
    await seat(night, "tictactoe", night.bob)
    await night.wait(5 * 60)
    assert is_over(night.table())
    for player in (night.ann, night.bob):
        assert " people          0     1     0" in await night.stats(player)


async def test_a_square_takes_back_a_seat(night):
    await seat(night, "tictactoe", night.bob)
    await night.wait(60)
    await night.move(night.ann, night.bob)
    await night.wait(60)
    assert "I'm back" in labels(night.table())
    await night.press(night.ann, night.table(), button=moves(night.table())[0])
    assert "I'm back" not in labels(night.table())


async def test_nobody_is_timed_out_for_the_time_the_bot_was_down(night):
    await seat(night, "tictactoe", night.bob)
    await night.wait(20)
    await night.restart(down_for=3600)
    await night.wait(55)
    assert "ran out of time" not in night.table().content
    await night.wait(10)
    assert "Ann ran out of time" in night.table().content


async def test_quitting_chinese_poker_is_a_loss_and_the_others_play_on(night):
    await seat(night, "chinesepoker", night.bob, night.cat)
    await night.quit(night.cat, night.table())
    assert "A computer is playing for: Cat." in night.table().content
    assert "You resigned" in said(await night.press(night.cat, night.table(), "My hand"))
    await night.finish(night.ann, night.bob)
    assert " people          0     1     0" in await night.stats(night.cat)


@pytest.mark.parametrize("accept", ["Join", "Play again"])
async def test_play_again_asks_the_same_people_and_swaps_who_starts(night, accept):
    await seat(night, "tictactoe", night.bob)
    await night.quit(night.bob, night.table())
    finished = night.table()
    assert "Ann wins!" in finished.content
    await night.press(night.ann, finished, "Play again")
    assert night.pings() == ["Bob", "Bob"]
    await night.press(night.bob, night.table() if accept == "Join" else finished, accept)
    assert "X: Bob · O: Ann" in night.table().content
    assert "Score: Bob 0 · Ann 1" in night.table().content
