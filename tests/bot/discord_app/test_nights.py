import re
import sqlite3
from contextlib import closing

import pytest

from tests.bot.discord_app.evenings import Party
from tests.simulated import CARD, labels, said, words_of


async def test_an_evening_from_sign_up_to_champion_and_again(night):
    ann, bob, cat, dan = night.ann, night.bob, night.cat, night.member("Dan")
    party = await Party(night).sign_up(rounds=2, seconds=30)
    assert "2 rounds, about 3 min:\n1\\. Boggle\n2\\. Blackjack, 5 games" in party.board.content
    assert "host" in said(await party.press(bob, "Start"))
    await party.press(ann, "Start")

    grid = night.table()
    await ann.send(night.channel, words_of(grid)[0], reply_to=grid)
    await night.enter(bob, grid, words_of(grid)[-1])
    assert "Press Join" in said(await night.press(dan, grid, "Enter words"))
    await party.press(dan, "Join")
    assert "You play from the next round" in party.own(dan).content
    await night.wait(35)
    assert "1\\. Ann: 10\n2\\. Bob: 5\n" in party.board.content
    assert "This round gives you 5 points" in party.own(bob).content

    party.people.append(dan)
    await party.press(ann, "Next round")
    assert "⏳ Ann 0 · Bob 0" in party.board.content
    hands = [set(CARD.findall(party.own(each).content)) for each in (ann, bob)]
    assert [len(hand) for hand in hands] == [2, 2]
    assert not CARD.search(party.board.content)
    await party.finish()
    assert re.search(r"Dan: \d+ \(– \d+\)", party.board.content)
    assert f"Best word: {words_of(grid)[0].upper()}, found by Ann." in party.board.content
    assert "🏆" in party.board.content
    assert len(night.public()) == 2
    assert [len(night.private(each)) for each in (ann, cat)] == [1, 1]
    assert night.pings() == []

    (menu,) = party.own(bob).components[-1].children
    assert menu.options[2].label == "Round 2 of 2: Blackjack · game 2 of 5"
    chosen = await bob.select(party.own(bob), [menu.options[2].value])
    await night.wait(1)
    assert "review" in said(chosen).lower()

    finished = party.board
    await night.press(cat, finished, "Play again")
    await night.press(bob, finished, "Play again")
    assert "Signed up (2): Cat and Bob" in night.table().content


@pytest.mark.slow
async def test_after_a_restart_everyone_is_pinged_together_and_play_goes_on(night):
    party = await Party(night).begin(game="tictactoe", rounds=2)
    await night.restart(down_for=600)
    await night.wait(20)
    assert night.pings() == ["Ann", "Bob", "Cat"]
    call = night.public()[-1]
    for person in party.people:
        await night.press(person, call, "My table")
        assert "ran out of time" not in party.own(person).content
    await party.finish()
    assert len(night.pings()) == 3
    assert night.public() == [party.board]


async def test_a_scheduled_night_pings_once_and_starts_by_itself(night):
    party = await Party(night).sign_up(game="tictactoe", starts_in=120)
    assert re.search(r"Starts <t:(\d+):R> · <t:\1:F>", party.board.content)
    await night.wait(118 * 60)
    assert night.pings() == []
    await night.wait(125)
    assert night.pings() == ["Ann", "Bob", "Cat"]
    assert "Round 1 of 4" in party.board.content


async def test_those_whose_messages_are_about_to_die_are_pinged_with_the_rest(night):
    party = await Party(night, night.ann, night.bob).sign_up(game="tictactoe")
    await night.wait(6 * 60)
    await party.press(night.cat, "Join")
    await night.wait(14 * 60)
    await party.press(night.ann, "Start")
    await night.wait(25)
    assert night.pings() == ["Bob", "Cat"]
    assert len(night.public()) == 2


async def test_a_channel_holds_one_night_and_an_empty_sign_up_lapses(night):
    party = await Party(night, night.ann).sign_up()
    assert "already has a game night" in said(await night.start(night.bob, "gamenight"))
    assert "two people or more" in said(await party.press(night.ann, "Start"))
    await night.wait(31 * 60)
    assert "lapsed" in party.board.content
    assert "Signed up (1): Bob" in said(await night.start(night.bob, "gamenight"))


@pytest.mark.parametrize("options", [{}, {"size": 5}])
async def test_the_command_for_a_round_leads_to_the_nights_own(night, options):
    party = await Party(night, night.ann, night.bob).begin()
    posted = night.public()
    assert "Press Join on its scoreboard" in said(await night.start(night.cat, "boggle", **options))
    assert "Round 1 of 4" in said(await night.start(night.bob, "boggle", **options))
    assert "Enter words" in labels(party.own(night.bob))
    assert night.public() == posted


async def test_a_leaver_and_someone_silent_can_both_come_back(night):
    ann, bob, cat = night.ann, night.bob, night.cat
    party = await Party(night).begin(game="tictactoe", level="easy")
    await party.press(ann, "Leave")
    await party.play_round(bob)
    assert "Ann: 0 💤" in party.board.content
    assert "sitting out" in party.own(cat).content
    await night.press(cat, party.own(cat), "I'm back")
    await night.press(bob, party.own(bob), "Next round")
    await night.press(ann, party.own(ann), "Join")
    assert "You play from the next round" in party.own(ann).content
    assert "game 1 of 2" in party.own(cat).content


async def test_a_manager_ends_a_night_and_its_games_count_for_nobody(night):
    meg = night.member("Meg", manage_guild=True)
    party = await Party(night, night.ann, night.bob).begin(game="tictactoe")
    await party.play_round()
    await party.press(night.ann, "Next round")
    before = await night.stats(night.bob)
    assert "Manage Server" in said(await party.press(night.bob, "End night"))
    asked = (await party.press(meg, "End night")).response.message
    await night.forge(night.bob, party.board, asked.components[0].children[0].custom_id)
    assert "Round 2" in party.board.content
    await night.press(meg, asked, "Yes, end the night")
    await night.wait(600)
    assert "Ended after round 1 of 4" in party.board.content
    tallies = re.compile("```.*```", re.DOTALL)
    assert tallies.findall(await night.stats(night.bob)) == tallies.findall(before) != []


@pytest.mark.slow
async def test_a_round_waits_for_the_channels_own_and_chat_does_not_bury_the_night(night):
    await night.start(night.cat, "boggle", seconds=30)
    party = await Party(night, night.ann, night.bob).begin(seconds=30)
    await night.wait(5)
    assert "already running in this channel" in party.board.content
    await night.wait(40)
    assert "Enter words" in labels(party.own(night.bob))
    for _ in range(6):
        last = await night.cat.send(night.channel, "go on")
    await night.wait(35)
    assert last.id < party.board.id < party.own(night.bob).id
    assert len(night.private(night.bob)) == 1


async def test_forgetting_someone_leaves_the_others_their_night(night, tmp_path):
    party = await Party(night, night.ann, night.bob).begin(game="tictactoe", rounds=2)
    await party.play_round()
    await party.press(night.ann, "Next round")
    stats = (await night.start(night.ann, "stats")).response.message
    await night.forge(night.ann, stats, "forget!:0:0:")
    await party.finish(night.bob)
    assert "Someone" in party.board.content
    with closing(sqlite3.connect(tmp_path / "games.db")) as database:
        dump = "\n".join(database.iterdump())
    assert "Bob" in dump
    assert "Ann" not in dump
    assert str(night.ann.id) not in dump
