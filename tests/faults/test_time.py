"""A host whose clock is wrong, that sleeps, or that stops the process for a while."""

import asyncio
import re

import pytest

from bot.tables.steps.deadlines import IDLE_SECONDS
from tests.databases import eventually
from tests.faults.scene import table_id
from tests.faults.together import Scenarios

quick, long = Scenarios(), Scenarios()
ROUND = 6
DAY = 24 * 60 * 60


@quick.add(own_bot={"clock_ahead": 240})
async def a_host_that_is_four_minutes_slow_and_then_sleeps(scene):
    await a_round_keeps_discords_time(scene.another())
    await clocks_run_at_once_after_the_host_has_slept(scene.another())


@long.add(own_bot={"clock_ahead": 20})
@long.add(own_bot={"clock_ahead": -240})
async def a_round_keeps_discords_time(scene):
    now = scene.discord.clock.now
    asked_at, grid = now(), await scene.start("boggle", seconds=ROUND, level="easy")
    ends_at = int(re.search(r"<t:(\d+):R>", grid.content)[1])
    assert asked_at - 2 <= ends_at - ROUND <= now() + 1
    first, *_, last = scene.words(grid)
    scene.ann.say(scene.channel, first, reply_to=grid)
    await asyncio.sleep(ends_at - 2 - now())
    scene.ann.say(scene.channel, last, reply_to=grid)

    grid = await scene.until_over(grid, within=15)
    assert now() >= ends_at - 1
    assert sorted(scene.saved(grid).state.sheets[0].words) == [first, last]


async def clocks_run_at_once_after_the_host_has_slept(scene):
    grid = await scene.another().start("boggle")
    await scene.start("chinesepoker", level="hard")
    hand = await scene.hand(scene.ann)
    hand = await scene.until_turn(hand)
    with scene.bot.paused():
        scene.bob.say(scene.channel, "good night")  # the first that it hears on waking
        await scene.settled(0.5)
        scene.discord.skip(2 * 60 * 60)

    grid = await scene.until_over(grid)
    await scene.play_against_hard()


@quick.add(own_bot={})
async def a_restart_leaves_no_hand_thinking_and_no_loss_in_a_deleted_channel(scene):
    elsewhere = scene.another()
    orphan = await elsewhere.start("tictactoe")
    await elsewhere.square(elsewhere.ann, orphan)
    await scene.start("chinesepoker", level="hard")
    hand = await scene.hand(scene.ann)
    hand = await scene.until_turn(hand)
    async with scene.bot_down():
        elsewhere.channel.delete()
        scene.discord.skip(DAY + 60)

    await scene.play_against_hard()
    await scene.time_passes(IDLE_SECONDS + 60)

    ending = await eventually(lambda: scene.saved(orphan).ending)
    assert (ending.cause, scene.database.results(table_id(orphan))) == ("unreachable", [])


@long.add("never let in", "shut out", own_bot={})
async def a_game_alone_that_is_left_in_a_private_thread_is_a_loss(scene, bot_is):
    scene.channel = scene.channel.thread(private=True)
    if bot_is == "shut out":
        scene.channel.add_bot()
    table = await scene.start("blackjack")
    scene.channel.remove_bot()
    await scene.time_passes(IDLE_SECONDS + 60)

    assert await eventually(lambda: scene.database.results(table_id(table))) == ["loss"]


@long.add(own_bot={})
async def a_clean_stop_costs_no_daily_attempt_and_no_rating(scene):
    grid = await scene.start("boggle", level="hard")
    scene.ann.say(scene.channel, scene.words(grid)[0], reply_to=grid)
    offer = await scene.reply(scene.ann.slash(scene.channel, "daily"))
    await scene.ann.click(offer, "Start")
    assert await scene.bot.terminate() == 0
    scene.discord.skip(200)
    await scene.bot.start()

    assert "It isn't rated" in (await scene.until_over(grid)).content
    assert scene.database.results(table_id(grid)) == []
    paused = await scene.reply(scene.ann.slash(scene.channel, "daily"))
    assert re.search(r"You have 1(7[6-9]|80) seconds left", paused.content)


@long.add(own_bot={"clock_ahead": 240})
async def a_round_ends_on_time_though_the_hosts_clock_is_put_right_during_it(scene):
    grid = await scene.start("boggle", seconds=2 * ROUND, level="easy")
    ends_at = int(re.search(r"<t:(\d+):R>", grid.content)[1])
    scene.discord.clock.ahead = 0
    scene.discord.skip(240)

    grid = await scene.until_over(grid)
    assert scene.discord.clock.now() >= ends_at - 1


@long.add(own_bot={})
async def nobody_loses_time_while_the_process_is_paused(scene):
    scene.set_turn_seconds(15)
    table = await scene.duel("tictactoe")
    grid = await scene.start("boggle", seconds=15, level="easy")
    word = max(scene.words(grid), key=len)
    await scene.settled(0.5)
    with scene.bot.paused():
        scene.ann.say(scene.channel, word, reply_to=grid)
        await asyncio.sleep(18)
    await asyncio.sleep(5)

    assert (scene.saved(table).turn, scene.saved(table).seats[0].missed) == (0, 0)
    await scene.square(scene.ann, table)
    grid = await scene.until_over(grid)
    assert word in scene.saved(grid).state.sheets[0].words


@long.add(own_bot={})
async def the_gateway_drops_and_then_forgets_the_session(scene):
    gateway, table = scene.discord.gateway, await scene.start("tictactoe")
    scene.discord.network.round_trip = None  # or a resume alone could take the three seconds
    for interrupt in (gateway.drop, gateway.ask_to_reconnect):
        interrupt()
        await scene.square(scene.ann, table)
    assert (gateway.resumes, gateway.identifies) == (2, 1)

    scene = scene.another()
    scene.set_turn_seconds(3)
    table, requests = await scene.duel("tictactoe"), scene.discord.requests
    requests.clear()
    gateway.invalidate()
    await scene.until(lambda: "Ann ran out of time" in scene.latest(table).content)
    assert gateway.identifies == 2
    assert sum(f"{scene.ann.mention}, it's your" in str(each.body) for each in requests) <= 1
    assert not any(each.path.endswith("/commands") for each in requests)


test_on_a_slow_network = pytest.mark.slow(quick.as_tests())
test_the_long_ones = pytest.mark.slow(long.as_tests())
