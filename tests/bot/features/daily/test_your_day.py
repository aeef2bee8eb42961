"""/daily as the one place to look."""

import discord

from tests.simulated import CARD, code_block, labels, said, words_of

PUZZLE = "🧩 Today's puzzle"


async def day(server, person, channel=None):
    result = await person.slash(channel or server.channel, "daily")
    await server.wait(0.01)
    return result.response.message


async def play_the_board(server, person, words):
    await server.forge(person, await day(server, person), "daily!:0:0:")
    sheet = server.hand(person)
    await server.enter(person, sheet, " ".join(words_of(sheet)[:words]))
    await server.wait(200)


async def test_each_turn_and_challenge_is_one_tap_away(server):
    for game in ("tictactoe", "blackjack"):
        await server.start(server.ann, game, opponent=server.bob, pace="slow")
        await server.press(server.bob, server.table(), "Join")
    await server.start(server.cat, "challenge")
    await server.start(server.cat, "challenge", opponent=server.bob)
    await server.restart()
    turns, challenge = ["🐢 Tic Tac Toe · Bob", "🐢 Blackjack · Bob"], "⚔️ Boggle · Cat"
    assert labels(await day(server, server.bob))[2:] == [challenge] * 2
    elsewhere = server.guild.create_text_channel("other")
    shown = await day(server, server.ann, elsewhere)
    assert labels(shown) == ["Play today's board", PUZZLE, *turns, challenge]

    assert CARD.search(said(await server.press(server.ann, shown, turns[1])))
    board = (await server.press(server.ann, shown, turns[0])).response.message
    await server.press(server.ann, board, "5")
    assert any("X" in code_block(each) for each in server.public() if "Tic Tac" in each.content)
    assert server.public(elsewhere) == []
    await server.press(server.ann, shown, challenge)
    assert "Enter words" in labels(server.hand(server.ann, elsewhere))

    await server.wait(200)
    await play_the_board(server, server.ann, 1)
    shown = await day(server, server.ann)
    assert labels(shown) == ["✅ Daily Boggle", PUZZLE, turns[1]]
    assert "from 1 word" in said(await server.press(server.ann, shown, "✅ Daily Boggle"))


async def test_it_lists_only_what_its_reader_may_see(server):
    staff = server.guild.create_role("Staff")
    may_view, may_not = (discord.PermissionOverwrite(view_channel=each) for each in (True, False))
    hidden = server.guild.create_text_channel(
        "staff", overwrites={server.guild.default_role: may_not, staff: may_view}
    )
    sam = server.guild.add_member(server.env.create_user("Sam"), roles=[staff])
    await sam.slash(hidden, "challenge")
    other = server.env.create_guild()
    await server.member("Oz", other).slash(other.create_text_channel("games"), "challenge")
    await server.wait(0.01)

    assert labels(await day(server, server.ann)) == ["Start", PUZZLE]
    assert labels(await day(server, sam, hidden))[2:] == ["⚔️ Boggle · Sam"]


async def test_a_shared_board_counts_in_the_record_between_two_people(server):
    await play_the_board(server, server.ann, 3)
    await play_the_board(server, server.bob, 1)
    details = await server.stats(server.ann, player=server.bob)
    assert "You lead Bob 1–0" in details
    assert "Daily board: you won 1, lost 0." in details


async def test_deleting_ones_data_gives_no_second_try_at_todays_puzzle(server):
    await server.press(server.ann, await day(server, server.ann), PUZZLE)
    question = await server.ask_to_delete(server.ann)
    done = await server.press(server.ann, question, "Yes, delete everything")
    assert "you've seen today's puzzle" in said(done)
    again = await server.press(server.ann, await day(server, server.ann), PUZZLE)
    assert "You've had your try" in said(again)

    await server.time_passes(24 * 60 * 60)
    assert "```" in said(await server.press(server.ann, await day(server, server.ann), PUZZLE))
