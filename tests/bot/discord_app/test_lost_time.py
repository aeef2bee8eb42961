"""A clock gets back the time in which the bot was away, and no more."""

import re

import pytest

from bot.discord_app import custom_ids
from bot.tables import scheduler
from bot.tables.steps.deadlines import DAY, HOUR
from bot.tables.uptime import NOTE_EVERY
from tests.bot.discord_app.test_forgetting import now
from tests.bot.features.bookings.clubs import Club
from tests.bot.features.daily.test_commands import begin
from tests.bot.features.nights.parties import Party
from tests.simulated import buttons, code_block, is_over, labels, said, words_of

SETTLING = 3
"""Seconds after a start by which every live clock shows its new time."""


def seconds_left(server, message):
    return int(re.findall(r"<t:(\d+):R>", message.content)[-1]) - now(server)


def about(seconds):
    """After a crash, the gap is known only from the last note that the bot was up."""
    return pytest.approx(seconds + NOTE_EVERY / 2, abs=NOTE_EVERY / 2 + 1)


async def duel(server):
    await server.start(server.ann, "tictactoe", opponent=server.bob)
    await server.press(server.bob, server.table(), "Join")


async def disconnect(server, seconds):
    await server.disconnect(seconds)
    await server.wait(SETTLING)


async def restart(server, seconds):
    await server.restart(down_for=seconds)
    await server.wait(SETTLING)


@pytest.mark.parametrize("gap", [disconnect, restart])
@pytest.mark.parametrize(("used", "left"), [(20, 40), (55, 15)])
async def test_a_turn_goes_on_with_the_time_it_had_and_at_least_15_seconds(server, gap, used, left):
    await duel(server)
    await server.wait(used)
    await gap(server, 100)
    assert seconds_left(server, server.table()) == about(left - SETTLING)
    await server.wait(left - SETTLING - 1)
    assert "ran out of time" not in server.table().content
    await server.wait(5)
    assert "Ann ran out of time" in server.table().content


async def test_reconnections_give_back_only_what_each_took(server):
    await duel(server)
    for seconds in (0.5, 5, 0.5, 5):
        await server.wait(5)
        await disconnect(server, seconds)
    assert seconds_left(server, server.table()) == pytest.approx(60 - 4 * (5 + SETTLING) - 1, abs=1)


async def test_a_round_resumes_after_a_short_gap(server):
    await server.start(server.ann, "boggle", seconds=30, level="hard")
    await server.wait(10)
    await server.restart(down_for=50)
    word = words_of(server.table())[0]
    assert "Accepted" in said(await server.enter(server.ann, server.table(), word))
    await server.wait(SETTLING + 3)
    assert seconds_left(server, server.table()) == about(20 - SETTLING - 3)
    await server.wait(20)
    assert "rating" in (await server.stats(server.ann)).lower()


async def test_a_round_ends_as_it_stood_and_unrated_after_a_long_gap(server):
    await server.start(server.ann, "boggle", level="hard")
    table_id = custom_ids.decode(buttons(server.table())[0].custom_id).table_id
    await server.enter(server.ann, server.table(), words_of(server.table())[-1])
    await server.wait(20)
    found = (await server.bot.app.tables.get(table_id)).state.sheets[1].words
    await restart(server, 61)
    assert "this round ended where it stood. It isn't rated." in server.table().content
    assert (await server.bot.app.tables.get(table_id)).state.sheets[1].words == found
    assert "No finished games" in await server.stats(server.ann)


@pytest.mark.parametrize("way_back", ["Continue", "Enter words"])
async def test_a_daily_attempt_waits_for_its_player(server, way_back):
    board = await begin(server, server.ann)
    await server.wait(30)
    await restart(server, 200)
    await server.wait(600)
    if way_back == "Continue":
        paused = (await server.start(server.ann, "daily")).response.message
        assert re.search(r"You have 15[012] seconds left", paused.content)
        assert "```" not in paused.content
        await server.press(server.ann, paused, "Continue")
        board = server.hand(server.ann)
    await server.enter(server.ann, board, words_of(board)[0])
    assert seconds_left(server, server.hand(server.ann)) == about(150)
    await server.wait(155)
    assert "from 1 word" in server.hand(server.ann).content
    assert "Your place: #1 of 1" in server.hand(server.ann).content


async def test_a_lobby_and_a_sign_up_get_nothing_back(server):
    club = Club(server)
    await club.book(hours_ahead=50)
    await server.start(server.ann, "tictactoe", open=True)
    lobby = server.table()
    await Party(server).sign_up()
    await restart(server, 2 * DAY)
    assert club.sign_ups == []
    assert "Join" not in labels(next(each for each in server.public() if each.id == lobby.id))
    assert "There's no host" in (await club.open()).content


@pytest.mark.parametrize(("played", "is_dealt_again"), [(10, True), (50, False)])
async def test_a_nights_round_is_dealt_again_if_most_of_it_was_lost(server, played, is_dealt_again):
    party = await Party(server, server.ann, server.bob).begin(rounds=2, seconds=60)
    await server.wait(3)
    board = code_block(party.own(server.ann))
    await party.act(server.ann)
    await server.wait(played)
    await restart(server, 300)
    await server.wait(10)
    await party.press(server.ann, "My table")
    own = party.own(server.ann)
    if is_dealt_again:
        assert code_block(own) != board
        assert "Enter words" in labels(own)
    else:
        assert "1\\. Ann: 10" in party.board.content


async def test_a_break_gets_back_what_it_lost(server):
    party = await Party(server, server.ann, server.bob).begin(rounds=2, seconds=30)
    await party.play_round()
    left = seconds_left(server, party.board)
    await restart(server, 300)
    assert seconds_left(server, party.board) == about(left - SETTLING)


@pytest.mark.slow
async def test_a_game_alone_waits_a_week_of_the_bots_own_time_and_is_then_a_loss(
    server, monkeypatch
):
    await server.start(server.ann, "blackjack")
    for _ in range(2):
        await server.wait(HOUR)
        await restart(server, DAY)
    monkeypatch.setattr(scheduler, "LONGEST_SLEEP", HOUR)  # or the week is 10,000 rings long
    await server.wait(7 * DAY - 3 * HOUR)
    assert not is_over(server.table())
    await server.wait(HOUR + 200)
    assert "Nobody moved for a week" in server.table().content
    assert " normal        0     1     0" in await server.stats(server.ann)
