import re
import sqlite3
from contextlib import closing

import pytest

from bot.features.nights.queries import nights
from bot.tables.steps.deadlines import DAY
from tests.bot.features.nights.parties import Party
from tests.shown import heading
from tests.simulated import CARD, buttons, labels, said, words_of


async def test_an_evening_from_sign_up_to_champion_and_again(server):
    ann, bob, cat, dan = server.ann, server.bob, server.cat, server.member("Dan")
    party = await Party(server).sign_up(rounds=2, seconds=30)
    assert "1\\. Boggle\n2\\. Blackjack, 5 games" in party.board.content
    assert "2 rounds, about 3 min" in party.board.content
    assert "host" in said(await party.press(bob, "Start"))
    await party.press(ann, "Start")

    grid = server.table()
    await ann.send(server.channel, words_of(grid)[0], reply_to=grid)
    await server.enter(bob, grid, words_of(grid)[-1])
    assert "Press Join" in said(await server.press(dan, grid, "Enter words"))
    await party.press(dan, "Join")
    assert "You play from the next round" in party.own(dan).content
    await dan.send(server.channel, words_of(grid)[1], reply_to=grid)
    await server.wait(1)
    assert "you play from the next" in (notice := server.public()[-1]).content
    await server.wait(35)
    assert "1\\. Ann: 10\n2\\. Bob: 5\n3\\. Cat: 0\n" in party.board.content
    assert "+5 points this round" in party.own(bob).content

    party.people.append(dan)
    await party.press(ann, "Next round")
    assert "⏳ Ann 0 · Bob 0" in party.board.content
    hands = [set(CARD.findall(party.own(each).content)) for each in (ann, bob)]
    assert [len(hand) for hand in hands] == [2, 2]
    assert not CARD.search(party.board.content)
    await party.finish()
    assert re.search(r"Dan: \d+ \(– \d+\) 👈", said(await party.press(dan, "Standings")))
    assert f"Best word: {words_of(grid)[0].upper()}, found by Ann." in party.board.content
    assert party.board.content.startswith(f"## 🏆 <@{ann.id}> wins the night\n🥇 Ann: ")
    assert heading(party.own(ann)) == "🏆 You win the night!"
    assert re.match(r".* wins the night\nYou finished #[2-4] of 4", party.own(cat).content)
    assert len(server.public()) == len([party.board, grid, notice])
    assert [len(server.private(each)) for each in (ann, cat)] == [1, 1]
    assert server.pings() == []

    (menu,) = party.own(bob).components[-1].children
    assert menu.options[2].label == "Round 2 of 2: Blackjack · game 2 of 5"
    chosen = await bob.select(party.own(bob), [menu.options[2].value])
    await server.wait(1)
    assert "review" in said(chosen).lower()

    finished = party.board
    await server.press(cat, finished, "Play again")
    await server.press(bob, finished, "Play again")
    assert "Signed up (2): Cat and Bob" in server.table().content


@pytest.mark.slow
async def test_after_a_restart_everyone_is_pinged_together_and_play_goes_on(server):
    party = await Party(server).begin(game="tictactoe", rounds=2)
    await server.restart(down_for=600)
    await server.wait(15)
    assert server.pings() == ["Ann", "Bob", "Cat"]
    call = server.public()[-1]
    for person in party.people:
        await server.press(person, call, "My table")
        assert "ran out of time" not in party.own(person).content
    await party.finish()
    assert len(server.pings()) == 3
    assert server.public() == [party.board]


@pytest.mark.slow
async def test_a_scheduled_night_pings_once_and_seats_those_who_answer(server):
    party = await Party(server).sign_up(game="tictactoe", starts_in=120)
    assert re.search(r"Starts <t:(\d+):R> · <t:\1:F>", party.board.content)
    await server.wait(114 * 60)
    assert server.pings() == []
    await server.wait(65)
    assert server.pings() == ["Ann", "Bob", "Cat"]
    call = server.public()[-1]
    for person in (server.ann, server.bob):
        await server.press(person, call, "I'm here")
    await server.wait(5 * 60)
    assert "Round 1 of 4" in party.board.content
    assert ("Cat" in party.board.content, len(server.pings())) == (False, 3)
    await server.press(server.cat, call, "I'm here")
    assert "You play from the next round" in party.own(server.cat).content


@pytest.mark.parametrize(
    ("down_for", "shown"), [(25 * 60, "about to start"), (10 * DAY, "it's off")]
)
async def test_a_night_that_is_over_half_an_hour_late_is_missed(server, down_for, shown):
    party = await Party(server).sign_up(starts_in=2)
    await server.restart(down_for=down_for)
    await server.wait(5)
    assert shown in party.board.content
    assert bool(server.pings()) == (shown != "it's off")


async def test_a_sign_up_that_everyone_has_left_frees_its_channel(server):
    party = await Party(server, server.ann).sign_up(starts_in=7 * 24 * 60)
    await party.press(server.ann, "Leave")
    assert "sign-up has closed" in party.board.content


async def test_those_whose_messages_are_about_to_die_are_pinged_with_the_rest(server):
    party = await Party(server, server.ann, server.bob).sign_up(game="tictactoe")
    await server.wait(60)
    await party.press(server.cat, "Join")
    await server.wait(13 * 60)
    await party.press(server.ann, "Start")
    await server.wait(15)
    assert server.pings() == ["Bob", "Cat"]
    assert len(server.public()) == 2


async def test_start_calls_those_who_signed_up_long_ago_and_deals_when_they_answer(server):
    party = await Party(server, server.ann, server.bob).sign_up(game="tictactoe")
    await server.wait(16 * 60)
    await party.press(server.ann, "Start")
    assert "about to start" in party.board.content
    await server.press(server.bob, server.public()[-1], "I'm here")
    await server.wait(3)
    assert "game 1 of 2" in party.own(server.bob).content


async def test_a_channel_holds_one_night_and_an_empty_sign_up_lapses(server):
    party = await Party(server, server.ann).sign_up()
    assert "already has a game night" in said(await server.start(server.bob, "gamenight"))
    assert "at least two people" in said(await party.press(server.ann, "Start"))
    await server.wait(31 * 60)
    assert "sign-up has closed" in party.board.content
    assert "Signed up (1): Bob" in said(await server.start(server.bob, "gamenight"))


@pytest.mark.parametrize("options", [{}, {"size": 5}])
async def test_the_command_for_a_round_leads_to_the_nights_own(server, options):
    party = await Party(server, server.ann, server.bob).begin()
    posted = server.public()
    assert "Press Join to play the next" in said(
        await server.start(server.cat, "boggle", **options)
    )
    assert "Round 1 of 4" in said(await server.start(server.bob, "boggle", **options))
    assert "Enter words" in labels(party.own(server.bob))
    assert server.public() == posted


@pytest.mark.slow
async def test_a_learner_reads_the_rules_off_the_clock_and_cannot_stall_with_them(server):
    party = await Party(server, server.ann, server.bob).begin(game="blackjack")
    asked = [said(await server.press(server.ann, party.own(server.ann), "Rules")) for _ in "12"]
    assert ["stopped your clock" in each for each in asked] == [True, False]
    await party.play_round()
    await server.press(server.ann, party.own(server.ann), "Next round")
    asked = said(await server.press(server.ann, party.own(server.ann), "Rules"))
    assert "stopped your clock" not in asked


@pytest.mark.slow
async def test_a_leaver_and_someone_silent_can_both_come_back(server):
    ann, bob, cat = server.ann, server.bob, server.cat
    party = await Party(server).begin(game="tictactoe", level="easy")
    await party.press(ann, "Leave")
    await party.play_round(bob)
    assert "Ann: 0 💤" in party.board.content
    assert "sitting out" in party.own(cat).content
    await server.press(cat, party.own(cat), "I'm back")
    await server.press(bob, party.own(bob), "Next round")
    await server.press(ann, party.own(ann), "Join")
    assert "You play from the next round" in party.own(ann).content
    assert "game 1 of 2" in party.own(cat).content


@pytest.mark.slow
async def test_a_manager_ends_a_night_and_its_games_count_for_nobody(server):
    meg = server.member("Meg", manage_guild=True)
    party = await Party(server, server.ann, server.bob).begin(game="tictactoe")
    await party.play_round()
    await party.press(server.ann, "Next round")
    before = await server.stats(server.bob)
    assert "server manager" in said(await party.press(server.bob, "End night"))
    asked = (await party.press(meg, "End night")).response.message
    await server.forge(server.bob, party.board, asked.components[0].children[0].custom_id)
    assert "Round 2" in party.board.content
    await server.press(meg, asked, "Yes, end the night")
    await server.wait(600)
    assert "Ended after round 1 of 4" in party.board.content
    tallies = re.compile("```.*```", re.DOTALL)
    assert tallies.findall(await server.stats(server.bob)) == tallies.findall(before) != []


@pytest.mark.slow
async def test_a_round_waits_for_the_channels_own_and_chat_does_not_bury_the_night(server):
    await server.start(server.cat, "boggle", seconds=30)
    party = await Party(server, server.ann, server.bob).begin(seconds=30)
    await server.wait(5)
    assert "another round in this channel" in party.board.content
    await server.wait(40)
    assert "Enter words" in labels(party.own(server.bob))
    for _ in range(6):
        last = await server.cat.send(server.channel, "go on")
    await server.wait(35)
    assert last.id < party.board.id < party.own(server.bob).id
    assert len(server.private(server.bob)) == 1


@pytest.mark.slow
async def test_forgetting_someone_leaves_the_others_their_night(server, tmp_path):
    party = await Party(server, server.ann, server.bob).begin(game="tictactoe", rounds=2)
    await party.play_round()
    await party.press(server.ann, "Next round")
    stats = (await server.start(server.ann, "stats")).response.message
    await server.forge(server.ann, stats, "forget!:0:0:")
    await party.finish(server.bob)
    assert "Someone" in party.board.content
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        dump = "\n".join(database.iterdump())
    assert "Bob" in dump
    assert "Ann" not in dump
    assert str(server.ann.id) not in dump


async def test_a_nights_round_can_be_neither_ended_nor_replayed_from_its_grid(server):
    await Party(server).begin(rounds=2, game="boggle", seconds=30)
    (grid,) = (each for each in server.public() if "My words" in labels(each))
    assert labels(grid) == ["Enter words", "My words", "Rules"]
    await server.wait(35)
    (result,) = (each for each in server.public() if each.id == grid.id)
    assert labels(result) == ["My table", "Review", "Keep going"]
    assert "Press My table for the standings" in result.content


async def test_a_nights_buttons_do_nothing_in_another_channel(server):
    party = await Party(server, server.ann).sign_up()
    elsewhere = server.guild.create_text_channel("elsewhere")
    there = (await server.bob.slash(elsewhere, "help")).response.message
    assert "don't know" in said(
        await server.forge(server.bob, there, buttons(party.board)[0].custom_id)
    )
    assert "Bob" not in party.board.content


async def test_a_deleted_channel_ends_its_sign_up(server):
    await Party(server).sign_up()
    server.env.backend.delete_channel(server.channel.id)
    await server.wait(1)
    assert await server.bot.app.store.read(nights.all_open) == []
