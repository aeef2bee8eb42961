"""The bot token's rate limits. `python -m tools.bench rounds` has the full size."""

import asyncio

import pytest

from bot.discord_app.messages.sync.live import COPY_STAYS
from bot.discord_app.messages.sync.public import BETWEEN_MOVES
from tests.faults.together import Scenarios
from tools.bench.rooms import Room

scenarios = Scenarios()


@scenarios.add(own_bot={})
async def all_resumes_after_a_long_global_rate_limit(scene):
    limit = scene.faults.rate_limit("POST", f"/channels/{scene.channel.id}/", 17, is_global=True)
    await scene.ann.slash(scene.channel, "boggle")
    await scene.until(lambda: limit.hits)
    meanwhile = scene.another()
    await meanwhile.ann.slash(meanwhile.channel, "boggle")
    await meanwhile.square(meanwhile.ann, await meanwhile.start("tictactoe"))

    for each in (scene, meanwhile):
        grids = await each.until(lambda each=each: _grids(each.channel), within=45)
        word = each.bob.say(each.channel, each.words(grids[0])[0], reply_to=grids[0])
        assert await each.until(lambda word=word: word.reactions) == ["✅"]
        assert len(_grids(each.channel)) == 1
    await scene.another().start("boggle")


def _grids(channel):
    return [each for each in channel.messages if "Enter words" in each.labels]


@scenarios.add(own_bot={})
async def forty_people_in_one_round_are_not_buried_or_kept_waiting(scene):
    room = Room(scene.channel, 40, seconds=45)
    await room.play_round(Room.score_or_chat, pause=0.25)
    await scene.settled(3)

    assert len(room.left_by_the_bot) <= 3 + COPY_STAYS / BETWEEN_MOVES
    assert room.longest_freeze <= 10
    assert 2 <= len(room.grids) <= 2 + 45 / BETWEEN_MOVES
    assert sum("couldn't read" in each.content for each in scene.channel.posted) == 1


@scenarios.add(own_bot={"settings": {"SHARD_COUNT": 4, "SHARD_IDS": 0}})
async def a_process_keeps_to_its_share_and_puts_grids_and_results_first(scene):
    """A quarter of the budget, and twice as many replies as that could react to."""
    rooms = [Room(scene.guild.channel(), 3, seconds=25) for _ in range(30)]
    scene.discord.requests.clear()
    async with asyncio.TaskGroup() as playing:
        for room in rooms:
            playing.create_task(room.play_round(Room.score, pause=1.5))
            await asyncio.sleep(0.4)

    times = [each.time for each in scene.discord.requests if each.path.startswith("/channels/")]
    assert all(later - earlier > 1 for earlier, later in zip(times, times[12:], strict=False))
    assert scene.discord.counts["rate limited"] == 0
    assert max(max(each.grid_lateness, each.result_lateness) for each in rooms) <= 15
    assert {bool(reply.reactions) for room in rooms for reply in room.replies} == {True, False}


@scenarios.add(own_bot={})
async def a_reply_to_a_deleted_copy_of_the_grid_counts_and_a_picture_is_no_news(scene):
    old = await scene.start("boggle")
    first, second, *_ = scene.words(old)
    scene.ann.say(scene.channel, first, reply_to=old)
    for _ in range(3):
        scene.ann.say(scene.channel, picture=True)
        scene.ann.say(scene.channel, picture=True, reply_to=old)
        scene.ann.say(scene.channel, sticker="Wave", reply_to=old)
    await asyncio.sleep(31)
    scene.ann.say(scene.channel, "anyone?")
    await scene.until(lambda: old.deleted)
    await scene.settled()
    async with scene.bot_down():
        pass

    word = scene.bob.say(scene.channel, second, reply_to=old)
    assert await scene.until(lambda: word.reactions) == ["✅"]
    assert [each for each in scene.channel.messages if each.author.bot] == _grids(scene.channel)


test_on_a_slow_network = pytest.mark.slow(scenarios.as_tests())
