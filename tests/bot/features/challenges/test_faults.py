"""Challenges, slow games and hunts in the real process, where places are lost or out of reach."""

import pytest

from bot.tables.steps.deadlines import HOUR
from tests.databases import eventually
from tests.faults.together import Scenarios

OPEN_CHALLENGES = "SELECT id FROM challenges WHERE open_in_channel IS NOT NULL"
HELD = "SELECT table_id FROM seats WHERE claimed_channel IS NOT NULL"

scenarios = Scenarios()


@scenarios.add(own_bot={})
async def a_challenge_in_a_group_dm_catches_up_at_the_next_tap(scene):
    scene.move_to("group DM")
    (card,) = (await scene.ann.slash(scene.channel, "challenge", opponent=scene.bob)).replies
    for person in (scene.ann, scene.bob):
        sheet = await scene.reply(person.click(card, "Play"))
        if person is scene.bob:
            form = (await person.click(sheet, "Enter words")).form
            await person.submit(form, word := max(scene.words(sheet), key=len))
            await scene.until(lambda sheet=sheet, word=word: word in scene.latest(sheet).content)
        await scene.time_passes(HOUR)
    await eventually(lambda: not scene.database.column(OPEN_CHALLENGES))

    await scene.ann.click(card, "Play")
    await scene.until(lambda: any(scene.bob in each.pinged for each in _results(scene)))
    await scene.until(lambda: len(scene.channel.seen_by(scene.cat)) == 1)


def _results(scene):
    return [each for each in scene.channel.messages if "Bob wins the challenge" in each.content]


@scenarios.add("while it is up", "while it is down", own_bot={})
async def a_deleted_channel_ends_them_all_for_nobodys_loss(scene, when):
    (card,) = (await scene.ann.slash(scene.channel, "challenge")).replies
    for person in (scene.ann, scene.bob):
        await scene.reply(person.click(card, "Play"))
    slow = await scene.start("tictactoe", opponent=scene.bob, pace="slow")
    await scene.bob.click(slow, "Join")
    await scene.start("boggle", rules="together")

    if when == "while it is up":
        scene.channel.delete()
    else:
        async with scene.bot_down():
            scene.channel.delete()
        await scene.time_passes(4 * 24 * HOUR)

    await eventually(lambda: not scene.database.column(OPEN_CHALLENGES), 30)
    await eventually(lambda: not scene.database.column(HELD), 30)
    assert not any(scene.database.column("SELECT counts FROM challenge_attempts"))
    assert scene.database.column("SELECT outcome FROM results") == []


@scenarios.add(own_bot={})
async def a_slow_game_goes_on_in_a_thread_that_is_archived_between_turns(scene):
    scene.channel = scene.channel.thread()
    table = await scene.start("tictactoe", opponent=scene.bob, pace="slow")
    await scene.bob.click(table, "Join")
    await scene.until(lambda: "Quit" in table.labels)
    for person in (scene.bob, scene.ann):
        await scene.settled()
        scene.channel.update(archived=True)
        await scene.time_passes(24 * HOUR + 60)
        await scene.until(lambda person=person: person in scene.channel.messages[-1].pinged)
        await scene.until(lambda: len(scene.channel.messages) == 1)


@scenarios.add()
async def the_day_lists_a_private_threads_challenge_only_for_its_members(scene):
    thread = scene.channel.thread(private=True)
    thread.add_bot()
    thread.admit([scene.ann, scene.bob])
    await scene.ann.slash(thread, "challenge")
    for person, sees_it in ((scene.bob, True), (scene.cat, False)):
        day = await scene.reply(person.slash(scene.channel, "daily"))
        assert any("Ann" in label for label in day.labels) is sees_it


@scenarios.add()
async def the_day_in_the_bots_dm_lists_turns_from_servers(scene):
    table = await scene.start("blackjack", opponent=scene.bob, pace="slow")
    await scene.ann.slash(scene.channel, "challenge", opponent=scene.cat)
    await scene.settled()
    assert len(scene.channel.posted) == 2
    await scene.bob.click(table, "Join")
    await scene.until(lambda: "Quit" in table.labels)
    day = await scene.reply(scene.ann.slash(scene.ann.dm, "daily"))
    hand = await scene.reply(scene.ann.click(day, "🐢 Blackjack · Bob"))
    await scene.ann.click(hand, "Stand")
    await scene.until(lambda: scene.bob.mention in scene.latest(table).content)


test_on_a_slow_network = pytest.mark.slow(scenarios.as_tests())
