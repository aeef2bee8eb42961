"""A turn finds its player, and nobody is left with nothing to do."""

import re

import pytest

from tests.bot.features.nights.parties import Party
from tests.shown import heading
from tests.simulated import CARD, code_block, labels, moves, said, words_of


async def chat(server):
    for _ in range(5):
        last = await server.cat.send(server.channel, "go on")
    return last


async def duel(server, game="tictactoe"):
    """Gives the party, with whoever starts first."""
    party = await Party(server, server.ann, server.bob).begin(game=game, rounds=2)
    await server.wait(2)
    return party, *sorted(party.people, key=lambda each: "Your" not in heading(party.own(each)))


async def test_a_buried_hand_moves_to_the_foot_as_its_turn_begins_and_never_during_it(server):
    party, first, second = await duel(server)
    live, waiting, last = party.own(first), party.own(second), await chat(server)
    await party.press(server.cat, "Join")  # which redraws everyone
    await server.wait(5)
    assert (party.own(first).id, party.own(second).id) == (live.id, waiting.id)
    await party.act(first)
    assert party.own(second).id > last.id
    assert len(server.private(second)) == 1
    moved = party.own(second)
    await party.act(second)
    await party.act(first)
    assert party.own(second).id == moved.id


async def test_a_hand_at_an_ordinary_table_moves_in_the_same_way(server):
    await server.start(server.ann, "blackjack", opponent=server.bob)
    await server.press(server.bob, server.table(), "Join")
    last = await chat(server)
    await server.press(server.ann, server.hand(server.ann), "Stand")
    (hand,) = server.private(server.bob)
    assert last.id < min(hand.id, server.hand(server.ann).id)
    assert "Stand" in labels(hand)


async def test_a_player_with_ten_seconds_left_is_pinged_and_the_ping_goes(server):
    party, first, _ = await duel(server)
    await server.wait(17)
    assert server.pings() == []
    await server.wait(2)
    assert server.pings() == [first.name]
    await server.press(first, server.public()[-1], "My table")
    await party.act(first)
    assert server.public() == [party.board]


async def test_a_server_that_has_turned_reminders_off_gets_no_such_ping(server):
    await server.start(server.member("Meg", manage_guild=True), "settings", reminders=False)
    await duel(server)
    await server.wait(25)
    assert server.pings() == []


async def test_the_last_square_is_filled_for_its_player_after_a_moment(server):
    party, first, second = await duel(server)
    for turn, square in enumerate((0, 1, 2, 4, 3, 5, 7, 6)):
        own = party.own(player := (first, second)[turn % 2])
        await server.press(player, own, button=own.components[square // 3].children[square % 3])
    await server.wait(1.5)
    assert "no choice" in party.own(first).content
    assert "no choice" not in party.own(second).content
    await server.wait(3)
    assert "Next game" in party.own(first).content
    assert "ran out of time" not in party.own(first).content


async def test_someone_waiting_watches_a_table_live_and_sees_no_hand(server):
    party, first, second = await duel(server, "blackjack")
    await party.press(server.cat, "Watch")
    before = party.own(server.cat).content
    assert "Table 1 of 1" in before
    await server.press(first, party.own(first), "Stand")
    await server.wait(3)
    watching = party.own(server.cat)
    assert watching.content != before
    assert not CARD.search(before + watching.content)
    assert labels(watching) == ["My table"]
    await server.press(server.cat, watching, "My table")
    assert "Press Join" in party.own(server.cat).content
    await party.press(second, "Watch")
    assert moves(party.own(second))


async def test_the_host_picks_the_games_and_nobody_else_can(server):
    party = await Party(server).sign_up(seconds=45)
    assert "host" in said(await server.bob.select(party.board, ["tictactoe"]))
    for chosen in (["tictactoe"], ["tictactoe", "boggle"]):
        await server.ann.select(party.board, chosen)
        await server.wait(3)
    listed = "1\\. Boggle\n2\\. Tic Tac Toe, 2 games\n3\\. Boggle (paper)\n4\\. Tic Tac Toe"
    assert listed in party.board.content
    await party.press(server.ann, "Start")
    await server.wait(50)
    assert "after round 1" in party.board.content


@pytest.mark.parametrize("goes_on", ["Next round", None])
@pytest.mark.slow
async def test_pause_holds_the_next_break_until_the_host_goes_on_or_an_hour_passes(server, goes_on):
    party = await Party(server).begin(game="boggle", seconds=30)
    assert "host" in said(await party.press(server.bob, "Pause"))
    await party.press(server.ann, "Pause")
    assert "will pause after this round" in party.board.content
    await server.wait(58 * 60)
    assert (heading(party.board), server.pings()) == ("⏸️ Paused", [])
    await (party.press(server.ann, goes_on) if goes_on else server.wait(160))
    await server.wait(3)
    assert "Round 2 of 4" in party.board.content
    assert {"Bob", "Cat"} <= set(server.pings())


@pytest.mark.slow
async def test_a_round_gets_back_a_short_outage_and_is_dealt_again_after_a_long_one(server):
    party = await Party(server).begin()
    await server.wait(5)
    first = server.table()
    await server.restart(down_for=200)
    await server.wait(20)
    second = server.table()
    assert "Enter words" in labels(second)
    assert code_block(second) != code_block(first)

    await server.restart(down_for=50)
    await server.wait(150)
    await server.enter(server.bob, second, words_of(second)[0])
    await server.wait(40)
    assert "1\\. Bob: 10\n" in party.board.content


async def test_a_latecomer_to_the_last_round_is_not_told_to_join(server):
    party = await Party(server, server.ann, server.bob).begin(game="boggle", rounds=2, seconds=30)
    await server.wait(70)
    await party.press(server.cat, "Join")
    told = said(await server.press(server.cat, server.table(), "Enter words"))
    assert "last round" in told
    assert "Join" not in told + party.own(server.cat).content


@pytest.mark.parametrize("is_deleted", [False, True])
@pytest.mark.slow
async def test_chat_words_are_back_after_a_brief_loss_of_send_messages(server, is_deleted):
    party = await Party(server, server.ann, server.bob).begin(game="boggle", seconds=60)
    await server.wait(35)
    server.env.inject_error("POST", "/channels/*/messages", status=403, code=50013, times=1)
    await (party.board.delete() if is_deleted else server.start(server.cat, "gamenight"))
    await server.wait(65)
    assert "Round 2" in party.board.content
    grid = server.table()
    await server.bob.send(server.channel, words_of(grid)[0], reply_to=grid)
    await server.wait(65)
    assert "1\\. Bob: 10 (+10)" in party.board.content


async def test_someone_who_dozed_off_is_told_why_and_welcomed_back(server):
    party, sleeper, awake = await duel(server, "blackjack")
    while "sitting out" not in party.own(sleeper).content:
        if not await party.act(awake):
            await server.wait(8)
    assert "Your time ran out" in party.own(sleeper).content
    assert "it scores 0" in party.own(sleeper).content
    await server.press(sleeper, party.own(sleeper), "I'm back")
    assert "Welcome back" in party.own(sleeper).content
    assert "no longer at this table" not in party.own(sleeper).content


async def test_a_latecomer_who_wants_to_enter_words_is_offered_a_seat(server):
    party = await Party(server, server.ann, server.bob).begin(game="boggle")
    offer = (await server.press(server.cat, server.table(), "Enter words")).response.message
    await server.press(server.cat, offer, "Join")
    assert "You play from the next round" in party.own(server.cat).content


async def test_a_duels_points_are_explained_by_its_wins_ties_and_losses(server):
    party, *_ = await duel(server, "blackjack")
    await party.play_round()
    earned, tally = heading(party.own(server.ann)).split(": ")
    counts = {kind: int(count) for count, kind in re.findall(r"(\d) (win|tie|loss)", tally)}
    assert sum(counts.values()) == 5
    assert earned.startswith(f"+{2 * counts.get('win', 0) + counts.get('tie', 0)} point")
