"""Lobbies, and games among people."""

import pytest
import simcord

from tests.simulated import CARD, code_block, is_over, labels, moves, said


async def seat(server, game, *guests):
    await server.start(
        server.ann, game, **dict(zip(("opponent", "opponent2"), guests, strict=False))
    )
    for guest in guests:
        await server.press(guest, server.table(), "Join")
    return server.ann, *guests


@pytest.mark.parametrize(
    ("game", "people"),
    [
        ("tictactoe", 2),
        ("blackjack", 2),
        ("chinesepoker", 2),
        pytest.param("chinesepoker", 3, marks=pytest.mark.slow),
    ],
)
async def test_people_play_to_the_end_and_no_hidden_card_leaks(server, game, people):
    players = await seat(server, game, *(server.bob, server.cat)[: people - 1])
    spectator, table_id = server.member("Dan"), server.public()[0].interaction_metadata.id
    while not is_over(server.table()):
        assert not {"Join", "Start", "Cancel"} & set(labels(server.table()))
        if game != "tictactoe":
            await server.press(spectator, server.table(), "My hand")
            hands = (await server.bot.app.tables.get(table_id)).state.hands
            hands = [{str(card) for card in getattr(hand, "cards", hand)} for hand in hands]
            for at, viewer in enumerate((*players, spectator)):
                own = hands[at] if viewer is not spectator else set()
                seen = {
                    card
                    for message in server.channel.history(viewer=viewer)
                    for card in CARD.findall(" ".join([message.content, *labels(message)]))
                }
                assert seen & set().union(*hands) == own
        await server.move(*players)
    assert server.pings() == [guest.name for guest in players[1:]]
    against = "match" if (game, people) == ("chinesepoker", 2) else "people"
    assert f" {against} " in await server.stats(server.bob)


async def test_an_invitation_pings_once_and_blocks_nobody(server):
    await server.start(server.ann, "tictactoe", opponent=server.bob)
    assert labels(server.table()) == ["Join", "Start", "Rules", "Cancel"]
    await server.start(server.ann, "tictactoe")
    assert server.pings() == ["Bob"]
    lobby = server.table()

    await server.start(server.bob, "tictactoe")
    own = server.table()
    assert "X: Bob" in own.content
    assert "already playing" in said(await server.press(server.bob, lobby, "Join"))
    await server.quit(server.bob, own)
    assert "O: Bob" in said(await server.press(server.bob, lobby, "Join"))


async def test_an_invitation_is_declined_cancelled_or_lapses(server):
    await server.start(server.ann, "blackjack", opponent=server.bob)
    assert "reserved" in said(await server.press(server.cat, server.table(), "Join"))
    assert "Only whoever" in said(await server.press(server.bob, server.table(), "Start"))
    assert "not in this game" in said(await server.press(server.cat, server.table(), "Cancel"))
    assert "turned down" in said(await server.press(server.bob, server.table(), "Cancel"))
    await server.start(server.ann, "blackjack", opponent=server.bob)
    assert "called this game off" in said(await server.press(server.ann, server.table(), "Cancel"))
    await server.start(server.ann, "blackjack", opponent=server.bob)
    await server.wait(601)
    assert "invitation closed" in server.table().content
    assert labels(server.table()) == ["Keep it open"]
    assert "No finished games" in await server.stats(server.ann)


async def test_who_cannot_be_invited(server):
    robot = server.guild.add_member(server.env.create_user("Robot", bot=True))
    for options, reason in (
        ({"opponent": server.ann}, "yourself"),
        ({"opponent": robot}, "Other bots"),
        ({"opponent": server.bob, "opponent2": server.bob}, "twice"),
    ):
        result = await server.start(server.ann, "chinesepoker", **options)
        assert result.ephemeral
        assert reason in said(result)
    assert "in a server" in said(await server.ann.user.slash("blackjack", open=True))
    assert server.public() == []


async def test_inviting_this_bot_means_the_computer(server):
    me = simcord.UserHandle(server.env, server.env.backend.bot_user)
    await server.start(server.ann, "tictactoe", opponent=me)
    assert "O: 🤖 Bolt" in server.table().content


async def test_an_open_table_begins_when_full_and_lobby_buttons_never_return(server):
    await server.start(server.ann, "chinesepoker", open=True)
    lobby = server.table()
    await server.press(server.bob, lobby, "Join")
    assert "You have a seat" in server.hand(server.bob).content
    assert "already have a seat" in said(await server.press(server.bob, lobby, "Join"))
    await server.press(server.cat, lobby, "Join")
    for player in (server.ann, server.bob, server.cat):
        assert len(CARD.findall(code_block(server.hand(player)))) == 18
    for label in ("Join", "Start", "Cancel"):
        await server.press(server.ann, lobby, label)
        assert labels(server.table()) == ["My hand", "Rules", "Quit"]
    assert "already started" in said(await server.press(server.member("Dan"), lobby, "Join"))
    assert len(server.public()) == 1


async def test_the_host_starts_with_computers_after_a_restart_in_the_lobby(server):
    await server.start(server.ann, "chinesepoker", opponent=server.bob, opponent2=server.cat)
    await server.restart()
    await server.press(server.cat, server.table(), "Join")
    await server.press(server.ann, server.table(), "Start")
    assert all(name in server.table().content for name in ("Ann: ", "Cat: ", "🤖 Bolt: "))
    assert "Bob" not in server.table().content


async def test_a_move_out_of_turn_is_refused(server):
    await seat(server, "tictactoe", server.bob)
    result = await server.press(server.bob, server.table(), "5")
    assert result.ephemeral
    assert said(result) == "It's not your turn yet."
    assert "Hint" not in labels(server.table())


async def test_one_reminder_comes_part_way_and_is_removed(server):
    await seat(server, "blackjack", server.bob)
    assert "Turn ends <t:" in server.table().content
    await server.wait(29)
    assert len(server.public()) == 1
    await server.wait(25)
    _, reminder = server.public()
    assert server.pings() == ["Bob", "Ann"]
    assert "Total:" in said(await server.press(server.ann, reminder, "My hand"))
    await server.move(server.ann, server.bob)
    assert len(server.public()) == 1
    assert "Your turn" in server.hand(server.bob).content


async def test_reading_the_rules_stops_a_players_clock_once_a_game(server):
    await seat(server, "blackjack", server.bob)
    for reader, is_stopped in ((server.cat, False), (server.ann, True), (server.ann, False)):
        rules = said(await server.press(reader, server.table(), "Rules"))
        assert ("stopped your clock" in rules) == is_stopped
    await server.wait(85)
    assert "Ann's turn" in server.table().content
    await server.press(server.bob, server.table(), "Rules")  # 5 seconds before his turn comes
    await server.wait(85)
    assert "Bob's turn" in server.table().content
    await server.wait(6)
    assert is_over(server.table())


async def test_a_hand_out_of_reach_is_reminded_at_once(server):
    await seat(server, "blackjack", server.bob)
    await server.restart()
    await server.move(server.ann, server.bob)
    assert server.pings() == ["Bob", "Bob"]
    await server.restart()
    await server.wait(40)
    assert len(server.public()) == 2
    await server.press(server.bob, server.public()[-1], "My hand")
    await server.move(server.ann, server.bob)
    assert len(server.public()) == 1


@pytest.mark.parametrize(
    ("game", "made"), [("blackjack", "Ann stood."), ("tictactoe", "Ann took the")]
)
async def test_the_table_moves_for_someone_out_of_time(server, game, made):
    await seat(server, game, server.bob)
    await server.wait(61)
    assert made in server.table().content
    assert "Ann ran out of time" in server.table().content
    assert "Bob's turn" in server.table().content


async def test_a_computer_holds_a_seat_until_its_owner_returns(server):
    players = await seat(server, "chinesepoker", server.bob, server.cat)
    absent = server.whose_turn(players)
    lowest = CARD.search(server.hand(absent).content)[0]
    await server.wait(60)
    assert f"To beat: single\n{lowest}" in server.table().content
    for _ in range(2):
        await server.move(*players)
    await server.wait(60)
    assert f"{absent.name} passed." in server.table().content
    assert f"A computer is playing for {absent.name}." in server.table().content
    for _ in range(2):
        await server.move(*players)
    assert server.whose_turn(players) is not absent

    held = code_block(server.hand(absent))
    await server.press(absent, server.table(), "My hand")
    assert code_block(server.hand(absent)) == held
    assert f"{absent.name} is back." in server.table().content
    assert "A computer" not in server.table().content


async def test_a_seat_that_a_computer_finished_is_never_a_win(server):
    await seat(server, "tictactoe", server.bob)
    while not is_over(server.table()):
        await (server.wait(61) if "Ann's" in server.table().content else server.move(server.bob))
    assert " people        0     1     0" in await server.stats(server.ann)


@pytest.mark.parametrize("game", ["tictactoe", "blackjack", "chinesepoker"])
async def test_a_game_in_which_everyone_timed_out_counts_for_nobody(server, game):
    guests = (server.bob, server.cat) if game == "chinesepoker" else (server.bob,)
    await seat(server, game, *guests)
    await server.wait(7 * 60)
    assert "Everyone ran out of time, so this game doesn't count." in server.table().content
    for player in (server.ann, *guests):
        assert "No finished games" in await server.stats(player)


async def test_a_square_takes_back_a_seat(server):
    await seat(server, "tictactoe", server.bob)
    await server.wait(60)
    await server.move(server.ann, server.bob)
    await server.wait(60)
    assert "I'm back" in labels(server.table())
    await server.press(server.ann, server.table(), button=moves(server.table())[0])
    assert "I'm back" not in labels(server.table())


@pytest.mark.slow
async def test_quitting_chinese_poker_is_a_loss_and_the_others_play_on(server):
    await seat(server, "chinesepoker", server.bob, server.cat)
    await server.quit(server.cat, server.table())
    assert "A computer is playing for Cat." in server.table().content
    assert "already left" in said(await server.press(server.cat, server.table(), "My hand"))
    await server.finish(server.ann, server.bob)
    assert " people        0     1     0" in await server.stats(server.cat)


@pytest.mark.parametrize("accept", ["Join", "Play again"])
async def test_play_again_asks_the_same_people_and_swaps_who_starts(server, accept):
    await seat(server, "tictactoe", server.bob)
    await server.quit(server.bob, server.table())
    finished = server.table()
    assert "Ann wins!" in finished.content
    await server.press(server.ann, finished, "Play again")
    assert server.pings() == ["Bob", "Bob"]
    await server.press(server.bob, server.table() if accept == "Join" else finished, accept)
    assert "X: Bob · O: Ann" in server.table().content
    assert "Score: Bob 0 · Ann 1" in server.table().content
